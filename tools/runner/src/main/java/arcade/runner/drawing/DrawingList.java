package arcade.runner.drawing;

import arcade.headless.Drawing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PMatrix2D;
import processing.core.ProcessingInternals;

/**
 * Turns a frame's drawing calls into {@link DrawnArea}s in window pixels, for traces and checks.
 * Unless a method says otherwise, it takes a centre and a size from before the matrix is applied.
 */
final class DrawingList {
  /** A colour with this much alpha hides what is under it. */
  private static final int SOLID_ALPHA = 245;

  /** A letter's usual size, as a share of the text's. Real fonts differ between platforms. */
  private static final float LETTER_WIDTH = 0.5f;

  private static final float LETTER_HEIGHT = 0.65f;

  private record Box(float x, float y, float width, float height) {}

  private final PGraphics canvas;
  private final PMatrix2D matrix;
  private List<DrawnArea> areas = new ArrayList<>();
  private List<Drawing.Corner> corners = new ArrayList<>();

  /** The caller keeps the matrix equal to the canvas's. */
  DrawingList(PGraphics canvas, PMatrix2D matrix) {
    this.canvas = canvas;
    this.matrix = matrix;
  }

  /** A shape's colour: its fill, or its stroke if it has no fill. */
  static int shapeColor(PGraphics canvas) {
    return canvas.fill ? canvas.fillColor : canvas.strokeColor;
  }

  /** Returns what was drawn since the last call. */
  List<DrawnArea> take() {
    List<DrawnArea> taken = areas;
    areas = new ArrayList<>();
    return taken;
  }

  void background() {
    areas.add(new DrawnArea(null, 0, 0, canvas.width, canvas.height, 0xFF, true, null));
  }

  void image(String name, PImage picture, float x, float y, float w, float h) {
    Box box = transformed(x, y, w, h);
    int alpha = canvas.tint ? canvas.tintColor >>> 24 : 0xFF;
    Drawing image = new Drawing.Image(name, box.x, box.y, box.width, box.height);
    add(image, bounds(x, y, w, h), alpha, alpha, picture);
  }

  /** By its two ends. */
  void line(float x1, float y1, float x2, float y2) {
    Drawing.Corner from = transformed(x1, y1);
    Drawing.Corner to = transformed(x2, y2);
    Drawing line = new Drawing.Line(from.x(), from.y(), to.x(), to.y(), canvas.strokeColor);
    Box bounds = boundsWithStroke((x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1);
    add(line, bounds, canvas.strokeColor >>> 24, 0, null);
  }

  void ellipse(float x, float y, float w, float h) {
    Box box = transformed(x, y, w, h);
    Drawing shape =
        Math.abs(box.width - box.height) < 0.005f
            ? new Drawing.Circle(box.x, box.y, box.width, shapeColor(canvas))
            : new Drawing.Ellipse(box.x, box.y, box.width, box.height, shapeColor(canvas));
    addShape(shape, boundsWithStroke(x, y, w, h), true);
  }

  void arc(float x, float y, float w, float h) {
    Box box = transformed(x, y, w, h);
    Drawing arc = new Drawing.Arc(box.x, box.y, box.width, box.height, shapeColor(canvas));
    addShape(arc, boundsWithStroke(x, y, w, h), false);
  }

  void rect(float x, float y, float w, float h) {
    Box box = transformed(x, y, w, h);
    Drawing rect = new Drawing.Rect(box.x, box.y, box.width, box.height, shapeColor(canvas));
    addShape(rect, boundsWithStroke(x, y, w, h), true);
  }

  void corner(float x, float y) {
    corners.add(transformed(x, y));
  }

  /** A polygon of the corners since the last one, if there are any. */
  void polygon() {
    if (!corners.isEmpty()) {
      Drawing shape =
          new Drawing.Polygon(Collections.unmodifiableList(corners), shapeColor(canvas));
      addShape(shape, boundsOfCorners(), false);
      corners = new ArrayList<>();
    }
  }

  /** By the point on its baseline that it is aligned to. */
  void text(String text, float x, float y) {
    float w = text.length() * LETTER_WIDTH * canvas.textSize;
    float h = LETTER_HEIGHT * canvas.textSize;
    float shift = canvas.textAlign == PConstants.RIGHT ? -w / 2 : w / 2;
    Box bounds = bounds(canvas.textAlign == PConstants.CENTER ? x : x + shift, y - h / 2, w, h);
    Drawing.Corner at = transformed(x, y);
    Drawing line = new Drawing.Text(text, at.x(), at.y(), canvas.fillColor);
    add(line, bounds, canvas.fillColor >>> 24, 0, null);
  }

  private void addShape(Drawing shape, Box bounds, boolean canHide) {
    int fill = canvas.fill ? canvas.fillColor >>> 24 : 0;
    int stroke = canvas.stroke ? canvas.strokeColor >>> 24 : 0;
    add(shape, bounds, Math.max(fill, stroke), canHide ? fill : 0, null);
  }

  private void add(Drawing drawing, Box bounds, int alpha, int insideAlpha, PImage picture) {
    boolean fills =
        insideAlpha >= SOLID_ALPHA
            && matrix.m01 == 0
            && matrix.m10 == 0
            && ProcessingInternals.blendMode(canvas) == PConstants.BLEND;
    float left = bounds.x - bounds.width / 2;
    float top = bounds.y - bounds.height / 2;
    BooleanSupplier opaque = picture == null ? null : () -> isOpaque(picture);
    areas.add(
        new DrawnArea(
            drawing, left, top, left + bounds.width, top + bounds.height, alpha, fills, opaque));
  }

  /** A backdrop is opaque. A sprite has clear pixels, so it does not hide one that it crosses. */
  private static boolean isOpaque(PImage picture) {
    if (picture instanceof PGraphics || picture.pixels == null) {
      return false;
    }
    for (int i = 0; i < picture.pixels.length && picture.format != PConstants.RGB; i++) {
      if (picture.pixels[i] >>> 24 != 0xFF) {
        return false;
      }
    }
    return true;
  }

  /** The upright box in the window that holds a box which the matrix may have turned. */
  private Box bounds(float x, float y, float w, float h) {
    PMatrix2D m = matrix;
    return new Box(
        m.multX(x, y),
        m.multY(x, y),
        Math.abs(m.m00 * w) + Math.abs(m.m01 * h),
        Math.abs(m.m10 * w) + Math.abs(m.m11 * h));
  }

  private Box boundsWithStroke(float x, float y, float w, float h) {
    float weight = canvas.stroke ? Math.max(1, canvas.strokeWeight) : 0;
    return bounds(x, y, Math.abs(w) + weight, Math.abs(h) + weight);
  }

  private Box boundsOfCorners() {
    Extent all = new Extent();
    for (Drawing.Corner corner : corners) {
      all.include(corner.x(), corner.y());
    }
    return new Box(
        (all.left + all.right) / 2,
        (all.top + all.bottom) / 2,
        all.right - all.left + 1,
        all.bottom - all.top + 1);
  }

  private Drawing.Corner transformed(float x, float y) {
    return new Drawing.Corner(matrix.multX(x, y), matrix.multY(x, y));
  }

  /** The centre in the window, and the size along the box's own sides. */
  private Box transformed(float x, float y, float w, float h) {
    PMatrix2D m = matrix;
    float scaleX = (float) Math.sqrt(m.m00 * m.m00 + m.m10 * m.m10);
    float scaleY = (float) Math.sqrt(m.m01 * m.m01 + m.m11 * m.m11);
    return new Box(m.multX(x, y), m.multY(x, y), w * scaleX, h * scaleY);
  }
}
