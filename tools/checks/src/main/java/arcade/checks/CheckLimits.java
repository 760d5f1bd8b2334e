package arcade.checks;

import arcade.checks.Verdict.Cause;

/** What a check may use up, and the verdicts beyond that. A place is as in " at Game.java:12". */
public final class CheckLimits {
  public static final int SECONDS_A_CHECK = 60;
  public static final int SECONDS_A_FRAME = 10;
  public static final int MOST_OUTPUT = 20_000_000;
  public static final int MOST_SAVED_BYTES = 20_000_000;
  public static final int MOST_SAVED_FILES = 2_000;
  public static final int MOST_THREADS = 200;
  public static final int USUAL_HEAP_MB = 256;

  /** A check may keep several plays open, and each has its own copy of every picture. */
  public static final int LARGEST_HEAP_MB = 2_048;

  private CheckLimits() {}

  public static Verdict tooSlow() {
    return new Verdict(
        Cause.CHECK_TOO_SLOW,
        "The check ran out of time: it took over 60 seconds of processor time.");
  }

  public static Verdict stuck(String place) {
    return new Verdict(
        Cause.STUCK, "The game got stuck" + place + " and ran out of time. Does a loop never end?");
  }

  public static Verdict outOfMemory() {
    return new Verdict(
        Cause.OUT_OF_MEMORY,
        "The game ran out of memory. Does a list only ever grow, or are its pictures huge?");
  }

  public static Verdict tooMuchSaved() {
    return new Verdict(
        Cause.TOO_MUCH_SAVED,
        "The game was stopped: it saved over 20 MB, or over 2,000 files, on the disk.");
  }

  public static Verdict tooManyThreads(String place) {
    return new Verdict(
        Cause.TOO_MANY_THREADS,
        "The game was stopped" + place + ": it had over 200 threads running at once.");
  }

  public static Verdict tooMuchOutput(String place) {
    return new Verdict(
        Cause.TOO_MUCH_OUTPUT,
        "The game printed too much" + place + ": over 20 MB of output in one check.");
  }
}
