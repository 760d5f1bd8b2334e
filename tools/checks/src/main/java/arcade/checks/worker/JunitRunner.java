package arcade.checks.worker;

import arcade.check.Play;
import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Timeout;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs one JUnit class at a time. Make it before a game is on the context class path. */
public final class JunitRunner implements TestExecutionListener {
  private static volatile String running = "";

  private final Launcher launcher = LauncherFactory.openSession().getLauncher();
  private final Runnable onProgress;
  private final Consumer<Play.Moment> onFirstFailure;
  private Verdict firstFailure;
  private int passed;

  /** A class's first failure is reported at once, while the play that failed is still open. */
  public JunitRunner(Runnable onProgress, Consumer<Play.Moment> onFirstFailure) {
    this.onProgress = onProgress;
    this.onFirstFailure = onFirstFailure;
  }

  /** It is done if a test passed and none failed. Otherwise the first failure is the reason. */
  public Verdict run(String className, ClassLoader loader) {
    firstFailure = null;
    SkipAfterFailure.happened = false;
    passed = 0;
    running = className;
    launcher.execute(
        LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectClass(loader, className))
            .enableImplicitConfigurationParameters(false)
            .configurationParameter(
                MethodOrderer.DEFAULT_ORDER_PROPERTY_NAME,
                MethodOrderer.OrderAnnotation.class.getName())
            // It goes by the clock, so a busy computer would change a mark.
            .configurationParameter(Timeout.TIMEOUT_MODE_PROPERTY_NAME, "disabled")
            .configurationParameter("junit.jupiter.extensions.autodetection.enabled", "true")
            .configurationParameter(
                "junit.jupiter.extensions.autodetection.include", SkipAfterFailure.class.getName())
            .build(),
        this);
    if (firstFailure != null) {
      return firstFailure;
    }
    return passed > 0
        ? Verdict.DONE
        : new Verdict(Cause.CHECK_BROKEN, "No test of " + className + " ran.");
  }

  /** Where a stack is in the game's code, and not in the running check's. */
  static String placeInGame(StackTraceElement[] stack) {
    return Verdict.placeInGame(stack, running);
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    onProgress.run();
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    onProgress.run();
    Optional<Play.Moment> latest = Play.takeLatest();
    if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
      passed += test.isTest() ? 1 : 0;
    } else if (firstFailure == null) {
      firstFailure =
          result
              .getThrowable()
              .map(it -> Verdict.ofFailure(test.getDisplayName(), it, running))
              .orElse(new Verdict(Cause.UNMET_EXPECTATION, "It failed."));
      SkipAfterFailure.happened = true;
      latest.ifPresent(onFirstFailure);
    }
  }
}
