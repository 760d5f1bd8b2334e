package arcade.checks.worker;

import arcade.checks.OutputTail;
import arcade.checks.TestFailure;
import arcade.checks.TestResult;
import arcade.checks.TestResult.Outcome;
import arcade.checks.Verdict.Cause;
import arcade.weaver.TestMethod;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Inside a worker, runs a student's own tests with Maven's settings, and writes their log. */
final class TestLogWriter extends OutputStream implements TestExecutionListener {
  private final TestLog log;
  private final Runnable onProgress;
  private final ObjectOutputStream file;

  /** The test that is running, and behind it those that it is part of. */
  private final Deque<TestIdentifier> running = new ArrayDeque<>();

  private String className;
  private OutputTail printed = new OutputTail();

  TestLogWriter(TestLog log, Runnable onProgress) throws IOException {
    this.log = log;
    this.onProgress = onProgress;
    file = new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(log.file())));
    file.flush();
  }

  void run(String testClass, ClassLoader loader) {
    className = testClass;
    PostDiscoveryFilter unsettled = test -> FilterResult.includedIf(!isSettled(test));
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(loader, testClass))
                .filters(unsettled)
                // A copy asks for a thread for each test, but the watchdog knows only this one.
                .configurationParameter(
                    Timeout.DEFAULT_TIMEOUT_THREAD_MODE_PROPERTY_NAME, "SAME_THREAD")
                .build(),
            this);
  }

  /** Notes where the running test is, as the worker is about to end. */
  synchronized void noteStop(StackTraceElement[] stack) {
    if (!running.isEmpty()) {
      add(false, Outcome.FAILED, new TestFailure(Cause.STUCK, "", TestFailure.callsIn(stack)));
    }
  }

  /** Takes what the tests print. */
  @Override
  public synchronized void write(int oneByte) {
    printed.add(oneByte);
  }

  @Override
  public synchronized void executionStarted(TestIdentifier test) {
    running.push(test);
    noteRunning();
  }

  @Override
  public synchronized void executionSkipped(TestIdentifier test, String reason) {
    running.push(test);
    add(true, Outcome.SKIPPED, new TestFailure(Cause.NONE, reason, List.of()));
    running.pop();
  }

  @Override
  public synchronized void executionFinished(TestIdentifier test, TestExecutionResult result) {
    Throwable thrown = result.getThrowable().orElse(null);
    if (result.getStatus() == TestExecutionResult.Status.FAILED) {
      add(true, Outcome.FAILED, TestFailure.of(thrown));
    } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
      add(true, Outcome.SKIPPED, new TestFailure(Cause.NONE, "" + thrown.getMessage(), List.of()));
    } else if (test.isTest()) {
      add(true, Outcome.PASSED, new TestFailure(Cause.NONE, "", List.of()));
    }
    running.pop();
    printed = new OutputTail();
    noteRunning();
  }

  private void noteRunning() {
    onProgress.run();
    noteStop(new StackTraceElement[0]);
  }

  private void add(boolean hasEnded, Outcome outcome, TestFailure failure) {
    TestIdentifier test = running.element();
    // One round of a repeated test has only its number or its values for a name.
    String name =
        running.stream()
            .takeWhile(it -> it == test || it.getSource().orElse(null) instanceof MethodSource)
            .map(TestIdentifier::getDisplayName)
            .reduce((inner, outer) -> outer + " " + inner)
            .orElseThrow();
    String id = idOf(test.getSource().orElse(null));
    try {
      TestResult result = new TestResult(className, id, name, outcome, failure, printed.lines());
      file.writeObject(new TestLog.Entry(hasEnded, result));
      file.reset();
      file.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean isSettled(TestDescriptor test) {
    return log.settled().contains(idOf(test.getSource().orElse(null)))
        || test.getParent().filter(this::isSettled).isPresent();
  }

  private String idOf(TestSource source) {
    if (source instanceof MethodSource method) {
      String types = method.getMethodParameterTypes().replaceAll("[\\w.$]*[.$]", "");
      return TestMethod.idOf(method.getClassName(), method.getMethodName(), types);
    }
    return source instanceof ClassSource type ? type.getClassName() : className;
  }
}
