package arcade.runner;

import arcade.runner.Recording.Event;
import arcade.runner.fault.Fault;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.input.Input;
import arcade.runner.input.InputQueue;
import arcade.runner.random.RandomSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/**
 * Plays a game. As far as its recording goes it plays that, and from there on it adds to it. A
 * crash ends the game and not the runner: ask {@link Game#fault}. Use it from one thread at a time.
 *
 * <pre>{@code
 * Runner runner = new Runner(code, recording, words).start();
 * runner.send(new Input.Down(Key.SPACE));
 * runner.step();
 * runner.reload(newCode);
 * runner.seek(1, frame -> true);
 * }</pre>
 */
public final class Runner {
  /**
   * A game cannot run backwards, so a step back uses up a spare: a second instance that was
   * replayed in idle time to {@link #SPARES_LEAD} frames before the present.
   */
  private static final int MOST_SPARES = 3;

  private static final int SPARES_LEAD = 600;
  private static final int FRAMES_PER_REPORT = 64;

  /** An endless loop that has been waited for once gets only this long when it is played again. */
  private static final double KNOWN_LOOP_SECONDS = 0.3;

  private final Recording start;
  private final List<String> args;
  private final List<Event> events;
  private final List<Game> spares = new ArrayList<>();
  private GameCode code;
  private Game game;
  private int length;

  /** Was the game on show made from code that has since been replaced? */
  private boolean stale;

  /** Null until the player plays on from the recording. */
  private InputQueue inputQueue;

  private LoopTimeout loopTimeout = new LoopTimeout();
  private IntToDoubleFunction dice;
  private boolean painting = true;
  private boolean listing;
  private boolean digesting;

  /** The {@code args} become the sketch's. */
  public Runner(GameCode code, Recording recording, List<String> args) {
    this.code = code;
    this.start = recording;
    this.args = args;
    events = new ArrayList<>(recording.events());
    length = recording.frames();
  }

  /** Keeps each frame's {@link Game#drawings}. Call this and the other options before start. */
  public Runner withDrawings() {
    listing = true;
    return this;
  }

  /** Keeps {@link Game#digests}. */
  public Runner withDigests() {
    digesting = true;
    return this;
  }

  /** Paints only if the game may read its own pixels, which is much faster. */
  public Runner withoutPictures() {
    painting = false;
    return this;
  }

  public Runner with(LoopTimeout chosen) {
    loopTimeout = chosen;
    return this;
  }

  /**
   * Lets a check choose each random number of a new frame: from 0 to under 1, or {@link
   * RandomSource#FAIR} to leave it to the seed. The choices are recorded.
   */
  public Runner withDice(DoubleSupplier loaded) {
    dice =
        index -> {
          double roll = loaded.getAsDouble();
          if (roll != RandomSource.FAIR) {
            events.add(new Event(length, new Input.Roll(index, roll)));
            game.nextEvent++;
          }
          return roll;
        };
    return this;
  }

  /** Runs the game to the end of its setup(). */
  public Runner start() {
    game = newGame(false);
    return this;
  }

  /** The same, but it prints nothing and changes no file. */
  public Runner startSilently() {
    game = newGame(true);
    return this;
  }

  /**
   * Plays on, silently and unpainted, to a recorded frame or until the game is over. Unlike {@link
   * #seek} it keeps the instance. It asks {@code shouldContinue} before each frame.
   */
  public void skipTo(int frame, IntPredicate shouldContinue) {
    game.setCatchingUp(true);
    while (game.frame() < Math.min(frame, length)
        && !game.isOver()
        && shouldContinue.test(game.frame())) {
      play(game, null, false, false);
    }
    game.setCatchingUp(false);
  }

  /** The current game. Seeking may put another instance in its place. */
  public Game game() {
    return game;
  }

  /** One pixel's colour now. A game that has gone unpainted is played again, and painted. */
  public int pixel(int x, int y) {
    if (!game.isFullyPainted()) {
      InputQueue waiting = inputQueue;
      seek(game.frame(), frame -> true);
      inputQueue = waiting;
      painting = true;
    }
    return game.pixel(x, y);
  }

  /** The last frame that has been recorded. It lies ahead after a rewind. */
  public int length() {
    return length;
  }

  /** All that has been recorded, with what lies ahead. It changes as the game goes on. */
  public List<Event> events() {
    return Collections.unmodifiableList(events);
  }

  /** The play up to the present frame. */
  public Recording recording() {
    return new Recording(
        start.seed(),
        start.setting(),
        game.frame(),
        events.subList(0, game.nextEvent),
        start.saved());
  }

  /** Makes an input take effect in the next frame, and so forgets any frames that lay ahead. */
  public void send(Input input) {
    playOnFromHere();
    inputQueue.send(input);
  }

  /** Releases every key and button that the game takes to be held, as send would. */
  public void releaseHeld() {
    playOnFromHere();
    inputQueue.releaseHeld();
  }

  /** Plays one frame, unless the game is over. */
  public void step() {
    if (game.isOver()) {
      return;
    }
    boolean isNew = game.frame() == length;
    if (isNew) {
      playOnFromHere();
      length++;
      for (Input input : inputQueue.take()) {
        events.add(new Event(length, input));
      }
    }
    game.setRepeating(!isNew);
    play(game, isNew ? dice : null, painting, listing);
  }

  /** Takes new code. The game on show stays until the next seek, which plays the past anew. */
  public void reload(GameCode changed) {
    code = changed;
    dropSpares(0);
    stale = true;
  }

  /**
   * Replays silently to a recorded frame, or until the game is over. It passes its progress to
   * {@code shouldContinue}, and breaks off if that is false. Then seek again before anything else.
   *
   * @return whether it arrived
   */
  public boolean seek(int frame, IntPredicate shouldContinue) {
    int goal = Math.max(0, Math.min(frame, length));
    boolean onward = !stale && goal >= game.frame();
    Game next = onward ? game : takeSpareBefore(goal);
    boolean arrived = catchUp(next, goal, goal, shouldContinue);
    if (arrived && !next.isFullyPainted()) {
      // The picture needs frames that went unpainted. Replay, painting from the last background.
      int paintFrom = next.lastCleared;
      boolean gotStuck = next.fault() != null && next.fault().kind() == Fault.Kind.STUCK;
      int stuckFrame = gotStuck ? next.frame() : -1;
      if (next != game) {
        next.close();
      }
      next = newGame(true);
      next.knownStuckFrame = stuckFrame;
      arrived = catchUp(next, goal, paintFrom, shouldContinue);
    }
    if (next != game && arrived) {
      game.close();
      game = next;
      stale = false;
    } else if (next != game) {
      spares.add(next);
    }
    inputQueue = null;
    return arrived;
  }

  /**
   * Prepares the spares that make the next steps back quick, until {@code shouldContinue} is false.
   */
  public void prepareToRewind(IntPredicate shouldContinue) {
    int place = game.frame() - SPARES_LEAD;
    dropSpares(game.frame() - 1);
    for (int i = 0; i < MOST_SPARES && place > 0 && shouldContinue.test(0); i++) {
      if (i == spares.size()) {
        spares.add(newGame(true));
      }
      catchUp(spares.get(i), place, Integer.MAX_VALUE, shouldContinue);
    }
  }

  /**
   * A spare that is one frame behind the game, or null if {@code shouldContinue} broke that off.
   */
  public Game frameBefore(IntPredicate shouldContinue) {
    Game spare = takeSpareBefore(game.frame());
    spares.add(spare);
    return catchUp(spare, game.frame() - 1, Integer.MAX_VALUE, shouldContinue) ? spare : null;
  }

  /** Lets the game know that its window is being closed. */
  public void quit() {
    if (game.fault() == null && !game.wasCutShort()) {
      game.setRepeating(false);
      game.quit();
    }
  }

  /** Discards the game, with its threads and its sounds. */
  public void close() {
    dropSpares(0);
    game.close();
  }

  private void playOnFromHere() {
    if (game.frame() < length || game.nextEvent < events.size()) {
      length = game.frame();
      events.subList(game.nextEvent, events.size()).clear();
      dropSpares(length);
      inputQueue = null;
    }
    if (inputQueue == null) {
      inputQueue = new InputQueue();
      for (Event event : events) {
        inputQueue.track(event.input());
      }
    }
  }

  private Game newGame(boolean silent) {
    Game fresh = code.newGame(start, loopTimeout, args);
    fresh.setCatchingUp(silent);
    fresh.start(digesting);
    fresh.setCatchingUp(false);
    return fresh;
  }

  private void play(Game played, IntToDoubleFunction loaded, boolean paint, boolean list) {
    List<Input> inputs = new ArrayList<>();
    while (played.nextEvent < events.size()
        && events.get(played.nextEvent).frame() <= played.frame() + 1) {
      inputs.add(events.get(played.nextEvent++).input());
    }
    boolean painted = paint || code.readsPixels();
    boolean willStick = played.frame() + 1 == played.knownStuckFrame;
    double seconds = loopTimeout.seconds();
    if (willStick) {
      loopTimeout.set(Math.min(seconds, KNOWN_LOOP_SECONDS));
    }
    boolean cleared = played.step(inputs, loaded, painted, list);
    if (willStick) {
      loopTimeout.set(seconds);
    }
    played.lastCleared = cleared ? played.frame() : played.lastCleared;
    played.lastUnpainted = painted ? played.lastUnpainted : played.frame();
  }

  /** A frame that follows a cleared one is left unpainted, in the hope that it too is covered. */
  private boolean catchUp(Game behind, int goal, int paintFrom, IntPredicate shouldContinue) {
    behind.setCatchingUp(true);
    boolean going = true;
    while (going && behind.frame() < goal && !behind.isOver()) {
      boolean likelyCovered = behind.frame() == behind.lastCleared || !behind.isFullyPainted();
      boolean paint = behind.frame() + 1 >= paintFrom || !likelyCovered || behind.frame() == 0;
      play(behind, null, paint, listing && paint);
      going = behind.frame() % FRAMES_PER_REPORT != 0 || shouldContinue.test(behind.frame());
    }
    behind.setCatchingUp(false);
    return behind.frame() >= goal || behind.isOver();
  }

  private Game takeSpareBefore(int goal) {
    Game best = null;
    for (Game spare : spares) {
      if (spare.frame() < goal && (best == null || spare.frame() > best.frame())) {
        best = spare;
      }
    }
    spares.remove(best);
    dropSpares(goal);
    return best == null ? newGame(true) : best;
  }

  private void dropSpares(int fromFrame) {
    for (Game spare : new ArrayList<>(spares)) {
      if (spare.frame() >= fromFrame) {
        spares.remove(spare);
        spare.close();
      }
    }
  }
}
