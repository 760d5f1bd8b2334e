package arcade.desktop;

import arcade.runner.drawing.DrawingLog;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import processing.core.PImage;
import processing.core.PMatrix2D;

/**
 * The main canvas on a JVM. It reports each drawing call to the {@link DrawingLog}, and paints it
 * only if the log says so. PageCanvas overrides the same methods of a page's renderer.
 */
final class DesktopCanvas extends LazyCanvas {
  private static final AffineTransform IDENTITY = new AffineTransform();

  private final DrawingLog log;

  DesktopCanvas(DrawingLog log) {
    this.log = log;
    hints[DISABLE_ASYNC_SAVEFRAME] = true; // A game that is saving may be about to end.
  }

  /** A frame that is not painted can do without a new Graphics2D, which is slow to make. */
  @Override
  public void beginDraw() {
    if (log.isPainting() || width != parent.width || height != parent.height) {
      super.beginDraw();
    } else {
      if (g2.getClip() != null) {
        g2.setClip(null);
      }
      resetMatrix();
    }
  }

  /** Processing would also scale by the pixel density, which is slow, and always 1 here. */
  @Override
  public void resetMatrix() {
    g2.setTransform(IDENTITY);
    log.matrixChanged();
  }

  @Override
  public void translate(float x, float y) {
    super.translate(x, y);
    log.matrixChanged();
  }

  @Override
  public void rotate(float angle) {
    super.rotate(angle);
    log.matrixChanged();
  }

  @Override
  public void scale(float both) {
    super.scale(both);
    log.matrixChanged();
  }

  @Override
  public void scale(float across, float down) {
    super.scale(across, down);
    log.matrixChanged();
  }

  @Override
  public void shearX(float angle) {
    super.shearX(angle);
    log.matrixChanged();
  }

  @Override
  public void shearY(float angle) {
    super.shearY(angle);
    log.matrixChanged();
  }

  @Override
  public void applyMatrix(float a, float b, float c, float d, float e, float f) {
    super.applyMatrix(a, b, c, d, e, f);
    log.matrixChanged();
  }

  @Override
  public void setMatrix(PMatrix2D source) {
    super.setMatrix(source);
    log.matrixChanged();
  }

  @Override
  public void popMatrix() {
    super.popMatrix();
    log.matrixChanged();
  }

  @Override
  public void backgroundImpl() {
    if (log.background(backgroundColor, backgroundAlpha || g2.getClip() == null)) {
      super.backgroundImpl();
    }
  }

  @Override
  protected void backgroundImpl(PImage picture) {
    if (log.background(0, true)) {
      super.backgroundImpl(picture);
    }
  }

  @Override
  public void set(int x, int y, int color) {
    if (log.pixel(x, y, color)) {
      super.set(x, y, color);
    }
  }

  @Override
  protected void imageImpl(
      PImage picture, float x1, float y1, float x2, float y2, int u1, int v1, int u2, int v2) {
    if (log.image(picture, x1, y1, x2, y2)) {
      super.imageImpl(picture, x1, y1, x2, y2, u1, v1, u2, v2);
    }
  }

  @Override
  public void line(float x1, float y1, float x2, float y2) {
    if (log.line(x1, y1, x2, y2)) {
      super.line(x1, y1, x2, y2);
    }
  }

  @Override
  protected void ellipseImpl(float x, float y, float w, float h) {
    if (log.ellipse(x, y, w, h)) {
      super.ellipseImpl(x, y, w, h);
    }
  }

  @Override
  protected void arcImpl(float x, float y, float w, float h, float start, float stop, int mode) {
    if (log.arc(x, y, w, h, start, stop)) {
      super.arcImpl(x, y, w, h, start, stop, mode);
    }
  }

  @Override
  protected void rectImpl(float x1, float y1, float x2, float y2) {
    if (log.rect(x1, y1, x2, y2)) {
      super.rectImpl(x1, y1, x2, y2);
    }
  }

  @Override
  protected void rectImpl(
      float x1, float y1, float x2, float y2, float tl, float tr, float br, float bl) {
    log.roundedRect(x1, y1, x2, y2, () -> super.rectImpl(x1, y1, x2, y2, tl, tr, br, bl));
  }

  @Override
  protected void drawShape(Shape outline) {
    if (log.wantsPath() && outline instanceof Path2D) {
      logPath(outline);
    }
    if (log.polygon()) {
      super.drawShape(outline);
    }
  }

  @Override
  protected void textLineAlignImpl(char[] letters, int start, int stop, float x, float y) {
    if (log.text(letters, start, stop, x, y)) {
      super.textLineAlignImpl(letters, start, stop, x, y);
    }
  }

  @Override
  protected void textLineImpl(char[] letters, int start, int stop, float x, float y) {
    if (log.wantsBounds()) {
      log.textBounds(x, y, textWidthImpl(letters, start, stop));
    }
    super.textLineImpl(letters, start, stop, x, y);
  }

  private void logPath(Shape outline) {
    float[] points = new float[6];
    for (PathIterator path = outline.getPathIterator(null); !path.isDone(); path.next()) {
      switch (path.currentSegment(points)) {
        case PathIterator.SEG_CLOSE -> {}
        case PathIterator.SEG_QUADTO -> log.pathSegment(points, 4);
        case PathIterator.SEG_CUBICTO -> log.pathSegment(points, 6);
        default -> log.pathSegment(points, 2);
      }
    }
  }

  @Override
  public void updatePixels(int x, int y, int wide, int high) {
    log.pixelsUpdated();
    super.updatePixels(x, y, wide, high);
  }
}
