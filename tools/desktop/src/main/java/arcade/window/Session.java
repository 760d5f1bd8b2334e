package arcade.window;

import arcade.inspect.Inspector;
import arcade.runner.Code;
import arcade.runner.Fault;
import arcade.runner.Game;
import arcade.runner.Input;
import arcade.runner.Patience;
import arcade.runner.Runner;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import processing.event.MouseEvent;

/** What a player does to a game over time: plays, pauses, rewinds and changes it. One thread's. */
final class Session {
  /** A loop is named long before this, and may go on in case it is only slow. */
  static final double PATIENT_SECONDS = 60;

  /** For a loop that stands between the player and something else. */
  static final double LAST_SECONDS = 0.3;

  /** While a game runs, the inspector follows it in steps of this many frames. */
  private static final int FRAMES_A_CARD = 6;

  private static final int NO_GOAL = -1;

  final Patience patience = new Patience(PATIENT_SECONDS, this::suspect);

  private final Function<Code, Runner> newPlay;
  private final Display display;
  private final News news;
  private Code code;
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

  private int moment;

  /** What the old code drew, from a reload until some new code has caught up without a fault. */
  private String oldPast;

  private boolean reloading;

  private String compileError = "";
  private long nextProgress;
  private volatile boolean stuck;

  /** The function makes a runner that has not started, whenever the game is to begin afresh. */
  Session(Code code, Function<Code, Runner> newPlay, Display display, Consumer<String> terminal) {
    this.code = code;
    this.newPlay = newPlay;
    this.display = display;
    news = new News(terminal);
  }

  /** Makes it open at the end of its recording, and never go beyond that. */
  Session onlyToWatch() {
    watching = true;
    return this;
  }

  boolean isWatching() {
    return watching;
  }

  Runner runner() {
    return runner;
  }

  /** Null until its first setup() has ended. */
  Game game() {
    return runner == null ? null : runner.game();
  }

  boolean isPlaying() {
    return !paused && !away && !isSeeking() && !game().isOver();
  }

  /** Does the game stand still? Any thread may ask. */
  boolean isResting() {
    return !wasPlaying;
  }

  boolean isSeeking() {
    return goal != NO_GOAL;
  }

  /** Has a loop been named that is still running? Any thread may ask. */
  boolean isStuck() {
    return stuck;
  }

  /** What a program that ends with the game on show exits with. */
  int exitCode() {
    return stuck || game() == null ? 1 : game().exitCode();
  }

  /** Starts the game afresh, and leaves it to {@link #show} it. */
  void start() {
    boolean again = runner != null;
    if (again) {
      runner.close();
    }
    paused = false;
    goal = NO_GOAL;
    moment = 0;
    oldPast = null;
    reloading = false;
    news.startAgain();
    if (inspector != null) {
      inspector = new Inspector();
    }
    runner = newPlay.apply(code).with(patience).withDigests();
    runner.start();
    if (watching && !again) {
      paused = true;
      moment = runner.length();
      goal = moment;
    }
  }

  void playFrame() {
    if (inspector != null && paused) {
      inspector.seeEarlier(game());
    } else if (inspector != null) {
      inspector.forgetEarlier();
    }
    if (!isAtTheEnd()) {
      runner.step();
    }
    paused |= isAtTheEnd();
    moment = game().frame();
    oldPast = null;
    news.frameHasPassed();
    show();
  }

  void input(Input input) {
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
  void open(long target) {
    if (inspector != null) {
      inspector.open(target);
      if (!isSeeking()) {
        showCard();
      }
    }
  }

  /** Uses an idle time, for as long as it is let, to get ready for what the player may ask. */
  void rest(IntPredicate carryOn) {
    if (inspector != null && lacksEarlier && game().frame() > 0) {
      Game earlier = runner.frameBefore(carryOn);
      lacksEarlier = earlier == null;
      if (earlier != null && Game.firstDifference(earlier.digests(), game().digests()) == 0) {
        inspector.seeEarlier(earlier);
        display.inspect(inspector.card());
      }
    }
    if (paused || game().isOver()) {
      runner.prepareToRewind(carryOn);
    }
  }

  void use(Tool tool) {
    int from = isSeeking() ? goal : game().frame();
    news.clear();
    switch (tool) {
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
  void seek(int frame) {
    paused = true;
    moment = Math.max(Math.min(frame, runner.length()), Math.min(1, runner.length()));
    goal = moment;
    tell();
  }

  void reload(Code changed) {
    code = changed;
    compileError = "";
    news.startAgain();
    oldPast = oldPast == null ? game().digests().toString() : oldPast;
    reloading = true;
    runner.reload(changed);
    if (inspector != null) {
      inspector.forgetEarlier();
    }
    goal = moment;
    tell();
  }

  void refuse(String error) {
    compileError = error;
    tell();
  }

  /** Works towards the goal, for as long as it is let. */
  void catchUp(IntPredicate carryOn) {
    IntPredicate reporting = frame -> showProgress(frame) && carryOn.test(frame);
    if (inspector != null && goal > 1) {
      if (!runner.seek(goal - 1, reporting)) {
        return;
      }
      inspector.seeEarlier(game());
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
  void show() {
    stuck = false;
    patience.set(PATIENT_SECONDS);
    display.show(game());
    tell();
    if (!isPlaying() || game().frame() % FRAMES_A_CARD == 0) {
      showCard();
    }
  }

  private void showCard() {
    if (inspector != null) {
      inspector.see(game());
      lacksEarlier = !inspector.knowsEarlier();
      display.inspect(inspector.card());
    }
  }

  private void pick(int x, int y) {
    if (!isSeeking() && (paused || game().isOver())) {
      inspector = inspector == null ? new Inspector() : inspector;
      inspector.see(game());
      inspector.pick(x, y);
      showCard();
    }
  }

  private void tell() {
    boolean playing = isPlaying();
    if (playing && !wasPlaying && !watching) {
      // The game has missed whatever the player did in the meantime.
      runner.letGo();
      runner.send(new Input.Focus(true));
    }
    wasPlaying = playing;
    game().setOnAir(playing);
    Fault fault = isSeeking() ? null : game().fault();
    String problem = fault == null ? "" : fault.getMessage();
    news.problem(problem);
    int frame = isSeeking() ? goal : game().frame();
    display.show(
        new Status(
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
          new Status(
              "Catching up: " + 100L * frame / goal + "%",
              compileError,
              goal,
              runner.length(),
              paused));
    }
    return true;
  }

  /** A frame has been given up on, which no guard could end. Any thread may say so. */
  void abandon(StackTraceElement[] calls) {
    stuck = true;
    news.stuckIn(calls);
  }

  /** Called from inside a frame, while the loop goes on. */
  private void suspect(Fault fault) {
    stuck = true;
    news.problem(fault.getMessage());
    display.show(
        new Status(
            "Mend the loop and save, or press ESC.",
            fault.getMessage(),
            fault.frame(),
            Math.max(fault.frame(), runner.length()),
            paused));
  }
}
