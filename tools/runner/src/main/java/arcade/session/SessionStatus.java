package arcade.session;

/**
 * What a window or a page says about a game.
 *
 * @param news one short line
 * @param problem a compile error or a fault, or nothing
 * @param length the last frame that has been recorded
 */
public record SessionStatus(String news, String problem, int frame, int length, boolean paused) {}
