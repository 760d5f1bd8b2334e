package arcade.runner.drawing;

import arcade.headless.Drawing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PMatrix2D;
import processing.core.ProcessingInternals;

/**
 * What a canvas has drawn: as a list of {@link Drawing}s, and as a digest by which two plays are
 * compared. A renderer calls a method here for each thing, and paints it only if that answers true.
 */
public final class DrawingLog {
  /** Ink with this much alpha hides what is under it. */
  private static final int SOLID = 245;

  /** A letter's usual width and height, in parts of the text's size. No font is asked. */
  private static final float LETTER_WIDTH = 0.5f;

  private static final float LETTER_HEIGHT = 0.65f;

  private static final long PRIME = 0x100000001B3L;

  /** How much of its size a line of text stands above its baseline. */
  private static final float ABOVE_BASELINE = 0.75f;

  private final DrawingOwners owners;
  private final Map<PImage, String> names = new WeakHashMap<>();
  private final PMatrix2D matrix = new PMatrix2D();
  private List<DrawnArea> patches = new ArrayList<>();
  private List<Drawing.Corner> corners = new ArrayList<>();
  private PGraphics canvas;
  private boolean matrixChanged = true;
  private int placing;

  public boolean painting = true;
  public boolean listing;
  public boolean digesting;
  public long digest;

  /** Has the whole canvas been covered in this frame? */
  public boolean cleared;

  public DrawingLog(DrawingOwners owners) {
    this.owners = owners;
  }

  /** Remembers the file that a picture came from. */
  public void name(PImage picture, String file) {
    String name = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
    names.put(picture, name.indexOf('.') < 0 ? name : name.substring(0, name.lastIndexOf('.')));
  }

  /** The canvas's matrix has changed. Asking it for each drawing would be most of a replay. */
  public void matrixChanged() {
    matrixChanged = true;
  }

  /** Are pixels wanted from this frame? */
  public boolean isPainting() {
    return painting;
  }

  /** Is anything wanted that a renderer would have to work out, such as a shape's corners? */
  public boolean isNoting() {
    return listing || digesting;
  }

  /** Does the trail want the box of an outline or a text, which only a renderer knows? */
  public boolean isMarking() {
    return painting && owners.hasDrawer();
  }

  /** Something is painted between these corners. The answer is that of isPainting. */
  public boolean mark(float x1, float y1, float x2, float y2) {
    if (isMarking()) {
      readMatrix();
      owners.mark(matrix, x1, y1, x2, y2);
    }
    return painting;
  }

  /** A line of text is painted, from its left end on the baseline. */
  public void markText(float x, float y, float width) {
    mark(x, y - canvas.textSize * ABOVE_BASELINE, x + width, y);
  }

  /** A background, which covers all that went before unless a clip is in the way. */
  public boolean background(int color, boolean coversAll) {
    cleared |= coversAll;
    if (painting) {
      owners.cover();
    }
    if (listing && coversAll) {
      patches.add(new DrawnArea(null, 0, 0, canvas.width, canvas.height, 0xFF, true, null));
    }
    return pixels(color);
  }

  /** Pixels that were set directly. They are no drawing, but count in the digest. */
  public boolean pixels(int summary) {
    stir(summary);
    return painting;
  }

  public boolean image(PImage picture, float x1, float y1, float x2, float y2) {
    if (isNoting()) {
      box(x1, y1, x2, y2, canvas.tint ? canvas.tintColor : 0);
      stir(sampleOf(picture));
    }
    if (listing) {
      Box box = placed((x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1);
      String name = names.getOrDefault(picture, "unnamed");
      int alpha = canvas.tint ? canvas.tintColor >>> 24 : 0xFF;
      Drawing image = new Drawing.Image(name, box.x, box.y, box.width, box.height);
      add(image, around((x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1), alpha, alpha, picture);
    }
    return mark(x1, y1, x2, y2);
  }

  public boolean line(float x1, float y1, float x2, float y2) {
    if (isNoting() && canvas.stroke) {
      box(x1, y1, x2, y2, canvas.strokeColor);
      if (listing) {
        Drawing.Corner from = placed(x1, y1);
        Drawing.Corner to = placed(x2, y2);
        Drawing line = new Drawing.Line(from.x(), from.y(), to.x(), to.y(), canvas.strokeColor);
        add(
            line,
            outlined((x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1),
            canvas.strokeColor >>> 24,
            0,
            null);
      }
    }
    return mark(x1, y1, x2, y2);
  }

  /** An ellipse, by the corner and size of its box. */
  public boolean ellipse(float x, float y, float w, float h) {
    if (shape(x, y, w, h)) {
      Box box = placed(x + w / 2, y + h / 2, w, h);
      addShape(
          Math.abs(box.width - box.height) < 0.005f
              ? new Drawing.Circle(box.x, box.y, box.width, shapeColor())
              : new Drawing.Ellipse(box.x, box.y, box.width, box.height, shapeColor()),
          outlined(x + w / 2, y + h / 2, w, h),
          true);
    }
    return mark(x, y, x + w, y + h);
  }

  public boolean arc(float x, float y, float w, float h, float start, float stop) {
    stir(Float.floatToRawIntBits(start) * 31 + Float.floatToRawIntBits(stop));
    if (shape(x, y, w, h)) {
      Box box = placed(x + w / 2, y + h / 2, w, h);
      addShape(
          new Drawing.Arc(box.x, box.y, box.width, box.height, shapeColor()),
          outlined(x + w / 2, y + h / 2, w, h),
          false);
    }
    return mark(x, y, x + w, y + h);
  }

  /** A rectangle, with square or round corners. */
  public boolean rect(float x1, float y1, float x2, float y2) {
    if (shape(x1, y1, x2, y2)) {
      Box box = placed((x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1);
      addShape(
          new Drawing.Rect(box.x, box.y, box.width, box.height, shapeColor()),
          outlined((x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1),
          true);
    }
    return mark(x1, y1, x2, y2);
  }

  /** A corner of the next polygon. */
  public void corner(float x, float y) {
    if (shape(x, y, 0, 0)) {
      corners.add(placed(x, y));
    }
  }

  /** A polygon of the corners that have gathered. */
  public boolean polygon() {
    if (!corners.isEmpty()) {
      addShape(
          new Drawing.Polygon(Collections.unmodifiableList(corners), shapeColor()),
          aroundCorners(),
          false);
      corners = new ArrayList<>();
    }
    return painting;
  }

  /** One line of text, at the point that it is aligned to. */
  public boolean text(char[] letters, int start, int stop, float x, float y) {
    if (isNoting() && stop > start) {
      box(x, y, canvas.textSize, 0, canvas.fillColor);
      for (int i = start; i < stop; i++) {
        stir(letters[i]);
      }
      if (listing) {
        Drawing.Corner at = placed(x, y);
        String text = new String(letters, start, stop - start);
        Drawing line = new Drawing.Text(text, at.x(), at.y(), canvas.fillColor);
        add(line, aroundText(stop - start, x, y), canvas.fillColor >>> 24, 0, null);
      }
    }
    return painting;
  }

  public void watch(PGraphics graphics) {
    canvas = graphics;
  }

  /** Hands over what was drawn since the last call. */
  public List<DrawnArea> takeAreas() {
    List<DrawnArea> taken = patches;
    patches = new ArrayList<>();
    return taken;
  }

  private void addShape(Drawing shape, Box room, boolean fillsItsRoom) {
    int fill = canvas.fill ? canvas.fillColor >>> 24 : 0;
    int stroke = canvas.stroke ? canvas.strokeColor >>> 24 : 0;
    add(shape, room, Math.max(fill, stroke), fillsItsRoom ? fill : 0, null);
  }

  private void add(Drawing drawing, Box room, int alpha, int alphaAllOver, PImage picture) {
    boolean fills =
        alphaAllOver >= SOLID
            && matrix.m01 == 0
            && matrix.m10 == 0
            && ProcessingInternals.blendMode(canvas) == PConstants.BLEND;
    float left = room.x - room.width / 2;
    float top = room.y - room.height / 2;
    BooleanSupplier opaque = picture == null ? null : () -> isOpaque(picture);
    patches.add(
        new DrawnArea(
            drawing, left, top, left + room.width, top + room.height, alpha, fills, opaque));
  }

  /** A backdrop is. A sprite is not, so two that cross are both still there. */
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

  /** The upright box in the window that holds a box which may have been turned. */
  private Box around(float x, float y, float w, float h) {
    PMatrix2D m = matrix;
    return new Box(
        m.multX(x, y),
        m.multY(x, y),
        Math.abs(m.m00 * w) + Math.abs(m.m01 * h),
        Math.abs(m.m10 * w) + Math.abs(m.m11 * h));
  }

  private Box outlined(float x, float y, float w, float h) {
    float pen = canvas.stroke ? Math.max(1, canvas.strokeWeight) : 0;
    return around(x, y, Math.abs(w) + pen, Math.abs(h) + pen);
  }

  private Box aroundText(int letters, float x, float y) {
    float wide = letters * LETTER_WIDTH * canvas.textSize;
    float high = LETTER_HEIGHT * canvas.textSize;
    float shift = canvas.textAlign == PConstants.RIGHT ? -wide / 2 : wide / 2;
    return around(canvas.textAlign == PConstants.CENTER ? x : x + shift, y - high / 2, wide, high);
  }

  private Box aroundCorners() {
    float left = Float.MAX_VALUE;
    float top = left;
    float right = -left;
    float bottom = -left;
    for (Drawing.Corner corner : corners) {
      left = Math.min(left, corner.x());
      top = Math.min(top, corner.y());
      right = Math.max(right, corner.x());
      bottom = Math.max(bottom, corner.y());
    }
    return new Box((left + right) / 2, (top + bottom) / 2, right - left + 1, bottom - top + 1);
  }

  /** Takes a shape into the digest, and says whether it belongs in the list. */
  private boolean shape(float a, float b, float c, float d) {
    if (!isNoting() || !canvas.fill && !canvas.stroke) {
      return false;
    }
    box(a, b, c, d, shapeColor());
    return listing;
  }

  private void box(float a, float b, float c, float d, int color) {
    readMatrix();
    stir((mix(a, b, c, d) * 31 + color) * 31 + placing);
  }

  private void readMatrix() {
    if (matrixChanged) {
      matrixChanged = false;
      PMatrix2D m = canvas.getMatrix(matrix);
      placing = mix(m.m00, m.m01, m.m10, m.m11) * 31 + mix(m.m02, m.m12, 0, 0);
    }
  }

  /** Four numbers as one. No weight is a neat multiple of another, so moves do not cancel. */
  private static int mix(float a, float b, float c, float d) {
    return Float.floatToRawIntBits(a + b * 1.618034f + c * 2.718282f + d * 0.577216f);
  }

  private void stir(int value) {
    if (digesting) {
      digest = (digest ^ digest >>> 29) * PRIME + value;
    }
  }

  /** A few of its pixels, which tell most pictures apart at next to no cost. */
  private static int sampleOf(PImage picture) {
    int[] pixels = picture.pixels;
    boolean none = pixels == null || pixels.length == 0 || picture instanceof PGraphics;
    return none ? 0 : pixels[pixels.length / 3] * 31 + pixels[pixels.length * 5 / 9];
  }

  private int shapeColor() {
    return canvas.fill ? canvas.fillColor : canvas.strokeColor;
  }

  private record Box(float x, float y, float width, float height) {}

  private Drawing.Corner placed(float x, float y) {
    return new Drawing.Corner(matrix.multX(x, y), matrix.multY(x, y));
  }

  private Box placed(float x, float y, float w, float h) {
    PMatrix2D m = matrix;
    float across = (float) Math.sqrt(m.m00 * m.m00 + m.m10 * m.m10);
    float down = (float) Math.sqrt(m.m01 * m.m01 + m.m11 * m.m11);
    return new Box(m.multX(x, y), m.multY(x, y), w * across, h * down);
  }
}
