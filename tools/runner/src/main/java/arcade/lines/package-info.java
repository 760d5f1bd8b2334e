/**
 * Records the lines of a frame, and searches a recording. All but LineReplay is translated into a
 * game's script whenever somebody steps, so it uses no reflection, regular expressions, streams or
 * formatting. It calls none of a game's methods.
 */
package arcade.lines;
