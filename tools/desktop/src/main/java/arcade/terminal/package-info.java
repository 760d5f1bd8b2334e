/** Runs a console program in the terminal that the command was typed in. */
package arcade.terminal;
