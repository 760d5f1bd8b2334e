package arcade.workbench.checks;

import arcade.check.ConsolePlay;
import arcade.check.Play;
import arcade.checks.CheckLimits;
import arcade.checks.OutputTail;
import arcade.checks.TestFailure;
import arcade.checks.Verdict.Cause;
import arcade.runner.GameCode;
import arcade.runner.GameContext;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.fault.GameAbort;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.hooks.CurrentGame;
import arcade.web.runtime.CallStack;
import arcade.web.runtime.PageHost;
import arcade.web.runtime.TestCalls;
import arcade.workbench.session.PlayData;
import arcade.workbench.session.RemoteGameAdapter;
import arcade.workbench.session.RemoteGameCode;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.opentest4j.TestAbortedException;

/**
 * Runs one class's tests in a worker as JUnit would, and tells the page how each went. It is linked
 * again for each press of Test, so all that concerns a game is reached only from {@link #game}.
 */
public abstract class PageTestRunner {
  private static final double SECONDS_A_LOOP = 3;
  private static final TestFailure NO_FAILURE = new TestFailure(Cause.NONE, "", List.of());

  private static PageTestRunner running;

  /** A Supplier's result would be cast, which TeaVM cannot do to a class that no script defines. */
  private interface PlaySource {
    PlayData take();
  }

  final CheckWorker worker = CheckWorker.get();
  final String testClass = worker.getTestClass();
  private final boolean isOneVerdict;
  private OutputTail printed = new OutputTail();
  private int bytesPrinted;
  private PlaySource latestPlay = () -> null;
  private Runnable screenKeeper = () -> {};
  private Object instance;

  /** The id of the test that is running, or else the name of its class. */
  private String test;

  /** Where a long frame of the game is, as in Game.java:12; or nothing. */
  private String placeInGame = "";

  /**
   * If the class has one verdict, its first failure ends it, and its output is taken as a whole.
   */
  PageTestRunner(boolean isOneVerdict) {
    this.isOneVerdict = isOneVerdict;
  }

  /** The game that the tests play, which is in a script of its own. */
  public static GameCode game() {
    Play.tellOfFrames(running::onProgress);
    Play.tellOfStarts(words -> running.printed.playStarts());
    running.latestPlay = PageTestRunner::takeLatestPlay;
    return new RemoteGameCode(running.worker.getGameScript(), TempFiles::all);
  }

  /** The name is the test's display name. */
  abstract TestFailure describe(String name, Throwable thrown);

  /** For a test that is stuck, or prints too much. */
  abstract TestFailure describeStop(Cause cause, List<String> calls);

  /** A test begins, or else what its class does before or after all of them. */
  void onBegin(String id) {}

  /** A part of it has thrown this, or it has ended. It may be told of both. */
  void onOver(Throwable thrown) {}

  /** Has the page end this worker, with a failure of the test that is running. */
  final void stop(TestFailure failure) {
    report("STOPPED", failure, null);
  }

  /** The play since this was last asked, or null. */
  final PlayData takePlay() {
    return latestPlay.take();
  }

  final void run() {
    running = this;
    CallStack.keepNames();
    worker.listen(this::onPrint, this::onBusy);
    renewContext();
    begin(testClass);
    Throwable unready = attempt(testClass + TestCalls.BEFORE_ALL);
    for (String id : worker.getTests()) {
      begin(id);
      if (!end(unready == null ? runTest() : unready) && isOneVerdict) {
        return;
      }
    }
    begin(testClass);
    Throwable thrown = attempt(testClass + TestCalls.AFTER_ALL);
    if (thrown != null) {
      end(thrown);
    }
  }

  /** Returns the first thing that was thrown, or null. */
  private Throwable runTest() {
    Throwable thrown = attempt(testClass + TestCalls.CONSTRUCT);
    if (thrown != null) {
      return thrown;
    }
    thrown = attempt(testClass + TestCalls.BEFORE_EACH);
    thrown = thrown == null ? attempt(test) : thrown;
    Throwable afterwards = attempt(testClass + TestCalls.AFTER_EACH);
    return thrown == null ? afterwards : thrown;
  }

  private Throwable attempt(String step) {
    Throwable thrown = null;
    try {
      instance = TestCalls.call(step, instance, TempFiles::newFolder);
    } catch (Throwable problem) {
      thrown = problem;
      onOver(thrown);
    }
    try {
      CurrentGame.context.throwIfStopped();
      return thrown;
    } catch (GameAbort abort) { // It counts even if assertThrows has caught it.
      renewContext();
      return abort;
    }
  }

  /** The hooks of woven classes need one, and one that has been stopped stays so. */
  private void renewContext() {
    double seconds = isOneVerdict ? CheckLimits.SECONDS_A_FRAME : SECONDS_A_LOOP;
    CurrentGame.context =
        GameContext.withoutFrames(new PageHost(), new LoopTimeout(seconds, early -> {}));
    CurrentGame.context.beginFrame();
  }

  private void begin(String id) {
    test = id;
    onBegin(id);
    Play.takeLatest();
    ConsolePlay.takeLatest();
    onProgress();
    report("RUNNING", describeStop(Cause.STUCK, List.of()), null);
  }

  /** Returns whether the test has passed. */
  private boolean end(Throwable thrown) {
    onOver(thrown);
    if (thrown == null) {
      report("PASSED", NO_FAILURE, null);
    } else if (thrown instanceof TestAbortedException && !isOneVerdict) {
      report("SKIPPED", new TestFailure(Cause.NONE, "" + thrown.getMessage(), List.of()), null);
    } else {
      report("FAILED", describe(worker.nameOf(test), thrown), takePlay());
      screenKeeper.run();
    }
    if (!isOneVerdict) {
      printed = new OutputTail();
      bytesPrinted = 0;
    }
    return thrown == null;
  }

  private void onPrint(String text) {
    for (byte next : text.getBytes(StandardCharsets.UTF_8)) {
      printed.add(next);
      if (bytesPrinted++ == CheckLimits.MOST_OUTPUT) {
        placeInGame = worker.placeOfPrinting();
        stop(describeStop(Cause.TOO_MUCH_OUTPUT, calls()));
      }
    }
  }

  /** A test begins or a frame has ended, so a loop that plays frames is not taken for endless. */
  private void onProgress() {
    placeInGame = "";
    CurrentGame.context.loops.forgetTimeSpent();
    worker.noteProgress();
    reportIfDue();
  }

  private void onBusy(String place) {
    placeInGame = place;
    reportIfDue();
  }

  /** A stuck worker cannot report, so the page is sent that failure in advance. */
  private void reportIfDue() {
    if (worker.isReportDue()) {
      report("RUNNING", describeStop(Cause.STUCK, calls()), null);
    }
  }

  private List<String> calls() {
    List<String> calls = TestFailure.callsIn(CallStack.stack());
    if (!placeInGame.isEmpty()) {
      calls.add(0, placeInGame);
    }
    return calls;
  }

  private void report(String state, TestFailure failure, PlayData play) {
    List<String> lines = state.equals("RUNNING") ? printed.wholeLines() : printed.lines();
    worker.report(
        state,
        test,
        failure.cause().name(),
        new String[] {failure.message(), failure.expected(), failure.actual()},
        failure.calls().toArray(new String[0]),
        lines.toArray(new String[0]),
        play);
  }

  /** Null if there is none to watch. */
  private static PlayData takeLatestPlay() {
    Optional<ConsolePlay.Run> run = ConsolePlay.takeLatest();
    if (run.isPresent()) {
      return PlayData.of(run.get().recording(), run.get().words(), TempFiles.all());
    }
    Optional<Play.Moment> play = Play.takeLatest();
    if (play.isPresent() && running.worker.wantsScreens()) {
      running.screenKeeper = () -> keepScreen(play.get().runner());
    }
    Optional<Recording> seen = play.flatMap(Play.Moment::toWatch);
    return seen.isEmpty() ? null : PlayData.of(seen.get(), play.get().words(), TempFiles.all());
  }

  /** A check paints nothing, so the play is played again. */
  private static void keepScreen(Runner runner) {
    int frame = runner.game().frame();
    IntPredicate carryOn =
        reached -> {
          running.onProgress();
          return true;
        };
    if (frame > 0 && runner.seek(frame, carryOn)) {
      running.worker.keepScreen(((RemoteGameAdapter) runner.game()).host);
    }
  }
}
