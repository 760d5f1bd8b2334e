package arcade.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A figure, and the baseline that it is held against.
 *
 * @param limit the most that their ratio may be
 */
record ResultRow(
    String what, double figure, String against, double baseline, String unit, double limit) {
  static final double NO_LIMIT = Double.POSITIVE_INFINITY;
  static final List<String> HEADING =
      List.of("what", "figure", "against", "its figure", "ratio", "at most", "result");

  /** Takes both figures from a map, by their names. */
  static ResultRow ofSeconds(
      Map<String, Double> seconds, String what, String against, double limit) {
    return new ResultRow(what, seconds.get(what), against, seconds.get(against), "s", limit);
  }

  /** The same, with a lesson or a browser after its name. */
  ResultRow labelled(String label) {
    return new ResultRow(what + ", " + label, figure, against, baseline, unit, limit);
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
    return ratio > 0 && ratio < 0.02
        ? String.format(Locale.ROOT, "1/%.0f", 1 / ratio)
        : String.format(Locale.ROOT, "%.2f", ratio);
  }
}
