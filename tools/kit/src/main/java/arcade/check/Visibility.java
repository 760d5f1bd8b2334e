package arcade.check;

import arcade.headless.Drawing;
import arcade.runner.drawing.DrawnArea;
import java.util.List;

/**
 * Works out from boxes, with no pixel painted, whether a player could see a drawing.
 *
 * @param areas a frame's, from back to front
 */
record Visibility(List<DrawnArea> areas, int width, int height) {
  private static final int FAINTEST = 8;
  private static final int SMALLEST_LETTERS = 3;

  /** The points at which a box is sampled, as fractions of it: its middle, and round its oval. */
  private static final float[] ACROSS = {.5f, .01f, .99f, .5f, .5f, .16f, .84f, .16f, .84f};

  private static final float[] DOWN = {.5f, .5f, .5f, .01f, .99f, .16f, .16f, .84f, .84f};

  /** A picture or a shape is seen if any of it is, and a text if most of it is. */
  boolean isVisible(int index) {
    DrawnArea it = areas.get(index);
    if (isInvisible(it)) {
      return false;
    }
    return it.drawing() instanceof Drawing.Text ? isReadable(index) : isPartlyVisible(index);
  }

  /** Would it be seen, but for lying beyond an edge of the window? */
  boolean isOutside(int index) {
    DrawnArea it = areas.get(index);
    return !isInvisible(it)
        && (it.right() <= 0 || it.left() >= width || it.bottom() <= 0 || it.top() >= height);
  }

  private static boolean isInvisible(DrawnArea it) {
    return it.alpha() < FAINTEST || !(it.left() < it.right() && it.top() < it.bottom());
  }

  private boolean isReadable(int index) {
    DrawnArea it = areas.get(index);
    int seen = 0;
    for (int fifth = 0; fifth < 5; fifth++) {
      float x = it.left() + (it.right() - it.left()) * (fifth + .5f) / 5;
      seen += isUncoveredAt(index, x, (it.top() + it.bottom()) / 2) ? 1 : 0;
    }
    return seen >= 3 && it.bottom() - it.top() >= SMALLEST_LETTERS;
  }

  private boolean isPartlyVisible(int index) {
    DrawnArea it = areas.get(index);
    float left = Math.max(it.left(), 0);
    float top = Math.max(it.top(), 0);
    float wide = Math.min(it.right(), width) - left;
    float high = Math.min(it.bottom(), height) - top;
    for (int i = 0; i < ACROSS.length && wide > 0 && high > 0; i++) {
      if (isUncoveredAt(index, left + wide * ACROSS[i], top + high * DOWN[i])) {
        return true;
      }
    }
    return false;
  }

  private boolean isUncoveredAt(int index, float x, float y) {
    for (int later = index + 1; later < areas.size(); later++) {
      if (covers(areas.get(later), x, y)) {
        return false;
      }
    }
    return x >= 0 && x <= width && y >= 0 && y <= height;
  }

  private static boolean covers(DrawnArea it, float x, float y) {
    if (!it.fills() || x < it.left() || x > it.right() || y < it.top() || y > it.bottom()) {
      return false;
    }
    if (it.drawing() instanceof Drawing.Circle || it.drawing() instanceof Drawing.Ellipse) {
      float across = (2 * x - it.left() - it.right()) / (it.right() - it.left());
      float down = (2 * y - it.top() - it.bottom()) / (it.bottom() - it.top());
      return across * across + down * down <= 1;
    }
    return it.isSolid();
  }
}
