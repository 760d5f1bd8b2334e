package arcade.web.jdk.standin;

import arcade.web.jdk.support.Decimal;

/** What Processing's nf, nfc, nfp and nfs need. */
public final class NumberFormat {
  private boolean grouped;
  private int integerDigits = 1;
  private int leastDecimals;
  private int mostDecimals = 3;

  public static NumberFormat getInstance() {
    return new NumberFormat();
  }

  public void setGroupingUsed(boolean on) {
    grouped = on;
  }

  public void setMinimumIntegerDigits(int digits) {
    integerDigits = digits;
  }

  public void setMinimumFractionDigits(int digits) {
    leastDecimals = Math.max(0, digits);
  }

  public void setMaximumFractionDigits(int digits) {
    mostDecimals = Math.max(0, digits);
  }

  public String format(long value) {
    return format((double) value);
  }

  public String format(double value) {
    String sign = value < 0 || 1 / value < 0 ? "-" : "";
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "NaN" : sign + "∞";
    }
    Decimal number = Decimal.of(value).roundedToNearest(mostDecimals, value);
    String before = number.integerPart(integerDigits);
    String after = number.fraction(leastDecimals);
    before = before.isEmpty() && after.isEmpty() ? "0" : before;
    return sign + (grouped ? Decimal.grouped(before) : before) + after;
  }
}
