package arcade.checks;

import arcade.checks.Verdict.Cause;

/** What a check may use up, and the verdicts beyond that. A place is as in " at Game.java:12". */
public final class CheckLimits {
  public static final int SECONDS_A_CHECK = 60;
  public static final int SECONDS_A_FRAME = 10;
  public static final int MOST_OUTPUT = 20_000_000;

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

  public static Verdict tooMuchOutput(String place) {
    return new Verdict(
        Cause.TOO_MUCH_OUTPUT,
        "The game printed too much" + place + ": over 20 MB of output in one check.");
  }
}
