package arcade.runner.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import processing.core.PMatrix2D;

/**
 * Records which of a game's objects drew each thing on the canvas, for the inspector. It stays
 * empty unless the game was woven with {@link arcade.runner.hooks.InspectorHooks}.
 */
public final class DrawingOwners {
  private static final int MAX_DEPTH = 16;

  /** Bounds the memory taken by a sketch that never clears its background. */
  private static final int MAX_MARKS = 20_000;

  /**
   * The box round one shape, picture or line of text, in the canvas's pixels.
   *
   * @param owners the objects that were drawing, each called by the one before
   */
  public record Mark(
      int frame, float left, float top, float right, float bottom, Object[] owners) {}

  /** Is told the box of each thing, just before it is painted. */
  public interface BoxListener {
    void willPaint(float left, float top, float right, float bottom);
  }

  /** Null unless lines are being recorded. */
  BoxListener listener;

  private final Object[] stack = new Object[MAX_DEPTH];
  private final List<Mark> marks = new ArrayList<>();
  private final List<Class<?>> ready = new ArrayList<>();
  private int depth;
  private int frame;

  public void enter(Object owner) {
    if (depth < MAX_DEPTH) {
      stack[depth] = owner;
    }
    depth++;
  }

  /**
   * Pops this owner, and any above it that an exception has left behind. Null pops only the top.
   */
  public void leave(Object owner) {
    while (depth > 0) {
      depth--;
      if (owner == null || depth >= MAX_DEPTH || stack[depth] == owner) {
        return;
      }
    }
  }

  boolean wantsMarks() {
    return depth > 0 || listener != null;
  }

  /** Something has been painted between two corners, to which the matrix has yet to be applied. */
  void mark(PMatrix2D m, float x1, float y1, float x2, float y2) {
    float left = m.m02 + Math.min(m.m00 * x1, m.m00 * x2) + Math.min(m.m01 * y1, m.m01 * y2);
    float top = m.m12 + Math.min(m.m10 * x1, m.m10 * x2) + Math.min(m.m11 * y1, m.m11 * y2);
    float right = m.m02 + Math.max(m.m00 * x1, m.m00 * x2) + Math.max(m.m01 * y1, m.m01 * y2);
    float bottom = m.m12 + Math.max(m.m10 * x1, m.m10 * x2) + Math.max(m.m11 * y1, m.m11 * y2);
    tell(left, top, right, bottom);
    if (depth == 0) {
      return;
    }
    if (marks.size() == MAX_MARKS) {
      marks.subList(0, MAX_MARKS / 2).clear();
    }
    marks.add(
        new Mark(
            frame, left, top, right, bottom, Arrays.copyOf(stack, Math.min(depth, MAX_DEPTH))));
  }

  void tell(float left, float top, float right, float bottom) {
    if (listener != null) {
      listener.willPaint(left, top, right, bottom);
    }
  }

  /** A background has covered all that was painted. */
  void clear() {
    marks.clear();
  }

  /** From back to front. */
  public List<Mark> marks() {
    return marks;
  }

  public void beginFrame(int number) {
    frame = number;
    depth = 0;
  }

  public synchronized void ready(Class<?> type) {
    ready.add(type);
  }

  /** The classes that have static fields, and whose initialisers have run. */
  public synchronized List<Class<?>> readyClasses() {
    return new ArrayList<>(ready);
  }
}
