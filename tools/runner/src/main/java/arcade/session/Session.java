package arcade.session;

import arcade.help.ProblemReport;
import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.Runner;
import arcade.runner.fault.Fault;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.input.Input;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import processing.event.MouseEvent;

/**
 * Plays, pauses, rewinds and reloads one game for a player. Use it from one thread, except where a
 * method says otherwise.
 */
public final class Session {
  /** While a game plays, the inspector's card is renewed once in this many frames. */
  private static final int FRAMES_PER_CARD = 6;

  private static final int NO_GOAL = -1;

  /** Plays a crashed game again. */
  public interface CrashValueFinder {
    /**
     * The sentence about its values, which may be empty. Null if {@code shouldContinue} broke off.
     */
    String find(Runner crashed, IntPredicate shouldContinue);
  }

  private final LoopTimeout loopTimeout;
  private final SessionPlatform platform;
  private final Function<GameCode, Runner> newRunner;
  private final Display display;
  private final SessionMessages messages;
  private final StatusReporter status;
  private final SessionInspector inspector;
  private CrashValueFinder crashValueFinder = (crashed, shouldContinue) -> "";
  private GameCode code;
  private Runner runner;
  private boolean paused;
  private boolean unfocused;
  private boolean watching;
  private volatile boolean wasPlaying = true;
  private volatile boolean stuck;

  /** The frame that a seek or a reload is replaying to. */
  private int goal = NO_GOAL;

  private int chosenFrame;

  /** The old code's digests, from a reload until some new code has caught up without a fault. */
  private String digestsBeforeReload;

  private boolean reloading;

  /**
   * {@code newRunner} makes a runner that has not started, for the first start and each restart.
   */
  public Session(
      GameCode code,
      Function<GameCode, Runner> newRunner,
      SessionPlatform platform,
      Display display,
      Consumer<String> terminal) {
    this.code = code;
    this.newRunner = newRunner;
    this.display = display;
    this.platform = platform;
    messages = new SessionMessages(platform, terminal);
    status = new StatusReporter(this, display, messages);
    inspector = new SessionInspector(platform.objectReaders(), display);
    loopTimeout = new LoopTimeout(platform.loopTimeoutSeconds(), this::onEndlessLoop);
  }

  /** Makes it open at the end of its recording, never go beyond that, and ignore input. */
  public Session watchOnly() {
    watching = true;
    return this;
  }

  /** Makes the session add the variables' values to a displayed crash, while it is idle. */
  public Session with(CrashValueFinder finder) {
    crashValueFinder = finder;
    return this;
  }

  public boolean isWatching() {
    return watching;
  }

  public LoopTimeout loopTimeout() {
    return loopTimeout;
  }

  /** The frame at which new code is shown. The game is at an earlier one if it crashed first. */
  public int chosenFrame() {
    return chosenFrame;
  }

  public Runner runner() {
    return runner;
  }

  /** Null until its first setup() has ended. */
  public Game game() {
    return runner == null ? null : runner.game();
  }

  public boolean isPlaying() {
    return !paused && !unfocused && !isSeeking() && !game().isOver();
  }

  /** Was the game standing still when its status was last shown? Any thread may ask. */
  public boolean isIdle() {
    return !wasPlaying;
  }

  public boolean isSeeking() {
    return goal != NO_GOAL;
  }

  /** Has a loop been reported as endless, and is it still running? Any thread may ask. */
  public boolean isStuck() {
    return stuck;
  }

  /** The process's exit code, if it ends now. */
  public int exitCode() {
    return stuck || game() == null ? 1 : game().exitCode();
  }

  /** Starts or restarts the game. Call {@link #show} next. */
  public void start() {
    boolean restart = runner != null;
    if (restart) {
      runner.close();
    }
    paused = false;
    goal = NO_GOAL;
    chosenFrame = 0;
    digestsBeforeReload = null;
    reloading = false;
    messages.startAgain();
    inspector.reset();
    runner = newRunner.apply(code).with(loopTimeout).withDigests();
    runner.start();
    if (watching && !restart) {
      paused = true;
      chosenFrame = runner.length();
      goal = chosenFrame;
    }
  }

  public void playFrame() {
    if (paused) {
      inspector.setPrevious(game());
    } else {
      inspector.clearPrevious();
    }
    if (!isAtEndOfWatchedPlay()) {
      runner.step();
    }
    paused |= isAtEndOfWatchedPlay();
    chosenFrame = game().frame();
    digestsBeforeReload = null;
    messages.frameHasPassed();
    show();
  }

  /** Goes to a playing game. A click on one that is paused or over goes to the inspector. */
  public void input(Input input) {
    if (isPlaying() && !watching) {
      runner.send(input);
    } else if (input instanceof Input.Mouse it && it.action() == MouseEvent.PRESS) {
      if (!isSeeking() && (paused || game().isOver())) {
        inspector.pick(game(), it.x(), it.y());
        inspector.showCard(game());
      }
    }
    if (input instanceof Input.Focus focus) {
      unfocused = !focus.gained();
      stateChanged();
      if (unfocused && !isSeeking()) {
        inspector.showCard(game());
      }
    }
  }

  /** Follows a reference on the inspector's card. */
  public void open(long target) {
    inspector.follow(target);
    if (!isSeeking()) {
      inspector.showCard(game());
    }
  }

  /**
   * Completes the inspector's card and prepares for rewinding, until {@code shouldContinue} is
   * false.
   */
  public void useIdleTime(IntPredicate shouldContinue) {
    if (game().fault() != null && !status.hasValuesOf(game().fault())) {
      String values = crashValueFinder.find(runner, shouldContinue);
      if (values != null && status.setValues(game().fault(), values)) {
        status.report(targetFrame(), unfocused);
      }
    }
    inspector.completeCard(runner, shouldContinue);
    if (paused || game().isOver()) {
      runner.prepareToRewind(shouldContinue);
    }
  }

  public void execute(SessionCommand command) {
    int from = targetFrame();
    messages.clear();
    switch (command) {
      case RESTART -> start();
      case PAUSE -> {
        if (isAtEndOfWatchedPlay() && !isSeeking()) {
          start();
        } else {
          paused = !paused;
        }
      }
      case INSPECT -> {
        inspector.toggle();
        paused |= inspector.isOpen();
      }
      case BACK -> seek(from - 1);
      case FORWARD -> {
        if (isSeeking() || game().isOver()) {
          seek(from + 1);
        } else {
          paused = true;
          stateChanged();
          playFrame();
        }
      }
    }
    if (isSeeking()) {
      stateChanged();
    } else {
      show();
    }
  }

  /** Pauses, and sets the frame to which {@link #catchUp} then replays. */
  public void seek(int frame) {
    returnTo(frame, true);
  }

  /** Like {@link #seek}, for a session that replaces another, which may not have been paused. */
  public void returnTo(int frame, boolean pausing) {
    paused = pausing;
    chosenFrame = Math.max(Math.min(frame, runner.length()), Math.min(1, runner.length()));
    goal = chosenFrame;
    stateChanged();
  }

  /** Takes new code, which {@link #catchUp} then replays to the chosen frame. */
  public void reload(GameCode changed) {
    code = changed;
    status.setCompileError(ProblemReport.NONE);
    messages.startAgain();
    if (digestsBeforeReload == null) {
      digestsBeforeReload = game().digests().toString();
    }
    reloading = true;
    runner.reload(changed);
    inspector.clearPrevious();
    goal = chosenFrame;
    stateChanged();
  }

  public void showCompileError(ProblemReport error) {
    status.setCompileError(error);
    stateChanged();
  }

  /** Replays towards the goal of a seek or a reload, until {@code shouldContinue} is false. */
  public void catchUp(IntPredicate shouldContinue) {
    IntPredicate reporting =
        frame -> {
          status.reportProgress(frame, goal);
          return shouldContinue.test(frame);
        };
    if (inspector.isOpen() && goal > 1) {
      if (!runner.seek(goal - 1, reporting)) {
        return;
      }
      inspector.setPrevious(game());
    }
    if (runner.seek(goal, reporting)) {
      goal = NO_GOAL;
      if (reloading && game().fault() == null) {
        int changedFrom = Game.firstDifference(digestsBeforeReload, game().digests());
        messages.reloaded(game().frame(), changedFrom);
        digestsBeforeReload = null;
      } else if (reloading) {
        messages.printOutput(game().unseenOutput());
      }
      reloading = false;
      show();
    }
  }

  /** Shows the game's picture, its status and the inspector's card. */
  public void show() {
    stuck = false;
    loopTimeout.set(platform.loopTimeoutSeconds());
    display.show(game());
    stateChanged();
    if (!isPlaying() || game().frame() % FRAMES_PER_CARD == 0) {
      inspector.showCard(game());
    }
  }

  /** Reports a frame that is blocked where no loop guard can end it. Any thread may call this. */
  public void abandon(StackTraceElement[] calls) {
    stuck = true;
    messages.stuckIn(calls);
  }

  boolean isPaused() {
    return paused;
  }

  boolean isAtEndOfWatchedPlay() {
    return watching && game().frame() == runner.length();
  }

  private int targetFrame() {
    return isSeeking() ? goal : game().frame();
  }

  /** Brings the game's sound, its held keys and the status into line with the session's state. */
  private void stateChanged() {
    boolean playing = isPlaying();
    if (playing && !wasPlaying && !watching) {
      // The game has missed any keys that were released while it stood still.
      runner.releaseHeld();
      runner.send(new Input.Focus(true));
    }
    wasPlaying = playing;
    game().setRealTime(playing);
    status.report(targetFrame(), unfocused);
  }

  private void onEndlessLoop(Fault fault) {
    stuck = true;
    status.reportEndlessLoop(fault);
  }
}
