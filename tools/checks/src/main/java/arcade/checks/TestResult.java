package arcade.checks;

import java.io.Serializable;
import java.util.List;

/**
 * How one of a student's own tests went. TestResult in the page's run-tests.js has the same facts.
 *
 * @param testClass as in game.BoxTest
 * @param test its id, as in game.BoxTest.edgeIsOutside; or its class's name, for what went wrong
 *     around all the tests
 * @param failure for one that did not run, its message is the reason
 * @param printed the end of what it printed
 */
public record TestResult(
    String testClass,
    String test,
    String name,
    Outcome outcome,
    TestFailure failure,
    List<String> printed)
    implements Serializable {

  /** Only a failure makes Maven fail. */
  public enum Outcome {
    PASSED,
    FAILED,

    /** It is disabled, or an assumption of its own does not hold. */
    SKIPPED,

    /** It could not be run. */
    UNSUPPORTED
  }
}
