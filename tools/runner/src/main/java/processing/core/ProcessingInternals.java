package processing.core;

import java.util.Random;
import processing.event.Event;

/** What the runner needs of a sketch, and Processing shows only to its own package. */
public final class ProcessingInternals {
  private ProcessingInternals() {}

  public static int blendMode(PGraphics canvas) {
    return canvas.blendMode;
  }

  /** Replaces the generator behind {@code random}. */
  public static void setRandom(PApplet sketch, Random random) {
    sketch.internalRandom = random;
  }

  public static void setSurface(PApplet sketch, PSurface surface) {
    sketch.surface = surface;
  }

  /** Calls settings(), the only place where a sketch may choose its size. */
  public static void runSettings(PApplet sketch) {
    sketch.insideSettings = true;
    sketch.settings();
    sketch.insideSettings = false;
  }

  /** Calls the sketch's handlers now. Posting the event would wait until after the next draw(). */
  public static void deliver(PApplet sketch, Event event) {
    sketch.eventQueue.add(event);
    sketch.dequeueEvents();
  }
}
