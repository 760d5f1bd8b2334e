/** Small classes in the place of the JDK's of the same name, which TeaVM lacks or makes large. */
package arcade.web.jdk.standin;
