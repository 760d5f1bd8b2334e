package arcade.page;

import arcade.runner.Code;
import arcade.runner.Host;
import arcade.runner.LocalGame;
import arcade.runner.Notes;
import arcade.runner.Patience;
import arcade.runner.Recording;
import arcade.runner.Stage;
import arcade.runner.World;
import arcade.runner.hooks.Link;
import java.util.Arrays;
import java.util.List;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PImage;

/** The one life that a game has in each run of its script. */
public final class PageHost implements Host, Code {
  private long waited;

  /** Gives a picture the size and the pixels of a pen's canvas. */
  public static void copy(Pen from, PImage into) {
    into.init(from.getWidth(), from.getHeight(), PConstants.RGB);
    from.read(into.pixels, 0, into.width, 0, 0, into.width, into.height);
    into.checkAlpha();
  }

  /** Called by the game's code, where it sets a field that the player's buttons follow. */
  public static void switched(boolean on, String name) {
    Page.get().switched(name, on);
  }

  /** The linker writes this method's body. */
  private static native PApplet make(String className);

  @Override
  public LocalGame newGame(Recording start, Patience patience, List<String> words) {
    if (Link.world != null) {
      throw new IllegalStateException("Run the script again for new static fields.");
    }
    return new LocalGame(this, this, start, patience, words);
  }

  @Override
  public boolean readsPixels() {
    return true;
  }

  @Override
  public PApplet makeSketch(World world) {
    Link.world = world;
    return make(Page.get().getProgram());
  }

  @Override
  public PGraphics makeCanvas(Notes notes) {
    return new PageCanvas(notes);
  }

  @Override
  public PImage loadImage(PApplet sketch, String file, String extension) {
    if (sketch.createInputRaw(file) == null) {
      System.err.println("The file \"" + file + "\" is missing.");
      return null;
    }
    PImage picture = new PImage();
    picture.parent = sketch;
    Pen pen = Page.get().picture(file);
    if (pen == null) {
      System.err.println("The file " + file + " contains bad image data, or may not be an image.");
      picture.width = -1;
      picture.height = -1;
    } else {
      copy(pen, picture);
    }
    return picture;
  }

  @Override
  public List<String> filesAround() {
    return Arrays.asList(Page.get().fileNames());
  }

  /** It is asked only while a loop makes a frame slow. */
  @Override
  public long workNanos() {
    Calls.report();
    return System.nanoTime();
  }

  /** A page cannot stand still, so the next frame comes later instead. */
  @Override
  public void waitFor(long nanos) {
    waited += nanos;
  }

  /** The game that the page asks for, which has yet to be played. */
  static Recording blank(Page page) {
    return new Recording(Long.parseLong(page.getSeed()), Inputs.settingOf(page.getSetting()));
  }

  /** Such as PConstants.HAND, or -1 while it is hidden. */
  static int pointerOf(LocalGame game) {
    Stage.Pointer pointer = game.stage() == null ? null : game.stage().pointer();
    return pointer == null ? -1 : pointer.kind();
  }

  /** How long the last frame lasts, in milliseconds. */
  double periodOf(LocalGame game) {
    return Math.max(game.clock().framePeriod(), waited) / 1e6;
  }

  void beginFrame() {
    Memory.beginFrame();
    waited = 0;
  }
}
