/**
 * Makes a game into the files that play it in a page. Start at {@link arcade.web.export.Player}.
 */
package arcade.web.export;
