package arcade.check;

import arcade.check.Dice.Die;
import arcade.headless.Key;
import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.Platform;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.fault.Fault;
import arcade.runner.input.Input;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One play of game.Sketch with no window. Keys and clicks take effect in the next frame.
 *
 * <pre>{@code
 * Play game = new Play(42);
 * game.tap(Key.SPACE);
 * Screen screen = game.until(2000, "a UFO", it -> it.has("ufo"));
 * }</pre>
 */
public class Play {
  private static final Platform PLATFORM = CheckEnvironment.platform();

  private static final String NO_SKETCH =
      "Expected a public class Sketch in the package game, but found none.";

  /** Rolls near 0.5. The later ones are for a game in which the first sets off something rare. */
  private static final double[] CALM_ROLLS = {0.5, 0.499, 0.506, 0.485, 0.525};

  private static volatile Moment latest;
  private static volatile Consumer<List<String>> startListener = words -> {};
  private static volatile Runnable frameListener = () -> {};

  /** A play as it stands. */
  public record Moment(Runner runner, List<String> words) {
    /** Without a last frame that never ended. Empty if that leaves no frame. */
    public Optional<Recording> toWatch() {
      Recording all = runner.recording();
      Fault fault = runner.game().fault();
      int last = all.frames() - (fault != null && fault.kind() == Fault.Kind.STUCK ? 1 : 0);
      List<Recording.Event> events =
          all.events().stream().filter(it -> it.frame() <= last).toList();
      return Optional.of(new Recording(all.seed(), all.setting(), last, events))
          .filter(it -> last > 0);
    }
  }

  private final Dice dice = new Dice(PLATFORM::callers);
  private final long seed;
  private Moment moment;
  private Runner runner;
  private Screen screen = new Screen(List.of());

  /** Starts the game, up to the end of its setup(). The words become its {@code args}. */
  public Play(long seed, String... words) {
    this.seed = seed;
    begin(List.of(words));
  }

  private void begin(List<String> words) {
    startListener.accept(words);
    Recording blank = new Recording(seed, Recording.Setting.USUAL);
    GameCode code = PLATFORM.gameUnderCheck();
    Expect.expect(code.mains().isEmpty(), NO_SKETCH);
    runner = new Runner(code, blank, words);
    if (!CheckEnvironment.paintsLazily()) {
      runner.withoutPictures();
    }
    moment = new Moment(runner.withDrawings().withDice(dice::roll).start(), words);
    latest = moment;

    failIfCrashed();
  }

  /** A console program starts. That is progress, and leaves no play to watch. */
  static void noteStartWithoutFrames(List<String> words) {
    latest = null;
    startListener.accept(words);
    frameListener.run();
  }

  /** Takes the play that was last started or stepped, which is the one that a failure is about. */
  public static Optional<Moment> takeLatest() {
    Optional<Moment> taken = Optional.ofNullable(latest);
    latest = null;
    return taken;
  }

  /** Passes on each play's words as it starts, while any files that they name are still there. */
  public static void tellOfStarts(Consumer<List<String>> listener) {
    startListener = listener;
  }

  /** Are these words in a class of the game, such as "Collisions", as a name or in a string? */
  public static boolean classMentions(String name, String words) {
    byte[] file = PLATFORM.classFile("game/" + name);
    return file != null && new String(file, StandardCharsets.ISO_8859_1).contains(words);
  }

  /** Calls back after each frame of any play, which shows that no game is stuck. */
  public static void tellOfFrames(Runnable listener) {
    frameListener = listener;
  }

  /** The place in the game's own code that is nearest to the top of a stack, or nothing. */
  public static String placeIn(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .filter(call -> call.getClassName().startsWith("game."))
        .filter(call -> !"Pictures.java".equals(call.getFileName()))
        .findFirst()
        .map(call -> " at " + call.getFileName() + ":" + call.getLineNumber())
        .orElse("");
  }

  /** The dice behind all of the game's chance. */
  public final Dice dice() {
    return dice;
  }

  /**
   * Plays a game's first two frames, with steady dice under which nothing rare comes. If things
   * pour in, as they do for {@code (int) random(200) == 100}, it starts again with another roll.
   */
  public final void calmDown() {
    for (double roll : CALM_ROLLS) {
      dice.always(roll);
      if (step().drawn().drawings().size() >= step().drawn().drawings().size()) {
        return;
      }
      runner.close();
      begin(moment.words());
    }
    dice.always(CALM_ROLLS[0]);
    step(2);
  }

  /** Presses a key and keeps it down. */
  public final void hold(Key key) {
    runner.send(new Input.Down(key));
  }

  /** Lets a key go. */
  public final void release(Key key) {
    runner.send(new Input.Up(key));
  }

  /** Presses a key, plays one frame, and lets it go. */
  public final Screen tap(Key key) {
    hold(key);
    step();
    release(key);
    return screen;
  }

  /** Clicks, and plays one frame. */
  public final Screen click(int x, int y) {
    runner.send(new Input.Click(x, y));
    return step();
  }

  /** Plays one frame. */
  public final Screen step() {
    latest = moment;
    dice.beginFrame();
    runner.step();
    failIfCrashed();
    Game game = runner.game();
    screen = new Screen(new Visibility(game.drawnAreas(), game.width(), game.height()));
    frameListener.run();
    Expect.expect(
        !game.isOver(),
        "Expected the game to go on, but it quit in frame %,d. Does it call exit or System.exit?",
        frame());
    return screen;
  }

  /** Plays some frames, and returns the last. */
  public final Screen step(int frames) {
    for (int i = 0; i < frames; i++) {
      step();
    }
    return screen;
  }

  /** Plays one frame, and returns the dice that it rolled. They are the same in every play. */
  public final List<Die> stepAndListDice() {
    return dice.watch(Map.of(), this::step);
  }

  /** Plays one frame, in which one die gives this roll. */
  public final Screen stepWith(Die die, double roll) {
    dice.watch(die == null ? Map.of() : Map.of(die, roll), this::step);
    return screen;
  }

  /**
   * Plays one frame with these rolls, and another for all other dice. Unless none is given, it
   * returns the dice that were rolled.
   */
  final List<Die> stepWith(Map<Die, Double> rolls, double others) {
    double usual = dice.steady();
    dice.always(others);
    List<Die> rolled = List.of();
    if (rolls.isEmpty()) {
      step();
    } else {
      rolled = dice.watch(rolls, this::step);
    }
    dice.always(usual);
    return rolled;
  }

  /** Plays until the screen shows something, for at most so many frames. Did it show? */
  public final boolean within(int frames, Predicate<Screen> shows) {
    for (int i = 0; i < frames && !shows.test(screen); i++) {
      step();
    }
    return shows.test(screen);
  }

  /** The same, but fails with "Expected WHAT within 2,000 frames, but that did not happen." */
  public final Screen until(int frames, String what, Predicate<Screen> shows) {
    Expect.expect(
        within(frames, shows),
        "Expected %s within %,d frames, but that did not happen.",
        what,
        frames);
    return screen;
  }

  /** What the last frame shows. */
  public final Screen screen() {
    return screen;
  }

  /** How many frames have been played. */
  public final int frame() {
    return runner.game().frame();
  }

  /** The colour of one pixel now, as 0xAARRGGBB. Slow: it paints the frame. */
  public final int pixel(int x, int y) {
    return runner.pixel(x, y);
  }

  private void failIfCrashed() {
    Fault fault = runner.game().fault();
    if (fault != null && fault.getCause() instanceof ReflectiveOperationException) {
      throw Expect.failure(NO_SKETCH);
    } else if (fault != null) {
      throw new Failure(fault);
    }
  }
}
