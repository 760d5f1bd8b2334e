package arcade.session;

import arcade.inspect.Inspector;
import arcade.inspect.ObjectReader;
import arcade.runner.Game;
import arcade.runner.Runner;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** Keeps the inspector in step with a session's game. While it is closed, it reads nothing. */
final class SessionInspector {
  private final Function<Game, ObjectReader> readers;
  private final Display display;

  /** Null while it is closed. */
  private Inspector inspector;

  /** Is the card on show without its "was" values, which need the frame before? */
  private boolean lacksPrevious;

  SessionInspector(Function<Game, ObjectReader> readers, Display display) {
    this.readers = readers;
    this.display = display;
  }

  boolean isOpen() {
    return inspector != null;
  }

  void toggle() {
    inspector = isOpen() ? null : new Inspector();
    if (!isOpen()) {
      display.inspect(null);
    }
  }

  /** Goes back to the sketch, since the objects of a restarted game are new ones. */
  void reset() {
    inspector = isOpen() ? new Inspector() : null;
  }

  /** Chooses the object that is drawn at a pixel, and opens the inspector if it is closed. */
  void pick(Game game, int x, int y) {
    inspector = isOpen() ? inspector : new Inspector();
    inspector.update(readers.apply(game));
    inspector.pick(x, y);
  }

  /** Chooses the object that a row of the card refers to. */
  void follow(long target) {
    if (isOpen()) {
      inspector.open(target);
    }
  }

  /** Reads a game that is one frame before the one to be shown next. */
  void setPrevious(Game game) {
    if (isOpen()) {
      inspector.setPrevious(readers.apply(game));
    }
  }

  void clearPrevious() {
    if (isOpen()) {
      inspector.clearPrevious();
    }
  }

  void showCard(Game game) {
    if (isOpen()) {
      inspector.update(readers.apply(game));
      lacksPrevious = !inspector.hasPrevious();
      display.inspect(inspector.card());
    }
  }

  /** Adds the "was" values to a card that lacks them, by replaying up to the frame before. */
  void completeCard(Runner runner, IntPredicate shouldContinue) {
    Game game = runner.game();
    if (isOpen() && lacksPrevious && game.frame() > 0) {
      Game previous = runner.frameBefore(shouldContinue);
      lacksPrevious = previous == null;
      if (previous != null && Game.firstDifference(previous.digests(), game.digests()) == 0) {
        setPrevious(previous);
        display.inspect(inspector.card());
      }
    }
  }
}
