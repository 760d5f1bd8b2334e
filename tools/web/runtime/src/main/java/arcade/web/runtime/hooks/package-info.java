/** What the weaver sends a game to in a page. */
package arcade.web.runtime.hooks;
