package arcade.checks;

import arcade.check.Failure;
import arcade.checks.Verdict.Cause;
import arcade.help.ProblemReport;
import arcade.help.crashes.CrashExplainer;
import arcade.help.crashes.FileLog;
import arcade.runner.fault.Fault;
import arcade.runner.fault.GameAbort;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;
import org.opentest4j.ValueWrapper;

/**
 * Why a test failed, as its author is told on any platform. It is linked into each test in a page,
 * so it does without regular expressions and streams.
 *
 * @param message may be empty if the two values say it all
 * @param expected empty, as is what came, unless two values were compared
 * @param calls the author's own, innermost first, each as in game/Box.java:12
 */
public record TestFailure(
    Cause cause, String message, String expected, String actual, List<String> calls)
    implements Serializable {
  private static final int LONGEST_TEXT = 4_000;
  private static final int MOST_CALLS = 6;
  private static final String[] LIBRARIES = {
    "arcade.",
    "processing.",
    "java.",
    "javax.",
    "jdk.",
    "sun.",
    "com.sun.",
    "org.junit.",
    "org.apache.commons."
  };

  public TestFailure {
    message = shorten(message);
    expected = shorten(expected);
    actual = shorten(actual);
  }

  public TestFailure(Cause cause, String message, List<String> calls) {
    this(cause, message, "", "", calls);
  }

  /** For a test that has thrown something. */
  public static TestFailure of(Throwable thrown) {
    List<String> calls = callsIn(thrown.getStackTrace());
    if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) {
      return of(thrown.getCause());
    } else if (thrown instanceof GameAbort abort) {
      return ofAbort(abort.fault, calls);
    } else if (thrown instanceof Failure failure) {
      return ofKit(failure, calls);
    } else if (thrown instanceof MultipleFailuresError several) {
      return ofSeveral(several.getFailures());
    } else if (thrown instanceof AssertionError) {
      return ofAssertion(thrown, calls);
    }
    String help = CrashExplainer.help(thrown, new FileLog(), List::of);
    ProblemReport report = ProblemReport.of("The test crashed: " + thrown).withHelp(help);
    return new TestFailure(Cause.CRASH, report.text(), calls);
  }

  /** For a test that had to be stopped, while these calls were under way. */
  public static TestFailure stopped(Cause cause, List<String> calls) {
    String first = calls.isEmpty() ? "" : calls.get(0);
    String place = first.isEmpty() ? "" : " at " + first.substring(first.lastIndexOf('/') + 1);
    String message;
    if (cause == Cause.TOO_MUCH_OUTPUT) {
      message = "The test printed too much" + place + ": over 20 MB. Does a loop never end?";
    } else if (cause == Cause.CHECK_TOO_SLOW) {
      message = "The test ran out of time: the tests of its class took over 60 seconds.";
    } else if (cause == Cause.OUT_OF_MEMORY) {
      message = "The test ran out of memory. Does a list only ever grow?";
    } else if (cause == Cause.PROCESS_ENDED) {
      message = "The program ended in the middle of the test. Does it call System.exit?";
    } else {
      message = "The test got stuck" + place + ". Does a loop never end?";
    }
    return new TestFailure(cause, message, calls);
  }

  /** The calls of a stack that are in no library, each once. */
  public static List<String> callsIn(StackTraceElement[] stack) {
    List<String> calls = new ArrayList<>();
    for (StackTraceElement call : stack) {
      String type = call.getClassName();
      String folder = type.substring(0, type.lastIndexOf('.') + 1).replace('.', '/');
      String place = folder + call.getFileName() + ":" + call.getLineNumber();
      if (isOwn(call) && calls.size() < MOST_CALLS && !calls.contains(place)) {
        calls.add(place);
      }
    }
    return calls;
  }

  private static boolean isOwn(StackTraceElement call) {
    for (String start : LIBRARIES) {
      if (call.getClassName().startsWith(start)) {
        return false;
      }
    }
    return call.getLineNumber() > 0;
  }

  private static TestFailure ofAbort(Fault fault, List<String> calls) {
    Cause cause = fault == null ? Cause.PROCESS_ENDED : Cause.of(fault);
    return fault == null || cause == Cause.STUCK
        ? stopped(cause, calls)
        : new TestFailure(cause, fault.getMessage(), calls);
  }

  /** The calls of a game's crash are in its message already. */
  private static TestFailure ofKit(Failure failure, List<String> calls) {
    Fault fault = failure.fault().orElse(null);
    Cause cause = fault == null ? Cause.UNMET_EXPECTATION : Cause.of(fault);
    return new TestFailure(cause, failure.getMessage(), calls);
  }

  private static TestFailure ofSeveral(List<Throwable> failures) {
    if (failures.size() == 1) {
      return of(failures.get(0));
    }
    StringBuilder message = new StringBuilder(failures.size() + " assertions failed:");
    List<String> calls = new ArrayList<>();
    for (Throwable thrown : failures) {
      TestFailure one = of(thrown);
      message.append("\n- ").append(one.message);
      if (!one.expected.isEmpty()) {
        message.append(one.message.isEmpty() ? "" : ": ");
        message.append("expected " + one.expected + ", but got " + one.actual);
      }
      calls.addAll(one.calls.subList(0, Math.min(1, one.calls.size())));
    }
    return new TestFailure(Cause.UNMET_EXPECTATION, message.toString(), calls);
  }

  /** Where JUnit's message ends with just the two values, they are taken out of it. */
  private static TestFailure ofAssertion(Throwable thrown, List<String> calls) {
    String message = thrown.getMessage() == null ? "" : thrown.getMessage();
    if (thrown instanceof AssertionFailedError unequal
        && unequal.isExpectedDefined()
        && unequal.isActualDefined()) {
      String expected = unequal.getExpected().getStringRepresentation();
      String actual = unequal.getActual().getStringRepresentation();
      for (String joint : List.of(" ==> ", ", ", "")) {
        String ending = joint + "expected: <" + expected + "> but was: <" + actual + ">";
        if (message.endsWith(ending)) {
          return new TestFailure(
              Cause.UNMET_EXPECTATION,
              message.substring(0, message.length() - ending.length()),
              show(unequal.getExpected()),
              show(unequal.getActual()),
              calls);
        }
      }
    }
    return new TestFailure(
        Cause.UNMET_EXPECTATION, message.isEmpty() ? "An assertion failed." : message, calls);
  }

  /** Quotes show the spaces at the ends of a text, and that one is empty. */
  private static String show(ValueWrapper value) {
    String text = value.getStringRepresentation();
    return value.getType() == String.class || text.isEmpty() ? '"' + text + '"' : text;
  }

  private static String shorten(String text) {
    return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
  }
}
