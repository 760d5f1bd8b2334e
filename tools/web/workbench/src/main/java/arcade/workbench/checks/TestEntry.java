package arcade.workbench.checks;

import arcade.checks.TestFailure;
import arcade.checks.Verdict.Cause;
import java.util.List;

/** Where the script of a student's own tests starts. Each test gets a result of its own. */
public class TestEntry extends PageTestRunner {
  TestEntry() {
    super(false);
  }

  public static void main(String[] args) {
    new TestEntry().run();
  }

  @Override
  TestFailure describe(String name, Throwable thrown) {
    return TestFailure.of(thrown);
  }

  @Override
  TestFailure describeStop(Cause cause, List<String> calls) {
    return TestFailure.stopped(cause, calls);
  }
}
