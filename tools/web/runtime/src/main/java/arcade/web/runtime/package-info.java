/**
 * The Java half of a game's host in a page. All that is in and under this package runs only as
 * JavaScript. Start at {@link arcade.web.runtime.GameEntry}.
 */
package arcade.web.runtime;
