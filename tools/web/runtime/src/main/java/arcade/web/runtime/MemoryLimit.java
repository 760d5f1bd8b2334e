package arcade.web.runtime;

/**
 * A browser ends the whole tab when its memory is full, and does not say how near that is. So what
 * is sure to fill it is refused, as a JVM would refuse it. What a game keeps from frame to frame is
 * added up by memory-gauge.js.
 */
public final class MemoryLimit {
  /** Smaller arrays come and go all the time, and are not counted. */
  private static final int LARGE = 10_000;

  private static final double MOST_SLOTS_PER_FRAME = 1 << 28;
  private static final int LONGEST_LIST = 1 << 24;
  private static final int LONGEST_TEXT = 1 << 26;

  /**
   * About how many bytes a hand-in may make in one frame, and what it is charged for each thing.
   */
  private static final double MOST_MADE = 1 << 29;

  private static final int OBJECT_BYTES = 64;
  private static final int ITEM_BYTES = 256;
  private static final int SLOT_BYTES = 8;

  private static boolean isHandIn;
  private static double made;
  private static double taken;
  private static boolean full;

  private MemoryLimit() {}

  /** The game is about to make an array, a grid or a canvas. */
  public static void take(int rows, int columns) {
    double slots = (double) rows * columns;
    if (slots >= LARGE) {
      taken += slots;
      refuseIf(full || taken > MOST_SLOTS_PER_FRAME);
    } else {
      charge(OBJECT_BYTES + SLOT_BYTES * slots);
    }
  }

  /** A hand-in is about to make an object. */
  public static void makes() {
    isHandIn = true;
    charge(OBJECT_BYTES);
  }

  /** A hand-in is about to put this into a collection. */
  public static void stores(Object item) {
    isHandIn = true;
    charge(OBJECT_BYTES + (item instanceof String text ? text.length() : 0));
  }

  /** The new capacity of a list or a text that has outgrown its old one. */
  public static int grown(int capacity, int wanted, boolean isText) {
    refuseIf(wanted > (isText ? LONGEST_TEXT : LONGEST_LIST));
    charge(isText ? 0 : (double) capacity * ITEM_BYTES);
    return Math.max(wanted, Math.max(2 * capacity, 5));
  }

  /**
   * A full memory is reported at the frame's first large array, which gives a line, or else here.
   */
  public static void endFrame() {
    refuseIf(full);
  }

  static void beginFrame() {
    full = ScriptHost.get().isMemoryFull(taken);
    taken = 0;
    made = 0;
  }

  /**
   * Memory is measured only between frames, and one frame could crash the tab that holds the marks.
   * So all that it makes there is added up, though much of that may be garbage.
   */
  private static void charge(double bytes) {
    made += bytes;
    if (made > MOST_MADE && isHandIn) {
      made = 0;
      ScriptHost.get().overLimit("BROWSERS_MEMORY", "");
      throw new OutOfMemoryError("Java heap space");
    }
  }

  private static void refuseIf(boolean tooMuch) {
    if (tooMuch) {
      taken = 0;
      full = false;
      ScriptHost.get().overLimit("OUT_OF_MEMORY", "");
      throw new OutOfMemoryError("Java heap space");
    }
  }
}
