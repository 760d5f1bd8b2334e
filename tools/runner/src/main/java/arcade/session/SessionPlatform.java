package arcade.session;

import arcade.inspect.ObjectReader;
import arcade.runner.Game;
import java.util.function.Function;

/**
 * What differs between a session in a window and one in a page.
 *
 * @param mirrors show the inspector a game as it stands
 * @param patientSeconds for a loop that gets no nearer to its end
 * @param welcome says how a game is changed
 * @param cure says what to do about a fault
 * @param away says why the game waits while it has no focus
 * @param restart what the player presses to start afresh
 */
public record SessionPlatform(
    Function<Game, ObjectReader> objectReaders,
    double loopTimeoutSeconds,
    String welcome,
    String cure,
    String away,
    String restart) {}
