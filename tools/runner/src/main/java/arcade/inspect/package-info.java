/**
 * What the object inspector shows, apart from how it is painted. It reads fields, and never calls a
 * game's code. Start at {@link arcade.inspect.Inspector}.
 */
package arcade.inspect;
