package arcade.session;

import arcade.inspect.ObjectReader;
import arcade.runner.Game;
import java.util.function.Function;

/**
 * What differs between a session in a window and one in a page.
 *
 * @param objectReaders makes the inspector's reader for a game
 * @param loopTimeoutSeconds for a loop that gets no nearer to its end
 * @param welcome says how a game is changed
 * @param faultAdvice says what to do about a fault
 * @param unfocusedMessage says why the game waits while it has no focus
 * @param restartControl what the player presses to start afresh
 */
public record SessionPlatform(
    Function<Game, ObjectReader> objectReaders,
    double loopTimeoutSeconds,
    String welcome,
    String faultAdvice,
    String unfocusedMessage,
    String restartControl) {}
