package arcade.runner;

import arcade.runner.drawing.DrawingLog;
import java.util.List;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PImage;

/** What a desktop or a page provides for one game instance. */
public interface Host {
  /** Gives this context to the game's hooks, and constructs its sketch. */
  PApplet makeSketch(GameContext context) throws ReflectiveOperationException;

  /** Gives this context to a console program's hooks, and calls its main. */
  default void runMain(GameContext context) throws ReflectiveOperationException {
    throw new NoSuchMethodException("main");
  }

  /** The main canvas, which reports each drawing call to the log. */
  PGraphics makeCanvas(DrawingLog log);

  /** The picture in a file that has these bytes, or null if they are damaged. */
  PImage decodePicture(String file, byte[] bytes);

  /** The files in and around the game's folder, among which a missing one may be, misnamed. */
  default List<String> nearbyFiles() {
    return List.of();
  }

  /** The time that this thread has worked. It stands still at a debugger's breakpoint. */
  long workNanos();

  /** The game's clock has jumped ahead. A host that plays in real time lets as much time pass. */
  default void waitFor(long nanos) {}

  /** As in {@link Game}. */
  default String unseenOutput() {
    return "";
  }

  /** These three are as in {@link Game}. */
  default void setRealTime(boolean realTime) {}

  default void setCatchingUp(boolean catchingUp) {}

  default void setRepeating(boolean repeating) {}

  /** Releases the game's threads, sounds and files. */
  default void close() {}
}
