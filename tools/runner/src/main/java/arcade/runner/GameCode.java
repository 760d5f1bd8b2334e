package arcade.runner;

import arcade.runner.fault.LoopTimeout;
import java.util.List;

/** A game's woven classes, from which it can be started any number of times. */
public interface GameCode {
  /** A game that has not started. No static field carries over from another. */
  Game newGame(Recording start, LoopTimeout loopTimeout, List<String> args);

  /** Might it read its own pixels? Then none of its frames can go unpainted. */
  boolean readsPixels();

  /** The classes from which a console program can start. A game with a sketch has none. */
  default List<String> mains() {
    return List.of();
  }
}
