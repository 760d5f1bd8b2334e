package arcade.web.jdk.standin;

import arcade.web.jdk.support.Decimal;

/** What Processing's nf and its kin need. */
public final class NumberFormat {
  private boolean grouped;
  private int whole = 1;
  private int least;
  private int most = 3;

  public static NumberFormat getInstance() {
    return new NumberFormat();
  }

  public void setGroupingUsed(boolean on) {
    grouped = on;
  }

  public void setMinimumIntegerDigits(int digits) {
    whole = digits;
  }

  public void setMinimumFractionDigits(int digits) {
    least = Math.max(0, digits);
  }

  public void setMaximumFractionDigits(int digits) {
    most = Math.max(0, digits);
  }

  public String format(long value) {
    return format((double) value);
  }

  public String format(double value) {
    String sign = value < 0 || 1 / value < 0 ? "-" : "";
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "NaN" : sign + "∞";
    }
    Decimal number = Decimal.of(value).roundedToNearest(most, value);
    String before = number.whole(whole);
    String after = number.fraction(least);
    before = before.isEmpty() && after.isEmpty() ? "0" : before;
    return sign + (grouped ? Decimal.grouped(before) : before) + after;
  }
}
