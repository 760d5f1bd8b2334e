package arcade.runner;

import arcade.runner.fault.LoopTimeout;
import java.util.List;

/** A game's woven classes, from which it can be started any number of times. */
public interface GameCode {
  /** A life that has yet to start. No static field carries over from another. */
  Game newGame(Recording start, LoopTimeout loopTimeout, List<String> words);

  /** Might it look at what it has drawn? Then none of its frames can go unpainted. */
  boolean readsPixels();
}
