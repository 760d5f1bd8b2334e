package arcade.workbench.marking;

/** Takes the place of ReportStyle, since a script has no resources. */
public final class PackedReportStyle {
  private PackedReportStyle() {}

  public static String text() {
    return MarkingEntry.track().text("style");
  }
}
