package arcade.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import processing.core.Hatch;
import processing.core.PApplet;
import processing.core.PConstants;

/** A game whose sketch is in this JVM, or in this script. */
public final class LocalGame extends Game {
  private static final int DIGEST_BASE = 36;
  private static final int RESERVE_BYTES = 1 << 20;

  /** Let go to make room for the report of a game that has filled the memory. */
  private static byte[] reserve;

  private final World world;
  private final long seed;
  private final StringBuilder digests = new StringBuilder();
  private PApplet sketch;
  private Stage stage;
  private Senses senses;
  private List<Patch> patches = new ArrayList<>();
  private Fault fault;

  private interface Work {
    void run() throws ReflectiveOperationException;
  }

  public LocalGame(Code code, Host host, Recording start, Patience patience, List<String> words) {
    super(code);
    world = new World(host, start, patience, words);
    seed = start.seed();
  }

  /** A game that is known to be one. */
  public static LocalGame of(Game game) {
    return (LocalGame) game;
  }

  /** Null if its constructor crashed. */
  public PApplet sketch() {
    return sketch;
  }

  /** What it has asked of its window. Null if its constructor crashed. */
  public Stage stage() {
    return stage;
  }

  public Host host() {
    return world.host;
  }

  public Trail trail() {
    return world.trail;
  }

  public FrameClock clock() {
    return world.clock;
  }

  @Override
  public int frame() {
    return world.frame;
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
  public List<Patch> patches() {
    return patches;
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
    return fault != null || wasCutShort() || sketch.finished;
  }

  @Override
  public boolean wasCutShort() {
    return fault == null && world.stopped() != null;
  }

  @Override
  public int exitCode() {
    return fault != null ? fault.exitCode() : wasCutShort() ? world.stopped().status : 0;
  }

  @Override
  public void setOnAir(boolean onAir) {
    world.host.setOnAir(onAir);
  }

  @Override
  protected void setCatchingUp(boolean catchingUp) {
    world.host.setCatchingUp(catchingUp);
  }

  @Override
  protected void setRepeating(boolean repeating) {
    world.host.setRepeating(repeating);
  }

  @Override
  public void start(boolean digesting) {
    world.notes.digesting = digesting;
    reserve = reserve == null ? new byte[RESERVE_BYTES] : reserve;
    guarded(
        () -> {
          sketch = world.host.makeSketch(world);
          stage = new Stage(sketch, world.clock);
          senses = new Senses(sketch, world);
          Hatch.setSurface(sketch, stage);
          sketch.args = world.words.isEmpty() ? null : world.words.toArray(new String[0]);
          sketch.focused = true;
          sketch.displayWidth = world.clock.setting.screenWidth();
          sketch.displayHeight = world.clock.setting.screenHeight();
          sketch.randomSeed(seed);
          Hatch.runSettings(sketch);
          openCanvas();
          sketch.handleDraw();
          world.notes.takePatches();
        });
  }

  @Override
  public boolean step(List<Input> inputs, IntToDoubleFunction dice, boolean paint, boolean list) {
    world.frame++;
    world.clock.nextFrame();
    world.chance.load(dice != null || inputs.isEmpty() ? dice : diceOf(inputs));
    Notes notes = world.notes;
    notes.painting = paint;
    notes.listing = list;
    notes.cleared = false;
    guarded(() -> playFrame(inputs));
    if (notes.digesting && fault == null) {
      int digest = (int) ((notes.digest ^ notes.digest >>> 32) & Integer.MAX_VALUE);
      digests.append(Character.forDigit(digest / DIGEST_BASE % DIGEST_BASE, DIGEST_BASE));
      digests.append(Character.forDigit(digest % DIGEST_BASE, DIGEST_BASE));
    }
    return notes.cleared;
  }

  @Override
  public void quit() {
    guarded(
        () -> {
          if (!sketch.finished) {
            sketch.exit();
          }
          sketch.dispose();
        });
  }

  @Override
  protected void close() {
    world.stop(new Stop(null, 0));
    world.host.close();
  }

  private static IntToDoubleFunction diceOf(List<Input> inputs) {
    Map<Integer, Double> rolls = Senses.rollsIn(inputs);
    return rolls.isEmpty() ? null : index -> rolls.getOrDefault(index, Chance.FAIR);
  }

  private void openCanvas() {
    if (!PConstants.JAVA2D.equals(sketch.sketchRenderer())) {
      throw new IllegalStateException(
          "Only Processing's usual renderer is here. Give size() just a width and a height.");
    }
    if (sketch.sketchFullScreen()) {
      sketch.setSize(sketch.displayWidth, sketch.displayHeight);
    }
    sketch.setSize(sketch.width, sketch.height);
    sketch.g = world.host.makeCanvas(world.notes);
    world.notes.watch(sketch.g);
    sketch.g.setParent(sketch);
    sketch.g.setPrimary(true);
    sketch.g.setSize(sketch.width, sketch.height);
  }

  private void playFrame(List<Input> inputs) {
    // A tap may be over within one frame, and should still be seen.
    boolean over = !inputs.isEmpty() && senses.deliver(inputs) && !sketch.mousePressed;
    sketch.mousePressed |= over;
    int count = sketch.frameCount;
    sketch.handleDraw();
    sketch.mousePressed &= !over;
    if (world.notes.listing && sketch.frameCount != count) {
      patches = world.notes.takePatches();
    }
  }

  private void guarded(Work work) {
    world.beginFrame();
    try {
      work.run();
    } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
      reserve = thrown instanceof OutOfMemoryError ? null : reserve;
      if (world.stopped() == null) {
        world.stop(new Stop(Fault.crash(thrown, world), 0));
      }
    }
    fault = world.stopped() == null ? null : world.stopped().fault;
  }
}
