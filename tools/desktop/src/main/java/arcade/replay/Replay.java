package arcade.replay;

import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.Runner;
import java.io.IOException;
import java.util.List;

/** Plays a recording from its start to its end, or until the game ends itself. */
public final class Replay {
  private Replay() {}

  /** Plays the recording in a new runner, as the other {@code run} does. */
  public static Game run(
      GameCode code, List<String> args, Recording recording, FrameListener... listeners)
      throws IOException {
    return run(new Runner(code, recording, args), listeners);
  }

  /**
   * Starts a runner and plays it. The listeners get every finished frame, and are then closed.
   *
   * @return the game as it stands after the last frame
   * @throws arcade.runner.fault.Fault if it crashes or gets stuck
   */
  public static Game run(Runner runner, FrameListener... listeners) throws IOException {
    Game game =
        (listeners.length == 0 ? runner.withoutPictures() : runner.withDrawings()).start().game();
    try {
      while (!game.isOver() && game.frame() < runner.length()) {
        runner.step();
        for (FrameListener listener : listeners) {
          if (game.fault() == null && !game.wasCutShort()) {
            listener.onFrame(game, game.drawings());
          }
        }
      }
    } finally {
      for (FrameListener listener : listeners) {
        listener.close();
      }
    }
    if (game.fault() != null) {
      throw game.fault();
    }
    return game;
  }
}
