package arcade.runner.drawing;

import arcade.headless.Drawing;

/** The words of a trace, in every host. */
public final class TraceFormat {
  private TraceFormat() {}

  /** A drawing as a line of a trace. */
  public static String line(Drawing drawing) {
    if (drawing instanceof Drawing.Image image) {
      return line("image " + image.name(), image.x(), image.y());
    } else if (drawing instanceof Drawing.Line line) {
      return line("line", line.x1(), line.y1(), line.x2(), line.y2());
    } else if (drawing instanceof Drawing.Circle circle) {
      return line("circle", circle.x(), circle.y(), circle.diameter());
    } else if (drawing instanceof Drawing.Ellipse oval) {
      return line("ellipse", oval.x(), oval.y(), oval.width(), oval.height());
    } else if (drawing instanceof Drawing.Arc arc) {
      return line("arc", arc.x(), arc.y(), arc.width(), arc.height());
    } else if (drawing instanceof Drawing.Rect rect) {
      return line("rect", rect.x(), rect.y(), rect.width(), rect.height());
    } else if (drawing instanceof Drawing.Polygon polygon) {
      StringBuilder line = new StringBuilder("polygon");
      polygon.corners().forEach(corner -> line.append(line("", corner.x(), corner.y())));
      return line.toString();
    }
    return "text " + ((Drawing.Text) drawing).text().replace('\r', ' ');
  }

  private static String line(String start, float... numbers) {
    StringBuilder line = new StringBuilder(start);
    for (float number : numbers) {
      line.append(' ');
      if (Float.isFinite(number)) {
        // Not String.format, which is slow enough to be most of a long replay.
        long hundredths = Math.round(Math.abs(number) * 100.0);
        line.append(number < 0 && hundredths > 0 ? "-" : "").append(hundredths / 100);
        line.append('.').append(hundredths / 10 % 10).append(hundredths % 10);
      } else {
        line.append(number);
      }
    }
    return line.toString();
  }
}
