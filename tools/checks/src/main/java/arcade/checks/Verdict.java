package arcade.checks;

import arcade.check.Failure;
import arcade.check.Play;
import arcade.help.ProblemReport;
import arcade.help.crashes.CrashExplainer;
import arcade.runner.fault.Fault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.opentest4j.TestAbortedException;

/**
 * How one check went. Code decides by the cause, and never by the reason, which is for people.
 *
 * @param reason why it is not done, in a few lines at most
 * @param screen the screen at which it failed, as a PNG file in Base64; or empty
 */
public record Verdict(Cause cause, String reason, String screen) {
  public static final Verdict DONE = new Verdict(Cause.NONE, "");

  private static final int LONGEST_LINE = 600;
  private static final int MOST_LINES = 5;

  /** What a verdict means for a mark. */
  public enum Outcome {
    DONE,
    NOT_DONE,

    /** The check itself went wrong, so nothing is known about the game. */
    CHECK_FAILED
  }

  /** Why a check is not done. The page's messages.js lists those that it can meet. */
  public enum Cause {
    NONE,

    /** The game ran, and did not do what the check expected. */
    UNMET_EXPECTATION,
    CRASH,

    /** The game's helpers could not load a picture or a sound. */
    BAD_ASSET,

    /** The game refused another file, such as a maze. */
    BAD_FILE,
    STUCK,
    OUT_OF_MEMORY,
    TOO_MUCH_OUTPUT,
    TOO_MUCH_SAVED,
    TOO_MANY_THREADS,

    /** A confined game was about to do what it may not. */
    FORBIDDEN,

    /** The game ended the worker's process, or else something outside did. */
    PROCESS_ENDED,
    NO_GAME,
    GAME_DOES_NOT_COMPILE,

    /** The check names a class or a member that this game lacks. */
    CHECK_DOES_NOT_COMPILE,
    CHECK_TOO_SLOW,
    CHECK_BROKEN;

    static Cause of(Fault fault) {
      return switch (fault.kind()) {
        case CRASH -> CRASH;
        case STUCK -> STUCK;
        case FORBIDDEN -> FORBIDDEN;
        case BAD_FILE -> isFromAssetHelper(fault.getCause()) ? BAD_ASSET : BAD_FILE;
      };
    }

    private static boolean isFromAssetHelper(Throwable thrown) {
      for (StackTraceElement call : thrown.getStackTrace()) {
        if (CrashExplainer.isInAssetHelper(call)) {
          return true;
        }
      }
      return false;
    }
  }

  public Verdict(Cause cause, String reason) {
    this(cause, ProblemReport.of(reason));
  }

  /** The reason is the report's first lines, and the first help that comes after those. */
  public Verdict(Cause cause, ProblemReport report) {
    this(cause, shorten(report), "");
  }

  /**
   * For a test that threw something. The kit's failures are whole sentences, and any other needs
   * its test's name to make sense.
   *
   * @param check the name of the test's class
   */
  public static Verdict ofFailure(String test, Throwable thrown, String check) {
    if (thrown instanceof Failure failure) {
      return failure
          .fault()
          .map(fault -> new Verdict(Cause.of(fault), fault.report()))
          .orElseGet(() -> new Verdict(Cause.UNMET_EXPECTATION, failure.getMessage()));
    }
    if (thrown instanceof AssertionError && thrown.getMessage() != null) {
      return new Verdict(Cause.UNMET_EXPECTATION, test + ": " + thrown.getMessage());
    }
    String what = test + ": " + thrown;
    Throwable cause = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown;
    String inGame = placeInGame(cause.getStackTrace(), check);
    if (thrown instanceof AssertionError || thrown instanceof TestAbortedException) {
      return new Verdict(Cause.UNMET_EXPECTATION, what + inGame);
    }
    return inGame.isEmpty()
        ? new Verdict(Cause.CHECK_BROKEN, what + placeInCheck(thrown.getStackTrace(), check))
        : new Verdict(Cause.CRASH, what + inGame);
  }

  /** As in " at Game.java:12", or nothing. The check may be in the game's package too. */
  public static String placeInGame(StackTraceElement[] stack, String check) {
    return Play.placeIn(
        Arrays.stream(stack).filter(it -> !isIn(it, check)).toArray(StackTraceElement[]::new));
  }

  private static String placeInCheck(StackTraceElement[] stack, String check) {
    return Arrays.stream(stack)
        .filter(call -> isIn(call, check))
        .findFirst()
        .map(call -> " at " + call.getFileName() + ":" + call.getLineNumber())
        .orElse("");
  }

  private static boolean isIn(StackTraceElement call, String type) {
    return (call.getClassName() + "$").startsWith(type + "$");
  }

  public Outcome outcome() {
    return switch (cause) {
      case NONE -> Outcome.DONE;
      case CHECK_TOO_SLOW, CHECK_BROKEN -> Outcome.CHECK_FAILED;
      default -> Outcome.NOT_DONE;
    };
  }

  public boolean done() {
    return cause == Cause.NONE;
  }

  /** What to tell whoever ran the check, if the game was stopped before it could be judged. */
  public Optional<String> interruption() {
    return switch (cause) {
      case FORBIDDEN, OUT_OF_MEMORY, TOO_MUCH_SAVED, TOO_MANY_THREADS -> Optional.of(reason);
      case PROCESS_ENDED -> Optional.of("Java ended in the middle of the check.");
      default -> Optional.empty();
    };
  }

  /** It may hold a student's text, so it is cut short and loses its control characters. */
  public static String oneLine(String text) {
    String line = text.replaceAll("[\\p{Cc}\\p{Cs}\\s]+", " ").strip();
    return line.codePointCount(0, line.length()) > LONGEST_LINE
        ? line.substring(0, line.offsetByCodePoints(0, LONGEST_LINE)) + "..."
        : line;
  }

  private static String shorten(ProblemReport report) {
    List<String> kept = new ArrayList<>();
    for (ProblemReport.Part part : report.parts()) {
      int room = part.role() == ProblemReport.Role.HELP ? MOST_LINES + 1 : MOST_LINES;
      part.text()
          .lines()
          .map(Verdict::oneLine)
          .filter(line -> !line.isEmpty())
          .limit(Math.max(0, room - kept.size()))
          .forEach(kept::add);
    }
    return String.join("\n", kept);
  }
}
