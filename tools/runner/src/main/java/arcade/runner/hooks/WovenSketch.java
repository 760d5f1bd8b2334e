package arcade.runner.hooks;

import arcade.runner.FrameClock;
import arcade.runner.GameContext;
import arcade.runner.Replaces;
import processing.core.PApplet;
import processing.core.PImage;
import processing.core.ProcessingInternals;

/** What a sketch really extends. It only overrides: a new name could meet one of the game's. */
@Replaces(PApplet.class)
public class WovenSketch extends PApplet {
  @SuppressWarnings("this-escape") // The game's own field initialisers may call random().
  public WovenSketch() {
    ProcessingInternals.setRandom(this, new WovenRandom());
    super.noiseSeed(CurrentGame.context.randomSource.nextSeed());
  }

  @Override
  public int millis() {
    return (int) (CurrentGame.context.clock.nanos() / FrameClock.NANOS_PER_MILLI);
  }

  @Override
  public void delay(int millis) {
    ClockHooks.advance(millis);
  }

  /** Processing has just measured the real frame rate when it calls this before draw(). */
  @Override
  protected void handleMethods(String name, Object... values) {
    frameRate = CurrentGame.context.clock.rate();
    super.handleMethods(name, values);
  }

  /** A game has the same pixels on every screen. */
  @Override
  public void pixelDensity(int density) {}

  @Override
  public int displayDensity() {
    return 1;
  }

  @Override
  public int displayDensity(int display) {
    return 1;
  }

  @Override
  public PImage loadImage(String file, String extension) {
    if (surface == null) {
      throw new IllegalStateException(
          "loadImage was called before the sketch had started. Load the picture inside setup().");
    }
    byte[] bytes = loadBytes(file);
    if (bytes == null) {
      return null;
    }
    GameContext context = CurrentGame.context;
    String damage = context.fileLog.notePicture(file, extension, bytes);
    PImage picture = damage.isEmpty() ? context.host.decodePicture(file, bytes) : null;
    if (picture == null) {
      System.err.println(
          damage.isEmpty() ? "The file " + file + " contains bad image data." : damage);
      picture = unreadablePicture();
    }
    picture.parent = this;
    context.log.namePicture(picture, file);
    return picture;
  }

  /** The picture is there at once, and not after a number of frames that differs each time. */
  @Override
  public PImage requestImage(String file, String extension) {
    PImage picture = loadImage(file, extension);
    return picture == null ? unreadablePicture() : picture;
  }

  @Override
  public void exit() {
    finished = true;
    exitCalled = true;
  }

  @Override
  public void exitActual() {
    CurrentGame.context.exit(0);
  }

  private static PImage unreadablePicture() {
    PImage picture = new PImage();
    picture.width = -1;
    picture.height = -1;
    return picture;
  }
}
