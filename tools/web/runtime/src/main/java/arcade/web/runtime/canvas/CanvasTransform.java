package arcade.web.runtime.canvas;

import arcade.web.runtime.MemoryLimit;
import arcade.web.runtime.ScriptHost;
import java.util.ArrayList;
import java.util.List;
import processing.core.PGraphics;
import processing.core.PMatrix;
import processing.core.PMatrix2D;

/** The base of the page's renderer: its canvas, and its matrix, in doubles as on the desktop. */
abstract class CanvasTransform extends PGraphics {
  private static final double[] IDENTITY = {1, 0, 0, 1, 0, 0};

  Canvas2d canvas;
  boolean hasBegun;
  private final List<double[]> pushed = new ArrayList<>();
  private double[] matrix = IDENTITY;

  @Override
  public void setSize(int wide, int high) {
    MemoryLimit.take(wide, high);
    super.setSize(wide, high);
    canvas = ScriptHost.get().newCanvas(wide, high, smooth != 0, primaryGraphics);
  }

  /**
   * Fails as the desktop does for an off-screen canvas, whose g2 is null until its first beginDraw.
   */
  void checkBegun() {
    if (!hasBegun && !primaryGraphics) {
      throw new NullPointerException("Cannot draw because \"this.g2\" is null");
    }
  }

  @Override
  public void resetMatrix() {
    replaceMatrix(IDENTITY);
  }

  @Override
  public void pushMatrix() {
    if (pushed.size() == MATRIX_STACK_DEPTH) {
      throw new RuntimeException(
          "pushMatrix() cannot use push more than " + MATRIX_STACK_DEPTH + " times");
    }
    pushed.add(matrix);
  }

  @Override
  public void popMatrix() {
    if (pushed.isEmpty()) {
      throw new RuntimeException("missing a pushMatrix() to go with that popMatrix()");
    }
    replaceMatrix(pushed.remove(pushed.size() - 1));
  }

  @Override
  public void translate(float x, float y) {
    multiply(1, 0, 0, 1, x, y);
  }

  @Override
  public void rotate(float angle) {
    multiply(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0);
  }

  @Override
  public void scale(float both) {
    scale(both, both);
  }

  @Override
  public void scale(float across, float down) {
    multiply(across, 0, 0, down, 0, 0);
  }

  @Override
  public void shearX(float angle) {
    multiply(1, 0, Math.tan(angle), 1, 0, 0);
  }

  @Override
  public void shearY(float angle) {
    multiply(1, Math.tan(angle), 0, 1, 0, 0);
  }

  @Override
  public void applyMatrix(float a, float c, float e, float b, float d, float f) {
    multiply(a, b, c, d, e, f);
  }

  @Override
  public void setMatrix(PMatrix2D m) {
    replaceMatrix(new double[] {m.m00, m.m10, m.m01, m.m11, m.m02, m.m12});
  }

  @Override
  public PMatrix getMatrix() {
    return getMatrix(new PMatrix2D());
  }

  @Override
  public PMatrix2D getMatrix(PMatrix2D into) {
    PMatrix2D result = into == null ? new PMatrix2D() : into;
    double[] m = matrix;
    result.set((float) m[0], (float) m[2], (float) m[4], (float) m[1], (float) m[3], (float) m[5]);
    return result;
  }

  @Override
  public void printMatrix() {
    getMatrix(new PMatrix2D()).print();
  }

  @Override
  public float screenX(float x, float y) {
    return getMatrix(new PMatrix2D()).multX(x, y);
  }

  @Override
  public float screenY(float x, float y) {
    return getMatrix(new PMatrix2D()).multY(x, y);
  }

  private void multiply(double a, double b, double c, double d, double e, double f) {
    double[] m = matrix;
    replaceMatrix(
        new double[] {
          m[0] * a + m[2] * b, m[1] * a + m[3] * b,
          m[0] * c + m[2] * d, m[1] * c + m[3] * d,
          m[0] * e + m[2] * f + m[4], m[1] * e + m[3] * f + m[5]
        });
  }

  /** Every change of the matrix comes through here. */
  void replaceMatrix(double[] m) {
    matrix = m;
    canvas.setMatrix(m[0], m[1], m[2], m[3], m[4], m[5]);
  }
}
