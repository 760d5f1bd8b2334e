package arcade.workbench.checks;

import arcade.check.Failure;
import arcade.checks.CheckLimits;
import arcade.checks.TestFailure;
import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.help.CaseMisfit;
import arcade.runner.fault.Fault;
import arcade.runner.fault.GameAbort;
import java.util.List;

/**
 * Where the script of a lesson's or a teacher's checks starts. A class's first failure is its
 * verdict.
 */
public final class CheckEntry extends PageTestRunner {
  private CheckEntry() {
    super(true);
  }

  public static void main(String[] args) {
    CheckEntry entry = new CheckEntry();
    entry.worker.listenToLimits(
        CheckLimits.MOST_SAVED_BYTES, CheckLimits.MOST_SAVED_FILES, entry::onLimit);
    entry.run();
  }

  @Override
  TestFailure describe(String name, Throwable thrown) {
    if (thrown instanceof GameAbort abort
        && abort.fault != null
        && abort.fault.kind() == Fault.Kind.STUCK) {
      // A check has called the game's code itself, where a JVM has only its watchdog.
      return describeStop(Cause.STUCK, TestFailure.callsIn(abort.getStackTrace()));
    }
    boolean isPractice = testClass.equals(CaseMisfit.CHECK);
    if (isPractice && thrown instanceof GameAbort abort && abort.fault == null) {
      return TestFailure.stopped(Cause.PROCESS_ENDED, List.of());
    }
    Verdict verdict = Verdict.ofFailure(name, thrown, testClass);
    // A verdict keeps five lines, and a practice task's case may need more to reach what came.
    return isPractice && thrown instanceof Failure
        ? new TestFailure(verdict.cause(), thrown.getMessage(), List.of())
        : failureOf(verdict);
  }

  @Override
  TestFailure describeStop(Cause cause, List<String> calls) {
    String first = calls.isEmpty() ? "" : calls.get(0);
    String place = first.isEmpty() ? "" : " at " + first.substring(first.lastIndexOf('/') + 1);
    return failureOf(
        cause == Cause.STUCK ? CheckLimits.stuck(place) : CheckLimits.tooMuchOutput(place));
  }

  /** That is the verdict, whatever the game or the check would make of it. */
  private void onLimit(String name, String words) {
    Verdict verdict =
        switch (Cause.valueOf(name)) {
          case OUT_OF_MEMORY -> CheckLimits.outOfMemory();
          case TOO_MUCH_SAVED -> CheckLimits.tooMuchSaved();
          default -> new Verdict(Cause.FORBIDDEN, words);
        };
    stop(failureOf(verdict));
  }

  private static TestFailure failureOf(Verdict verdict) {
    return new TestFailure(verdict.cause(), verdict.reason(), List.of());
  }
}
