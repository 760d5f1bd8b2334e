package arcade.workbench.checks;

import arcade.checks.CheckLimits;
import arcade.checks.TestFailure;
import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import java.util.List;

/** Where the script of a lesson's checks starts. A class's first failure is its verdict. */
public final class CheckEntry extends PageTestRunner {
  private CheckEntry() {
    super(true);
  }

  public static void main(String[] args) {
    new CheckEntry().run();
  }

  @Override
  TestFailure describe(String name, Throwable thrown) {
    return failureOf(Verdict.ofFailure(name, thrown, "", ""));
  }

  @Override
  TestFailure describeStop(Cause cause, List<String> calls) {
    String place = calls.isEmpty() ? "" : " at " + calls.get(0);
    return failureOf(
        cause == Cause.STUCK ? CheckLimits.stuck(place) : CheckLimits.tooMuchOutput(place));
  }

  private static TestFailure failureOf(Verdict verdict) {
    return new TestFailure(verdict.cause(), verdict.reason(), List.of());
  }
}
