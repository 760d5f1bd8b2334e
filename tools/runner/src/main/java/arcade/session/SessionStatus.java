package arcade.session;

import arcade.help.ProblemReport;

/**
 * What a window or a page says about a game.
 *
 * @param message one short line
 * @param problem a compile error or a fault, or nothing
 * @param length the last frame that has been recorded
 */
public record SessionStatus(
    String message, ProblemReport problem, int frame, int length, boolean paused) {}
