package arcade.web.runtime.canvas;

import java.util.ArrayList;
import java.util.List;
import processing.core.PShape;

/** Adds lines and shapes to the page's renderer. */
abstract class CanvasShapes extends CanvasTransform {
  /**
   * The shape's outline and then its holes. A segment is a point, or the three points of a curve.
   */
  private List<List<float[]>> outlines = new ArrayList<>();

  private List<float[]> segments = new ArrayList<>();

  @Override
  public void beginShape(int kind) {
    shape = kind;
    vertexCount = 0;
    curveVertexCount = 0;
    outlines = new ArrayList<>();
    beginContour();
  }

  @Override
  public void beginContour() {
    segments = new ArrayList<>();
    outlines.add(segments);
  }

  @Override
  public void endContour() {
    segments = outlines.get(0);
  }

  @Override
  public void endShape(int mode) {
    if (shape == POLYGON && !outlines.get(0).isEmpty()) {
      drawShape(outlines, mode == CLOSE);
    }
    shape = 0;
  }

  @Override
  public void vertex(float x, float y) {
    vertexCheck();
    vertices[vertexCount][X] = x;
    vertices[vertexCount][Y] = y;
    curveVertexCount = 0;
    int n = ++vertexCount;
    if (shape == POLYGON) {
      segments.add(new float[] {x, y});
    } else if (shape == POINTS) {
      point(x, y);
    } else if (shape == LINES && n % 2 == 0) {
      line(vertices[n - 2][X], vertices[n - 2][Y], x, y);
    } else if (shape == TRIANGLES && n % 3 == 0) {
      drawPolygon(n - 3, n - 2, n - 1);
    } else if (shape == TRIANGLE_STRIP && n >= 3) {
      drawPolygon(n - 2, n - 1, n - 3);
    } else if (shape == TRIANGLE_FAN && n >= 3) {
      drawPolygon(0, n - 2, n - 1);
    } else if ((shape == QUAD || shape == QUADS) && n % 4 == 0) {
      drawPolygon(n - 4, n - 3, n - 2, n - 1);
    } else if (shape == QUAD_STRIP && n >= 4 && n % 2 == 0) {
      drawPolygon(n - 4, n - 2, n - 1, n - 3);
    }
  }

  /** PShape calls this one. */
  @Override
  public void vertex(float[] point) {
    vertex(point[X], point[Y]);
  }

  @Override
  public void bezierVertex(float x1, float y1, float x2, float y2, float x, float y) {
    bezierVertexCheck();
    segments.add(new float[] {x1, y1, x2, y2, x, y});
    vertices[vertexCount - 1][X] = x; // The next quadraticVertex starts here.
    vertices[vertexCount - 1][Y] = y;
  }

  @Override
  protected void curveVertexSegment(
      float x0, float y0, float x1, float y1, float x2, float y2, float x3, float y3) {
    float[] x = curveToBezierMatrix.mult(new float[] {x0, x1, x2, x3}, new float[4]);
    float[] y = curveToBezierMatrix.mult(new float[] {y0, y1, y2, y3}, new float[4]);
    if (segments.isEmpty()) {
      segments.add(new float[] {x[0], y[0]});
    }
    segments.add(new float[] {x[1], y[1], x[2], y[2], x[3], y[3]});
  }

  @Override
  public void point(float x, float y) {
    line(x, y, x + EPSILON, y + EPSILON);
  }

  @Override
  public void line(float x1, float y1, float x2, float y2) {
    canvas.getShapes().begin();
    canvas.getShapes().moveTo(x1, y1);
    canvas.getShapes().lineTo(x2, y2);
    strokePath();
  }

  @Override
  protected void rectImpl(float x1, float y1, float x2, float y2) {
    rectPath(x1, y1, x2, y2);
    fillPath();
    strokePath();
  }

  @Override
  protected void ellipseImpl(float x, float y, float wide, float high) {
    arcPath(x, y, wide, high, 0, TWO_PI, CHORD);
    fillPath();
    strokePath();
  }

  @Override
  protected void arcImpl(float x, float y, float wide, float high, float from, float to, int mode) {
    arcPath(x, y, wide, high, from, to, mode == 0 ? PIE : mode);
    fillPath();
    arcPath(x, y, wide, high, from, to, mode);
    strokePath();
  }

  @Override
  protected PShape createShapeFamily(int type) {
    return new PShape(this, type);
  }

  @Override
  protected PShape createShapePrimitive(int kind, float... sizes) {
    return new PShape(this, kind, sizes);
  }

  void drawShape(List<List<float[]>> parts, boolean closed) {
    canvas.getShapes().begin();
    for (List<float[]> part : parts) {
      for (float[] it : part) {
        if (it.length > 2) {
          canvas.getShapes().curveTo(it[0], it[1], it[2], it[3], it[4], it[5]);
        } else if (it == part.get(0)) {
          canvas.getShapes().moveTo(it[0], it[1]);
        } else {
          canvas.getShapes().lineTo(it[0], it[1]);
        }
      }
      if (closed || part != parts.get(0)) {
        canvas.getShapes().close();
      }
    }
    fillPath();
    strokePath();
  }

  /** Makes the canvas's path a rectangle. */
  void rectPath(float x1, float y1, float x2, float y2) {
    canvas.getShapes().begin();
    canvas.getShapes().moveTo(x1, y1);
    canvas.getShapes().lineTo(x2, y1);
    canvas.getShapes().lineTo(x2, y2);
    canvas.getShapes().lineTo(x1, y2);
    canvas.getShapes().close();
  }

  private void drawPolygon(int... indexes) {
    List<float[]> corners = new ArrayList<>();
    for (int index : indexes) {
      corners.add(new float[] {vertices[index][X], vertices[index][Y]});
    }
    drawShape(List.of(corners), true);
  }

  private void arcPath(float x, float y, float wide, float high, float from, float to, int mode) {
    canvas.getShapes().begin();
    canvas.getShapes().arc(x + wide / 2, y + high / 2, wide / 2, high / 2, from, to);
    if (mode == PIE) {
      canvas.getShapes().lineTo(x + wide / 2, y + high / 2);
    }
    if (mode == PIE || mode == CHORD) {
      canvas.getShapes().close();
    }
  }

  private void fillPath() {
    if (fill) {
      checkBegun();
      canvas.getShapes().fill(fillColor);
    }
  }

  private void strokePath() {
    if (stroke) {
      checkBegun();
      canvas.getShapes().stroke(strokeColor, strokeWeight, strokeCap, strokeJoin);
    }
  }
}
