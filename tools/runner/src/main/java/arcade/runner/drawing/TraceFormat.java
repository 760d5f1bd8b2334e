package arcade.runner.drawing;

import arcade.headless.Drawing;
import java.util.Locale;

/** How a trace spells each drawing, on the desktop and in a page. */
public final class TraceFormat {
  private TraceFormat() {}

  /** A drawing as a line of a trace. */
  public static String line(Drawing drawing) {
    DrawingKind kind = DrawingKind.of(drawing);
    DrawingKind.Values it = kind.valuesOf(drawing);
    return switch (kind) {
      case IMAGE -> line("image " + it.text(), it.at(0), it.at(1));
      case TEXT -> "text " + it.text().replace('\r', ' ');
      default -> line(kind.name().toLowerCase(Locale.ROOT), it.numbers());
    };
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
