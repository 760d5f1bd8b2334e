package arcade.runner;

import java.util.List;

/** A game's woven classes, from which it can be started any number of times. */
public interface Code {
  /** A life that has yet to start. No static field carries over from another. */
  Game newGame(Recording start, Patience patience, List<String> words);

  /** Might it look at what it has drawn? Then none of its frames can go unpainted. */
  boolean readsPixels();
}
