package arcade.marking.results;

import arcade.track.Sources;
import java.io.IOException;

/** The style sheet of a report's pages. The marking worker has a class in its place. */
public final class ReportStyle {
  private ReportStyle() {}

  public static String text() throws IOException {
    return Sources.read(ReportStyle.class.getResourceAsStream("report.css"));
  }
}
