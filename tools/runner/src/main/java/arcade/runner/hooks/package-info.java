/**
 * What woven code calls. Each game instance has its own copy of every class in a package named
 * hooks, and so its own {@link arcade.runner.hooks.CurrentGame}.
 */
package arcade.runner.hooks;
