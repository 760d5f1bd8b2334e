/**
 * The runner in a worker. These classes become a script when the site is built, and call a game's
 * own script anew for each run of it.
 */
package arcade.workbench.session;
