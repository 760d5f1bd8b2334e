/** Playing, pausing, rewinding and changing a game, in a window and in the workbench alike. */
package arcade.session;
