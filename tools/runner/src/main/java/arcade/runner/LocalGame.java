package arcade.runner;

import arcade.runner.drawing.DrawingOwners;
import arcade.runner.drawing.DrawnArea;
import arcade.runner.fault.Fault;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.input.Input;
import arcade.runner.input.InputDispatcher;
import arcade.runner.random.RandomSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.ProcessingInternals;

/** A game whose sketch is in this JVM, or in this script. */
public final class LocalGame extends HostedGame {

  private final long seed;
  private final StringBuilder digests = new StringBuilder();
  private PApplet sketch;
  private OffscreenSurface surface;
  private InputDispatcher dispatcher;
  private List<DrawnArea> drawnAreas = new ArrayList<>();
  private Fault fault;

  public LocalGame(
      GameCode code, Host host, Recording start, LoopTimeout loopTimeout, List<String> args) {
    super(code, new GameContext(host, start, loopTimeout, args));
    seed = start.seed();
  }

  /** Casts a game that is known to be local. */
  public static LocalGame of(Game game) {
    return (LocalGame) game;
  }

  /** Null if its constructor crashed. */
  public PApplet sketch() {
    return sketch;
  }

  /** What it has asked of its window. Null if its constructor crashed. */
  public OffscreenSurface surface() {
    return surface;
  }

  public DrawingOwners owners() {
    return context.owners;
  }

  public FrameClock clock() {
    return context.clock;
  }

  @Override
  public int width() {
    return sketch == null ? 0 : sketch.width;
  }

  @Override
  public int height() {
    return sketch == null ? 0 : sketch.height;
  }

  @Override
  public int pixel(int x, int y) {
    return sketch.g.get(x, y);
  }

  @Override
  public List<DrawnArea> drawnAreas() {
    return drawnAreas;
  }

  @Override
  public CharSequence digests() {
    return digests;
  }

  @Override
  public Fault fault() {
    return fault;
  }

  @Override
  public boolean isOver() {
    return fault != null || wasCutShort() || sketch.finished && sketch.exitCalled();
  }

  @Override
  public String unseenOutput() {
    return context.host.unseenOutput();
  }

  @Override
  protected void setCatchingUp(boolean catchingUp) {
    context.host.setCatchingUp(catchingUp);
  }

  @Override
  public void start(boolean digesting) {
    runCatchingFaults(
        () -> {
          sketch = context.host.makeSketch(context);
          surface = new OffscreenSurface(sketch, context.clock);
          dispatcher = new InputDispatcher(sketch, context);
          ProcessingInternals.setSurface(sketch, surface);
          sketch.args = context.args.isEmpty() ? null : context.args.toArray(new String[0]);
          sketch.focused = true;
          sketch.displayWidth = context.clock.setting.screenWidth();
          sketch.displayHeight = context.clock.setting.screenHeight();
          sketch.randomSeed(seed);
          ProcessingInternals.runSettings(sketch);
          openCanvas(digesting);
          sketch.handleDraw();
          context.log.takeAreas();
        });
  }

  @Override
  public boolean step(List<Input> inputs, IntToDoubleFunction dice, boolean paint, boolean list) {
    context.frame++;
    context.clock.nextFrame();
    context.randomSource.load(dice != null || inputs.isEmpty() ? dice : diceOf(inputs));
    context.log.beginFrame(paint, list);
    runCatchingFaults(() -> playFrame(inputs, list));
    if (fault == null) {
      context.log.appendDigest(digests);
    }
    return context.log.wasCleared();
  }

  @Override
  public void quit() {
    runCatchingFaults(
        () -> {
          if (!sketch.exitCalled()) {
            sketch.exit();
          }
          sketch.dispose();
        });
  }

  private static IntToDoubleFunction diceOf(List<Input> inputs) {
    Map<Integer, Double> rolls = InputDispatcher.rollsIn(inputs);
    return rolls.isEmpty() ? null : index -> rolls.getOrDefault(index, RandomSource.FAIR);
  }

  private void openCanvas(boolean digesting) {
    String renderer = sketch.sketchRenderer();
    if (!PConstants.JAVA2D.equals(renderer) && !PConstants.P2D.equals(renderer)) {
      throw new IllegalStateException(
          "A game is drawn only in 2D. Give size() just a width and a height.");
    }
    if (sketch.sketchFullScreen()) {
      sketch.setSize(sketch.displayWidth, sketch.displayHeight);
    }
    sketch.setSize(sketch.width, sketch.height);
    sketch.g = context.host.makeCanvas(context.log);
    context.log.attach(sketch.g, digesting);
    sketch.g.setParent(sketch);
    sketch.g.setPrimary(true);
    sketch.g.setSize(sketch.width, sketch.height);
  }

  private void playFrame(List<Input> inputs, boolean list) {
    if (sketch.finished) {
      waitForEscape(inputs);
      return;
    }
    // A tap may be over within one frame, and draw() should still see mousePressed.
    boolean tapped = !inputs.isEmpty() && dispatcher.deliver(inputs) && !sketch.mousePressed;
    sketch.mousePressed |= tapped;
    int count = sketch.frameCount;
    sketch.handleDraw();
    sketch.mousePressed &= !tapped;
    if (list && sketch.frameCount != count) {
      drawnAreas = context.log.takeAreas();
    }
  }

  /**
   * A sketch with no draw() has finished. Processing leaves its picture up, and calls it no more.
   */
  private void waitForEscape(List<Input> inputs) {
    for (Input input : inputs) {
      if (input instanceof Input.Down down && down.code() == PConstants.ESC) {
        sketch.exit();
      }
    }
  }

  private void runCatchingFaults(GameContext.Work work) {
    context.runCatchingFaults(work);
    fault = context.stopped() == null ? null : context.stopped().fault;
  }
}
