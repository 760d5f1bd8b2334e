package arcade.runner;

import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PImage;
import processing.core.PSurfaceNone;

/** Stands in for a sketch's window, and keeps what the sketch asked of it for a host to show. */
public final class OffscreenSurface extends PSurfaceNone {
  /**
   * The mouse pointer.
   *
   * @param kind such as {@code PConstants.HAND}; it counts only if there is no picture
   */
  public record Pointer(int kind, PImage picture, int hotX, int hotY) {}

  private final FrameClock clock;
  private String title;
  private Pointer pointer = new Pointer(PConstants.ARROW, null, 0, 0);
  private boolean pointerHidden;
  private boolean resizable;

  OffscreenSurface(PApplet sketch, FrameClock clock) {
    super(null);
    this.sketch = sketch;
    this.clock = clock;
  }

  /** Null if the sketch has chosen none. */
  public String title() {
    return title;
  }

  /** Null while it is hidden. */
  public Pointer pointer() {
    return pointerHidden ? null : pointer;
  }

  public boolean isResizable() {
    return resizable;
  }

  @Override
  public void setTitle(String title) {
    this.title = title;
  }

  @Override
  public void setResizable(boolean resizable) {
    this.resizable = resizable;
  }

  @Override
  public void setSize(int wide, int high) {
    sketch.setSize(Math.max(1, wide), Math.max(1, high));
    if (sketch.g != null) {
      sketch.g.setSize(sketch.width, sketch.height);
    }
  }

  @Override
  public void setFrameRate(float rate) {
    clock.setRate(rate);
  }

  @Override
  public void setCursor(int kind) {
    pointer = new Pointer(kind, null, 0, 0);
    pointerHidden = false;
  }

  @Override
  public void setCursor(PImage picture, int hotX, int hotY) {
    int x = Math.max(0, Math.min(hotX, picture.width - 1));
    int y = Math.max(0, Math.min(hotY, picture.height - 1));
    pointer = new Pointer(PConstants.ARROW, picture.width > 0 ? picture : null, x, y);
    pointerHidden = false;
  }

  @Override
  public void showCursor() {
    pointerHidden = false;
  }

  @Override
  public void hideCursor() {
    pointerHidden = true;
  }

  /** Lets dispose() go on to the methods that were registered for it. */
  @Override
  public boolean stopThread() {
    return true;
  }
}
