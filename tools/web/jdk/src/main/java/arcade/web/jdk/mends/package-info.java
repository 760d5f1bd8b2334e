/** Methods that are put into TeaVM's class library and Processing. See {@link Mends}. */
package arcade.web.jdk.mends;
