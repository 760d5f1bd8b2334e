package arcade.checks;

import arcade.check.Failure;
import java.util.List;
import java.util.stream.Stream;
import org.opentest4j.TestAbortedException;

/**
 * How one check went.
 *
 * @param reason why it is not done, in a few lines at most
 * @param lookAt why a teacher should look at it; nearly always empty
 * @param screen the screen at which it failed, as a PNG file in Base64; or empty
 */
public record Verdict(Outcome outcome, String reason, String lookAt, String screen) {
  public static final Verdict DONE = new Verdict(Outcome.DONE, "", "", "");

  private static final int LONGEST_LINE = 600;
  private static final int MOST_LINES = 5;

  /** What came of a check. */
  public enum Outcome {
    DONE,
    NOT_DONE,

    /** The check names a class or a member that this game lacks. */
    UNFIT,

    /** The check's own code went wrong, so nothing is known about the game. */
    CHECK_FAILED
  }

  public Verdict {
    List<String> lines = reason.lines().map(Verdict::oneLine).filter(it -> !it.isEmpty()).toList();
    Stream<String> laterHelp =
        lines.stream().skip(MOST_LINES).filter(it -> it.startsWith("Help:")).limit(1);
    reason = String.join("\n", Stream.concat(lines.stream().limit(MOST_LINES), laterHelp).toList());
    lookAt = oneLine(lookAt);
  }

  /**
   * For a test that threw something. The kit's failures are whole sentences, and any other needs
   * its test's name to make sense.
   *
   * @param inGame the place in the game's code at which it was thrown, as in " at Game.java:12"
   * @param inCheck the same for the check's code; either may be empty
   */
  public static Verdict on(String test, Throwable thrown, String inGame, String inCheck) {
    if (thrown instanceof AssertionError && thrown.getMessage() != null) {
      return notDone((thrown instanceof Failure ? "" : test + ": ") + thrown.getMessage());
    }
    String what = test + ": " + thrown;
    boolean isMeant = thrown instanceof AssertionError || thrown instanceof TestAbortedException;
    return isMeant || !inGame.isEmpty()
        ? notDone(what + inGame)
        : of(Outcome.CHECK_FAILED, what + inCheck);
  }

  public static Verdict notDone(String reason) {
    return of(Outcome.NOT_DONE, reason);
  }

  /** For a game that was about to do what a confined one may not. */
  public static Verdict stopped(String words) {
    return new Verdict(Outcome.NOT_DONE, words, words, "");
  }

  public static Verdict of(Outcome outcome, String reason) {
    return new Verdict(outcome, reason, "", "");
  }

  public boolean done() {
    return outcome == Outcome.DONE;
  }

  Verdict withScreen(String png) {
    return new Verdict(outcome, reason, lookAt, png);
  }

  /** It may hold a student's text, so it is cut short and loses its control characters. */
  public static String oneLine(String text) {
    String line = text.replaceAll("[\\p{Cc}\\p{Cs}\\s]+", " ").strip();
    return line.codePointCount(0, line.length()) > LONGEST_LINE
        ? line.substring(0, line.offsetByCodePoints(0, LONGEST_LINE)) + "..."
        : line;
  }
}
