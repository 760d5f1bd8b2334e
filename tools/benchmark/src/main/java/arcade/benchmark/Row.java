package arcade.benchmark;

import arcade.track.Lesson;
import java.util.List;
import java.util.Locale;

/**
 * A figure, and the one that it is held against.
 *
 * @param limit the most that their ratio may be
 */
record Row(String what, double figure, String against, double baseline, String unit, double limit) {
  static final double NO_LIMIT = Double.POSITIVE_INFINITY;
  static final List<String> HEADING =
      List.of("what", "figure", "against", "its figure", "ratio", "at most", "result");

  /** A lesson's name in a row: 01-ufo. */
  static String name(Lesson lesson) {
    return lesson.name().replaceFirst("^lesson", "");
  }

  /** The same figure with no limit, and with more in its name. */
  Row unlimited(String more) {
    return new Row(what + more, figure, against, baseline, unit, NO_LIMIT);
  }

  boolean holds() {
    return figure / baseline <= limit;
  }

  List<String> cells() {
    return List.of(
        what,
        amount(figure),
        against,
        amount(baseline),
        ratio(figure / baseline),
        limit == NO_LIMIT ? "" : ratio(limit),
        limit == NO_LIMIT ? "" : holds() ? "holds" : "MISSED");
  }

  private String amount(double number) {
    int decimals = number < 10 ? 2 : number < 100 ? 1 : 0;
    return String.format(Locale.ROOT, "%,." + decimals + "f %s", number, unit);
  }

  private static String ratio(double ratio) {
    return ratio < 0.02
        ? String.format(Locale.ROOT, "1/%.0f", 1 / ratio)
        : String.format(Locale.ROOT, "%.2f", ratio);
  }
}
