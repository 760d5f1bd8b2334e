package arcade.checks.worker;

import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Skips the tests after a check's first failure, which is its verdict. JUnit loads this itself. */
public final class SkipAfterFailure implements ExecutionCondition {
  static volatile boolean happened;

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    return happened
        ? ConditionEvaluationResult.disabled("An earlier test failed.")
        : ConditionEvaluationResult.enabled("No test has failed.");
  }
}
