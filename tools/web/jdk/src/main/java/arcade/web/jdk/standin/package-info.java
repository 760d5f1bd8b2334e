/** Small classes in the place of the JDK's, which TeaVM lacks or makes large. See StandIns. */
package arcade.web.jdk.standin;
