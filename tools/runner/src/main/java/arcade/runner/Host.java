package arcade.runner;

import arcade.runner.drawing.DrawingLog;
import java.util.List;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PImage;

/** What a desktop or a page does for one life of a game. */
public interface Host {
  /** Joins the game's hooks to this world, and constructs its sketch. */
  PApplet makeSketch(GameContext context) throws ReflectiveOperationException;

  /** A renderer that tells the notes of all that it draws. */
  PGraphics makeCanvas(DrawingLog log);

  /** As Processing's loadImage: null for a missing file, and a width of -1 for a damaged one. */
  PImage loadImage(PApplet sketch, String file, String extension);

  /** The files in and around the game's folder, among which a missing one may be, misnamed. */
  default List<String> filesAround() {
    return List.of();
  }

  /** A clock that stands still while this thread does, as it does in a debugger. */
  long workNanos();

  /** The game's clock has jumped ahead. A host that plays in real time lets as much time pass. */
  default void waitFor(long nanos) {}

  /** These three are as in {@link Game}. */
  default void setRealTime(boolean onAir) {}

  default void setCatchingUp(boolean catchingUp) {}

  default void setRepeating(boolean repeating) {}

  /** The game is thrown away. */
  default void close() {}
}
