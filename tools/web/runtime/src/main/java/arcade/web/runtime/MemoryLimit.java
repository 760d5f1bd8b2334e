package arcade.web.runtime;

/**
 * A browser ends the whole tab when its memory is full, and does not say how near that is. So what
 * is sure to fill it is refused, as a JVM would refuse it. What a game keeps from frame to frame is
 * added up by memory-gauge.js.
 */
public final class MemoryLimit {
  /** Smaller arrays come and go all the time, and are not counted. */
  private static final int LARGE = 10_000;

  private static final double MOST_SLOTS_A_FRAME = 1 << 28;
  private static final int LONGEST_LIST = 1 << 24;
  private static final int LONGEST_TEXT = 1 << 26;

  private static double taken;
  private static boolean full;

  private MemoryLimit() {}

  /** The game is about to make an array, a grid or a canvas. */
  public static void take(int rows, int columns) {
    double slots = (double) rows * columns;
    if (slots >= LARGE) {
      taken += slots;
      refuseIf(full || taken > MOST_SLOTS_A_FRAME);
    }
  }

  /** The new capacity of a list or a text that has outgrown its old one. */
  public static int grown(int capacity, int wanted, boolean isText) {
    refuseIf(wanted > (isText ? LONGEST_TEXT : LONGEST_LIST));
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
  }

  private static void refuseIf(boolean tooMuch) {
    if (tooMuch) {
      taken = 0;
      full = false;
      throw new OutOfMemoryError("Java heap space");
    }
  }
}
