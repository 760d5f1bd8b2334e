/** What each name in a program means to javac: its definition, its uses, and how to rename it. */
package arcade.help.names;
