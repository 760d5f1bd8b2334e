package arcade.web.runtime;

import arcade.help.ProblemReport;
import arcade.runner.GameCode;
import arcade.runner.GameContext;
import arcade.runner.Host;
import arcade.runner.LocalGame;
import arcade.runner.Recording;
import arcade.runner.drawing.DrawingLog;
import arcade.runner.fault.Fault;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.hooks.CurrentGame;
import arcade.web.runtime.canvas.Canvas2d;
import arcade.web.runtime.canvas.PageCanvas;
import java.util.Arrays;
import java.util.List;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PImage;

/** The runner's host for the one game that each run of a script holds. */
public final class PageHost implements Host, GameCode {
  private long waited;

  /** Gives a picture the size and the pixels of a canvas. */
  public static void copy(Canvas2d from, PImage into) {
    into.init(from.getWidth(), from.getHeight(), PConstants.RGB);
    from.getImages().read(into.pixels, 0, into.width, 0, 0, into.width, into.height);
    into.checkAlpha();
  }

  /** A new canvas that holds a picture at another size. */
  public static Canvas2d scaled(PImage picture, int across, int down, boolean smooth) {
    Canvas2d canvas = ScriptHost.get().newCanvas(across, down, smooth, false);
    canvas
        .getImages()
        .usePixels(picture.pixels, picture.width, picture.height, picture.format, true, -1);
    canvas.getImages().draw(0, 0, picture.width, picture.height, 0, 0, across, down);
    return canvas;
  }

  /** Called by the game's code, where it sets a field that the player's buttons follow. */
  public static void switched(boolean on, String name) {
    ScriptHost.get().switched(name, on);
  }

  /** The seed and the setting that the script's host has for its game. */
  static Recording startOfPlay() {
    ScriptHost page = ScriptHost.get();
    return new Recording(Long.parseLong(page.getSeed()), InputCodec.settingOf(page.getSetting()));
  }

  /** Passes a fault to another script, unless it is null. */
  static void describe(Fault fault, RemoteGame.FaultListener to) {
    if (fault != null) {
      for (ProblemReport.Part it : fault.report().parts()) {
        to.part(it.role().name(), it.text());
      }
      Throwable cause = fault.getCause();
      for (StackTraceElement it : (cause == null ? fault : cause).getStackTrace()) {
        to.call(it.getClassName(), it.getMethodName(), it.getFileName(), it.getLineNumber());
      }
      to.fault(fault.kind().name(), cause == null ? null : cause.toString());
    }
  }

  /** The translator writes this method's body. */
  private static native PApplet make(String className);

  /** The translator writes this body too, for a console program. */
  private static native void callMain(String className, String[] args);

  @Override
  public LocalGame newGame(Recording start, LoopTimeout loopTimeout, List<String> args) {
    if (CurrentGame.context != null) {
      throw new IllegalStateException("Run the script again for new static fields.");
    }
    return new LocalGame(this, this, start, loopTimeout, args);
  }

  @Override
  public boolean readsPixels() {
    return true;
  }

  @Override
  public PApplet makeSketch(GameContext context) {
    CurrentGame.context = context;
    PApplet sketch = make(ScriptHost.get().getProgram());
    sketch.sketchPath(); // As in Processing, this lets it load files from now on.
    return sketch;
  }

  @Override
  public void runMain(GameContext context) {
    CurrentGame.context = context;
    callMain(ScriptHost.get().getProgram(), context.args.toArray(new String[0]));
  }

  @Override
  public PGraphics makeCanvas(DrawingLog log) {
    return new PageCanvas(log);
  }

  @Override
  public PImage decodePicture(String file, byte[] bytes) {
    Canvas2d decoded = ScriptHost.get().picture(file);
    if (decoded == null) {
      return null;
    }
    PImage picture = new PImage();
    copy(decoded, picture);
    return picture;
  }

  @Override
  public List<String> nearbyFiles() {
    return Arrays.asList(ScriptHost.get().fileNames());
  }

  /** Only a slow loop asks for this, so it is the moment to say where the game is. */
  @Override
  public long workNanos() {
    CallStack.report();
    return (long) (ScriptHost.get().workMillis() * 1e6);
  }

  /** A page cannot stand still, so the next frame comes later instead. */
  @Override
  public void waitFor(long nanos) {
    waited += nanos;
  }

  /** How long the last frame lasts, in milliseconds. */
  double periodOf(LocalGame game) {
    return Math.max(game.clock().framePeriod(), waited) / 1e6;
  }

  void beginFrame() {
    MemoryLimit.beginFrame();
    waited = 0;
  }
}
