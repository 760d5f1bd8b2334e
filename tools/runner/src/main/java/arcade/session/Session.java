package arcade.session;

import arcade.inspect.Inspector;
import arcade.inspect.ObjectReader;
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

/** What a player does to a game over time: plays, pauses, rewinds and changes it. One thread's. */
public final class Session {
  /** While a game runs, the inspector follows it in steps of this many frames. */
  private static final int FRAMES_A_CARD = 6;

  private static final int NO_GOAL = -1;

  private final LoopTimeout loopTimeout;
  private final SessionPlatform platform;
  private final Function<GameCode, Runner> newPlay;
  private final Display display;
  private final SessionMessages news;
  private GameCode code;
  private Runner runner;
  private boolean paused;
  private boolean away;

  /** Does it only follow its recording, so that no input reaches the game? */
  private boolean watching;

  private volatile boolean wasPlaying = true;

  /** Null while it is put away. */
  private Inspector inspector;

  private boolean lacksEarlier;

  /** The frame to go to, and the one that the player last chose, which a crash may lie before. */
  private int goal = NO_GOAL;

  private int chosenFrame;

  /** What the old code drew, from a reload until some new code has caught up without a fault. */
  private String oldPast;

  private boolean reloading;

  private String compileError = "";
  private long nextProgress;
  private volatile boolean stuck;

  /** The function makes a runner that has not started, whenever the game is to begin afresh. */
  public Session(
      GameCode code,
      Function<GameCode, Runner> newPlay,
      SessionPlatform platform,
      Display display,
      Consumer<String> terminal) {
    this.code = code;
    this.newPlay = newPlay;
    this.display = display;
    this.platform = platform;
    news = new SessionMessages(platform, terminal);
    loopTimeout = new LoopTimeout(platform.loopTimeoutSeconds(), this::suspect);
  }

  /** Makes it open at the end of its recording, and never go beyond that. */
  public Session watchOnly() {
    watching = true;
    return this;
  }

  public boolean isWatching() {
    return watching;
  }

  public LoopTimeout loopTimeout() {
    return loopTimeout;
  }

  /** The frame that the player last chose, at which new code is shown. */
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
    return !paused && !away && !isSeeking() && !game().isOver();
  }

  /** Does the game stand still? Any thread may ask. */
  public boolean isIdle() {
    return !wasPlaying;
  }

  public boolean isSeeking() {
    return goal != NO_GOAL;
  }

  /** Has a loop been named that is still running? Any thread may ask. */
  public boolean isStuck() {
    return stuck;
  }

  /** What a program that ends with the game on show exits with. */
  public int exitCode() {
    return stuck || game() == null ? 1 : game().exitCode();
  }

  /** Starts the game afresh, and leaves it to {@link #show} it. */
  public void start() {
    boolean again = runner != null;
    if (again) {
      runner.close();
    }
    paused = false;
    goal = NO_GOAL;
    chosenFrame = 0;
    oldPast = null;
    reloading = false;
    news.startAgain();
    if (inspector != null) {
      inspector = new Inspector();
    }
    runner = newPlay.apply(code).with(loopTimeout).withDigests();
    runner.start();
    if (watching && !again) {
      paused = true;
      chosenFrame = runner.length();
      goal = chosenFrame;
    }
  }

  public void playFrame() {
    if (inspector != null && paused) {
      inspector.setPrevious(mirrorOf(game()));
    } else if (inspector != null) {
      inspector.clearPrevious();
    }
    if (!isAtTheEnd()) {
      runner.step();
    }
    paused |= isAtTheEnd();
    chosenFrame = game().frame();
    oldPast = null;
    news.frameHasPassed();
    show();
  }

  public void input(Input input) {
    if (isPlaying() && !watching) {
      runner.send(input);
    } else if (input instanceof Input.Mouse it && it.action() == MouseEvent.PRESS) {
      pick(it.x(), it.y());
    }
    if (input instanceof Input.Focus focus) {
      away = !focus.gained();
      tell();
      if (away && !isSeeking()) {
        showCard();
      }
    }
  }

  /** Follows a reference on the inspector's card. */
  public void open(long target) {
    if (inspector != null) {
      inspector.open(target);
      if (!isSeeking()) {
        showCard();
      }
    }
  }

  /** Uses an idle time, for as long as it is let, to get ready for what the player may ask. */
  public void useIdleTime(IntPredicate carryOn) {
    if (inspector != null && lacksEarlier && game().frame() > 0) {
      Game earlier = runner.frameBefore(carryOn);
      lacksEarlier = earlier == null;
      if (earlier != null && Game.firstDifference(earlier.digests(), game().digests()) == 0) {
        inspector.setPrevious(mirrorOf(earlier));
        display.inspect(inspector.card());
      }
    }
    if (paused || game().isOver()) {
      runner.prepareToRewind(carryOn);
    }
  }

  public void execute(SessionCommand command) {
    int from = isSeeking() ? goal : game().frame();
    news.clear();
    switch (command) {
      case RESTART -> start();
      case PAUSE -> {
        if (isAtTheEnd() && !isSeeking()) {
          start();
        } else {
          paused = !paused;
        }
      }
      case INSPECT -> {
        inspector = inspector == null ? new Inspector() : null;
        paused |= inspector != null;
        if (inspector == null) {
          display.inspect(null);
        }
      }
      case BACK -> seek(from - 1);
      case FORWARD -> {
        if (isSeeking() || game().isOver()) {
          seek(from + 1);
        } else {
          paused = true;
          tell();
          playFrame();
        }
      }
    }
    if (isSeeking()) {
      tell();
    } else {
      show();
    }
  }

  /** Pauses, and aims for a frame, to which {@link #catchUp} then goes. */
  public void seek(int frame) {
    returnTo(frame, true);
  }

  /** The same, for a session that takes over from another, which need not have been paused. */
  public void returnTo(int frame, boolean pausing) {
    paused = pausing;
    chosenFrame = Math.max(Math.min(frame, runner.length()), Math.min(1, runner.length()));
    goal = chosenFrame;
    tell();
  }

  public void reload(GameCode changed) {
    code = changed;
    compileError = "";
    news.startAgain();
    oldPast = oldPast == null ? game().digests().toString() : oldPast;
    reloading = true;
    runner.reload(changed);
    if (inspector != null) {
      inspector.clearPrevious();
    }
    goal = chosenFrame;
    tell();
  }

  public void showCompileError(String error) {
    compileError = error;
    tell();
  }

  /** Works towards the goal, for as long as it is let. */
  public void catchUp(IntPredicate carryOn) {
    IntPredicate reporting = frame -> showProgress(frame) && carryOn.test(frame);
    if (inspector != null && goal > 1) {
      if (!runner.seek(goal - 1, reporting)) {
        return;
      }
      inspector.setPrevious(mirrorOf(game()));
    }
    if (runner.seek(goal, reporting)) {
      goal = NO_GOAL;
      if (reloading && game().fault() == null) {
        news.reloaded(game().frame(), Game.firstDifference(oldPast, game().digests()));
        oldPast = null;
      }
      reloading = false;
      show();
    }
  }

  /** Shows the game, and says how things stand. */
  public void show() {
    stuck = false;
    loopTimeout.set(platform.loopTimeoutSeconds());
    display.show(game());
    tell();
    if (!isPlaying() || game().frame() % FRAMES_A_CARD == 0) {
      showCard();
    }
  }

  private ObjectReader mirrorOf(Game game) {
    return platform.objectReaders().apply(game);
  }

  private void showCard() {
    if (inspector != null) {
      inspector.update(mirrorOf(game()));
      lacksEarlier = !inspector.hasPrevious();
      display.inspect(inspector.card());
    }
  }

  private void pick(int x, int y) {
    if (!isSeeking() && (paused || game().isOver())) {
      inspector = inspector == null ? new Inspector() : inspector;
      inspector.update(mirrorOf(game()));
      inspector.pick(x, y);
      showCard();
    }
  }

  private void tell() {
    boolean playing = isPlaying();
    if (playing && !wasPlaying && !watching) {
      // The game has missed whatever the player did in the meantime.
      runner.releaseHeld();
      runner.send(new Input.Focus(true));
    }
    wasPlaying = playing;
    game().setRealTime(playing);
    Fault fault = isSeeking() ? null : game().fault();
    String problem = fault == null ? "" : fault.getMessage();
    news.problem(problem);
    int frame = isSeeking() ? goal : game().frame();
    display.show(
        new SessionStatus(
            newsNow(),
            compileError.isEmpty() ? problem : compileError,
            frame,
            runner.length(),
            paused));
  }

  private boolean isAtTheEnd() {
    return watching && game().frame() == runner.length();
  }

  private String newsNow() {
    if (watching) {
      return isAtTheEnd()
          ? "Here it failed. Click a thing, or go back."
          : "The check plays, and you watch.";
    } else if (!compileError.isEmpty()) {
      return "That did not compile. This is the old game.";
    }
    return isSeeking() ? news.latest() : news.about(game(), paused, away);
  }

  private boolean showProgress(int frame) {
    long now = System.nanoTime();
    if (frame > 10_000 && now > nextProgress) {
      nextProgress = now + 100_000_000;
      display.show(
          new SessionStatus(
              "Catching up: " + 100L * frame / goal + "%",
              compileError,
              goal,
              runner.length(),
              paused));
    }
    return true;
  }

  /** A frame has been given up on, which no guard could end. Any thread may say so. */
  public void abandon(StackTraceElement[] calls) {
    stuck = true;
    news.stuckIn(calls);
  }

  /** Called from inside a frame, while the loop goes on. */
  private void suspect(Fault fault) {
    stuck = true;
    news.problem(fault.getMessage());
    display.show(
        new SessionStatus(
            "Mend the loop and save, or press ESC.",
            fault.getMessage(),
            fault.frame(),
            Math.max(fault.frame(), runner.length()),
            paused));
  }
}
