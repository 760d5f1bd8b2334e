package arcade.web.runtime.canvas;

import arcade.runner.drawing.DrawingLog;
import arcade.web.runtime.MemoryLimit;
import java.util.List;
import processing.core.PImage;

/**
 * The main canvas in a page. It reports to the {@link DrawingLog} from the same methods as
 * DesktopCanvas, so that both give the same traces and digests.
 */
public final class PageCanvas extends CanvasRenderer {
  private final DrawingLog log;

  public PageCanvas(DrawingLog log) {
    this.log = log;
  }

  @Override
  public void endDraw() {
    MemoryLimit.endFrame();
  }

  @Override
  void replaceMatrix(double[] matrix) {
    super.replaceMatrix(matrix);
    log.matrixChanged();
  }

  @Override
  protected void backgroundImpl() {
    if (log.background(backgroundColor, backgroundAlpha || !clipped)) {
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
  void drawShape(List<List<float[]>> outlines, boolean closed) {
    if (log.wantsPath()) {
      for (List<float[]> outline : outlines) {
        for (float[] segment : outline) {
          log.pathSegment(segment, segment.length);
        }
      }
    }
    if (log.polygon()) {
      super.drawShape(outlines, closed);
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

  @Override
  public void updatePixels(int x, int y, int wide, int high) {
    log.pixelsUpdated();
    super.updatePixels(x, y, wide, high);
  }
}
