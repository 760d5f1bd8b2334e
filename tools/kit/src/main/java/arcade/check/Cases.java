package arcade.check;

import arcade.help.CaseMisfit;
import arcade.help.crashes.CrashExplainer;
import arcade.help.crashes.FileLog;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Runs the cases of a practice task, and words the first that fails. The build writes a subclass
 * for each task. A case starts with {@link #begin}, runs the student's code, and ends with one of
 * the methods that say what is expected.
 */
public abstract class Cases {
  private static final String INDENT = "          ";

  /**
   * What came of all the cases.
   *
   * @param failure the first one in words, or nothing if all passed
   * @param digest the same for two answers whose cases all gave the same
   */
  public record Results(String failure, int digest) {}

  /** For a tool that shows the lines of the first case that fails. */
  public interface Listener {
    void caseBegins();

    /** It is told after each case from the first failure on, with what that case threw, or null. */
    void caseFailed(Throwable thrown);
  }

  private static Listener listener;

  private final StringBuilder allThatCame = new StringBuilder();
  private String failure = "";
  private String call;
  private String expectedThrow;
  private Printed printed;

  public static void tellOfCases(Listener chosen) {
    listener = chosen;
  }

  /** Runs a case, and returns false if there is none of this number. */
  protected abstract boolean runCase(int number) throws Exception;

  /** The sentence for the usual mistake whose results have this digest, or nothing. */
  protected abstract String sentenceFor(int digest);

  /** Fails unless every case passes. */
  public final void judge() {
    Results results = run();
    if (!results.failure.isEmpty()) {
      String sentence = sentenceFor(results.digest);
      throw new Failure(results.failure + (sentence.isEmpty() ? "" : "\n\n" + sentence));
    }
  }

  public final Results run() {
    InputStream usualIn = System.in;
    PrintStream usualOut = System.out;
    try {
      int number = 0;
      while (runAndCatch(number)) {
        number++;
      }
    } finally {
      System.setIn(usualIn);
      System.setOut(usualOut);
    }
    return new Results(failure, allThatCame.toString().hashCode());
  }

  /**
   * @param shown the case's code, or a sentence in its place
   * @param input what is typed at System.in
   */
  protected final void begin(String shown, boolean isSentence, String input) {
    call = row(isSentence ? "Tried:" : "Ran:", shown);
    if (!input.isEmpty()) {
      call += "\n" + row("Typed:", Printed.show(input));
    }
    expectedThrow = null;
    printed = new Printed();
    System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
    System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
    if (listener != null) {
      listener.caseBegins();
    }
  }

  protected final void gives(Object came, Object wanted, double slack) {
    compare(Values.areAlike(came, wanted, slack), Values.show(wanted), Values.show(came));
  }

  /** For a rule of design, which has no values to show. */
  protected final void holds(boolean isSo, String rule) {
    note(isSo, row("Not yet:", rule), "false");
  }

  protected final void givesExactly(Object came, Object wanted) {
    compare(String.valueOf(wanted).equals(String.valueOf(came)), "" + wanted, "" + came);
  }

  protected final void prints(String wanted) {
    String came = Printed.withoutSpacing(printed.text());
    String words = describe(Printed.show(wanted), Printed.show(printed.text()));
    note(came.equals(Printed.withoutSpacing(wanted)), words, came);
  }

  protected final void printsIncluding(String... pieces) {
    int found = Printed.countFound(printed.text(), pieces);
    String wanted = "output with \"" + String.join("\", then \"", pieces) + "\"";
    note(
        found == pieces.length,
        describe(wanted, Printed.show(printed.text())),
        found + " " + printed.text().isBlank() + " " + printed.numbers());
  }

  /** The next statement should throw an exception of this simple name. */
  protected final void willThrow(String name) {
    expectedThrow = name;
  }

  protected final void didNotThrow() {
    compare(false, expectedThrow + " thrown", "no exception");
  }

  /** For a call of the student's own test. The failure is null if that passed. */
  protected final void testEnded(AssertionError failed, boolean shouldPass) {
    String came = failed == null ? "it passes" : "it fails: " + failed.getMessage();
    String words = describe(shouldPass ? "your test passes" : "your test fails", came);
    note(shouldPass == (failed == null), words, "the other");
  }

  private boolean runAndCatch(int number) {
    Throwable crash = null;
    try {
      if (!runCase(number)) {
        return false;
      }
    } catch (Failure unmet) {
      String came = unmet.fault().map(fault -> "" + fault.kind()).orElse(unmet.getMessage());
      note(false, call + "\n" + row("Got:", unmet.getMessage()), came);
    } catch (Exception | AssertionError | StackOverflowError | LinkageError thrown) {
      String name = thrown.getClass().getName();
      name = name.substring(name.lastIndexOf('.') + 1);
      note(name.equals(expectedThrow), call + "\n" + describeCrash(name, thrown), name);
      crash = thrown;
    }
    if (listener != null && !failure.isEmpty()) {
      listener.caseFailed(crash);
    }
    return true;
  }

  private String describeCrash(String name, Throwable thrown) {
    String place = "";
    for (StackTraceElement at : thrown.getStackTrace()) {
      if (place.isEmpty() && !at.getClassName().contains(".") && at.getLineNumber() > 0) {
        place = " at " + at.getFileName() + ":" + at.getLineNumber();
      }
    }
    boolean inCase = place.startsWith(" at " + CaseMisfit.CHECK);
    String message = thrown.getMessage() == null ? "" : ": " + thrown.getMessage();
    String help = inCase ? "" : CrashExplainer.help(thrown, new FileLog(), List::of);
    return (expectedThrow == null ? "" : row("Expected:", expectedThrow + " thrown") + "\n")
        + row("Got:", "a crash" + (inCase ? "" : place) + "\n" + name + message)
        + (help.isEmpty() ? "" : "\n" + row("Help:", help));
  }

  private void compare(boolean passed, String wanted, String came) {
    note(passed, describe(wanted, came), came);
  }

  private String describe(String wanted, String came) {
    return call + "\n" + row("Expected:", wanted) + "\n" + row("Got:", came);
  }

  private void note(boolean passed, String words, String came) {
    allThatCame.append(passed ? "" : "!" + came).append('\n');
    if (!passed && failure.isEmpty()) {
      failure = words;
    }
  }

  private static String row(String label, String text) {
    return label + INDENT.substring(label.length()) + text.replace("\n", "\n" + INDENT);
  }
}
