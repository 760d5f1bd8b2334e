package arcade.runner.drawing;

import arcade.headless.Drawing;
import arcade.headless.Drawing.Arc;
import arcade.headless.Drawing.Circle;
import arcade.headless.Drawing.Corner;
import arcade.headless.Drawing.Ellipse;
import arcade.headless.Drawing.Image;
import arcade.headless.Drawing.Line;
import arcade.headless.Drawing.Polygon;
import arcade.headless.Drawing.Rect;
import arcade.headless.Drawing.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Turns each kind of {@link Drawing} into plain values and back. Traces are written from those, and
 * they are what passes between a page's scripts, so a new kind needs only its row here.
 */
public enum DrawingKind {
  IMAGE(
      Image.class,
      it -> new Values(it.name(), 0, it.x(), it.y(), it.width(), it.height()),
      it -> new Image(it.text, it.at(0), it.at(1), it.at(2), it.at(3))),
  LINE(
      Line.class,
      it -> new Values("", it.color(), it.x1(), it.y1(), it.x2(), it.y2()),
      it -> new Line(it.at(0), it.at(1), it.at(2), it.at(3), it.colour)),
  CIRCLE(
      Circle.class,
      it -> new Values("", it.color(), it.x(), it.y(), it.diameter()),
      it -> new Circle(it.at(0), it.at(1), it.at(2), it.colour)),
  ELLIPSE(
      Ellipse.class,
      it -> new Values("", it.color(), it.x(), it.y(), it.width(), it.height()),
      it -> new Ellipse(it.at(0), it.at(1), it.at(2), it.at(3), it.colour)),
  ARC(
      Arc.class,
      it -> new Values("", it.color(), it.x(), it.y(), it.width(), it.height()),
      it -> new Arc(it.at(0), it.at(1), it.at(2), it.at(3), it.colour)),
  RECT(
      Rect.class,
      it -> new Values("", it.color(), it.x(), it.y(), it.width(), it.height()),
      it -> new Rect(it.at(0), it.at(1), it.at(2), it.at(3), it.colour)),
  POLYGON(
      Polygon.class,
      it -> new Values("", it.color(), coordinatesOf(it.corners())),
      it -> new Polygon(cornersOf(it.numbers), it.colour)),
  TEXT(
      Text.class,
      it -> new Values(it.text(), it.color(), it.x(), it.y()),
      it -> new Text(it.text, it.at(0), it.at(1), it.colour));

  /** A drawing's values. The text is empty, and the colour 0, where it has none. */
  public record Values(String text, int colour, float... numbers) {
    float at(int index) {
      return numbers[index];
    }
  }

  private static final DrawingKind[] ALL = values();

  private final Class<? extends Drawing> type;
  private final Function<Drawing, Values> toValues;
  private final Function<Values, ? extends Drawing> toDrawing;

  <T extends Drawing> DrawingKind(
      Class<T> type, Function<T, Values> toValues, Function<Values, T> toDrawing) {
    this.type = type;
    this.toValues = it -> toValues.apply(type.cast(it));
    this.toDrawing = toDrawing;
  }

  public static DrawingKind of(Drawing drawing) {
    for (DrawingKind kind : ALL) {
      if (kind.type == drawing.getClass()) {
        return kind;
      }
    }
    throw new IllegalArgumentException("DrawingKind has no row for this drawing.");
  }

  public Values valuesOf(Drawing drawing) {
    return toValues.apply(drawing);
  }

  public Drawing drawingOf(Values values) {
    return toDrawing.apply(values);
  }

  private static float[] coordinatesOf(List<Corner> corners) {
    float[] numbers = new float[2 * corners.size()];
    for (int i = 0; i < corners.size(); i++) {
      numbers[2 * i] = corners.get(i).x();
      numbers[2 * i + 1] = corners.get(i).y();
    }
    return numbers;
  }

  private static List<Corner> cornersOf(float[] numbers) {
    List<Corner> corners = new ArrayList<>();
    for (int i = 0; i < numbers.length; i += 2) {
      corners.add(new Corner(numbers[i], numbers[i + 1]));
    }
    return corners;
  }
}
