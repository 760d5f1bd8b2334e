package arcade.runner.drawing;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PMatrix2D;

/**
 * Receives each drawing call of a game's main canvas, and passes it to whichever are wanted of the
 * {@link DrawingDigest}, the {@link DrawingList} and the {@link DrawingOwners}. Where a method
 * returns a boolean, the canvas paints only if that is true.
 */
public final class DrawingLog {
  /** How much of its size a line of text stands above its baseline. */
  private static final float ABOVE_BASELINE = 0.75f;

  private final DrawingOwners owners;
  private final DrawingDigest digest = new DrawingDigest();
  private final Map<PImage, String> pictureNames = new WeakHashMap<>();
  private final PMatrix2D matrix = new PMatrix2D();
  private PGraphics canvas;
  private DrawingList list;
  private boolean matrixChanged = true;
  private boolean painting = true;
  private boolean listing;
  private boolean digesting;
  private boolean cleared;
  private boolean inRoundedRect;

  /** Around the points of the polygon that is being drawn, or null. */
  private Extent polygonExtent;

  public DrawingLog(DrawingOwners owners) {
    this.owners = owners;
  }

  public void attach(PGraphics mainCanvas, boolean withDigest) {
    canvas = mainCanvas;
    list = new DrawingList(canvas, matrix);
    digesting = withDigest;
  }

  public void beginFrame(boolean paint, boolean listDrawings) {
    painting = paint || owners.listener != null;
    listing = listDrawings;
    cleared = false;
  }

  /** While there is a listener, every frame is painted. Null removes it. */
  public void listen(DrawingOwners.BoxListener listener) {
    owners.listener = listener;
    painting |= listener != null;
  }

  /** Has a background covered the whole canvas in this frame? */
  public boolean wasCleared() {
    return cleared;
  }

  /** Returns what was listed since the last call. */
  public List<DrawnArea> takeAreas() {
    return list.take();
  }

  /** Appends two characters that depend on all drawing so far, if a digest is kept. */
  public void appendDigest(StringBuilder digests) {
    if (digesting) {
      digest.appendTo(digests);
    }
  }

  /** Remembers the file that a picture came from. */
  public void namePicture(PImage picture, String file) {
    String name = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
    int dot = name.lastIndexOf('.');
    pictureNames.put(picture, dot < 0 ? name : name.substring(0, dot));
  }

  /** A canvas calls this, because to read its matrix for each drawing would be most of a replay. */
  public void matrixChanged() {
    matrixChanged = true;
  }

  public boolean isPainting() {
    return painting;
  }

  /** Should the canvas call {@link #textBounds}? It need not measure the text otherwise. */
  public boolean wantsBounds() {
    return painting && owners.wantsMarks();
  }

  /** Should the canvas call {@link #pathSegment}? It need not walk the path otherwise. */
  public boolean wantsPath() {
    return !inRoundedRect && (listing || digesting || wantsBounds());
  }

  /** A background covers all that went before, unless a clip is in the way. */
  public boolean background(int color, boolean coversAll) {
    cleared |= coversAll;
    if (painting) {
      owners.clear();
      owners.tell(0, 0, canvas.width, canvas.height);
    }
    if (listing && coversAll) {
      list.background();
    }
    digest.add(color);
    return painting;
  }

  /** Pixels that are set directly are in no list, but count in the digest. */
  public boolean pixel(int x, int y, int color) {
    owners.tell(x, y, x + 1, y + 1);
    digest.add((x * 31 + y) * 31 + color);
    return painting;
  }

  public void pixelsUpdated() {
    owners.tell(0, 0, canvas.width, canvas.height);
    if (digesting) {
      digest.add(Arrays.hashCode(canvas.pixels));
    }
  }

  public boolean image(PImage picture, float x1, float y1, float x2, float y2) {
    if (listing || digesting) {
      digestShape(x1, y1, x2, y2, canvas.tint ? canvas.tintColor : 0);
      digest.addPicture(picture);
    }
    if (listing) {
      String name = pictureNames.getOrDefault(picture, "unnamed");
      list.image(name, picture, (x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1);
    }
    return paints(x1, y1, x2, y2);
  }

  public boolean line(float x1, float y1, float x2, float y2) {
    if ((listing || digesting) && canvas.stroke) {
      digestShape(x1, y1, x2, y2, canvas.strokeColor);
      if (listing) {
        list.line(x1, y1, x2, y2);
      }
    }
    return paints(x1, y1, x2, y2);
  }

  /** By the corner and the size of its box. */
  public boolean ellipse(float x, float y, float w, float h) {
    if (digestIfVisible(x, y, w, h) && listing) {
      list.ellipse(x + w / 2, y + h / 2, w, h);
    }
    return paints(x, y, x + w, y + h);
  }

  public boolean arc(float x, float y, float w, float h, float start, float stop) {
    digest.add(Float.floatToRawIntBits(start) * 31 + Float.floatToRawIntBits(stop));
    if (digestIfVisible(x, y, w, h) && listing) {
      list.arc(x + w / 2, y + h / 2, w, h);
    }
    return paints(x, y, x + w, y + h);
  }

  public boolean rect(float x1, float y1, float x2, float y2) {
    if (digestIfVisible(x1, y1, x2, y2) && listing) {
      list.rect((x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1);
    }
    return paints(x1, y1, x2, y2);
  }

  /** Processing paints round corners as a path, which must not be logged as a polygon too. */
  public void roundedRect(float x1, float y1, float x2, float y2, Runnable paint) {
    if (rect(x1, y1, x2, y2)) {
      inRoundedRect = true;
      paint.run();
      inRoundedRect = false;
    }
  }

  /** The next part of a polygon: the x and y of any control points, and then of a corner. */
  public void pathSegment(float[] points, int length) {
    float x = points[length - 2];
    float y = points[length - 1];
    if (digestIfVisible(x, y, 0, 0) && listing) {
      list.corner(x, y);
    }
    for (int i = 0; i < length && wantsBounds(); i += 2) {
      polygonExtent = polygonExtent == null ? new Extent() : polygonExtent;
      polygonExtent.include(points[i], points[i + 1]);
    }
  }

  /** A polygon of the segments since the last one. */
  public boolean polygon() {
    list.polygon();
    Extent box = polygonExtent;
    polygonExtent = null;
    return box == null ? painting : paints(box.left, box.top, box.right, box.bottom);
  }

  /** One line of text, at the point that it is aligned to. */
  public boolean text(char[] letters, int start, int stop, float x, float y) {
    if ((listing || digesting) && stop > start) {
      digestShape(x, y, canvas.textSize, 0, canvas.fillColor);
      digest.addText(letters, start, stop);
      if (listing) {
        list.text(new String(letters, start, stop - start), x, y);
      }
    }
    return painting;
  }

  /** Where that line is painted: its left end on the baseline, and its width. */
  public void textBounds(float x, float y, float width) {
    paints(x, y - canvas.textSize * ABOVE_BASELINE, x + width, y);
  }

  /** Is this frame painted? If so, notes which objects are painting between these corners. */
  private boolean paints(float x1, float y1, float x2, float y2) {
    if (wantsBounds()) {
      updateMatrix();
      owners.mark(matrix, x1, y1, x2, y2);
    }
    return painting;
  }

  private boolean digestIfVisible(float a, float b, float c, float d) {
    boolean wanted = (digesting || listing) && (canvas.fill || canvas.stroke);
    if (wanted) {
      digestShape(a, b, c, d, DrawingList.shapeColor(canvas));
    }
    return wanted;
  }

  private void digestShape(float a, float b, float c, float d, int color) {
    updateMatrix();
    digest.addShape(a, b, c, d, color);
  }

  private void updateMatrix() {
    if (matrixChanged) {
      matrixChanged = false;
      digest.setMatrix(canvas.getMatrix(matrix));
    }
  }
}
