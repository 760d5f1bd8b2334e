package arcade.web.jdk.mends;

import arcade.web.jdk.support.Decimal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormatSymbols;
import java.text.FieldPosition;

/** TeaVM's DecimalFormat lays a number out well, but needs Java's digits and Java's rounding. */
@Mends("java/text/DecimalFormat")
abstract class DecimalFormatMends {
  /** One more than a double ever needs. */
  @Adds private static final int DIGITS = 18;

  String pattern;
  int multiplier;
  int exponentDigits;

  abstract void formatRegular(long digits, int power, boolean positive, StringBuffer text);

  abstract void formatExponent(long digits, int power, boolean positive, StringBuffer text);

  abstract void appendSuffix(boolean positive, StringBuffer text);

  abstract String getPositivePrefix();

  abstract String getNegativePrefix();

  abstract DecimalFormatSymbols getDecimalFormatSymbols();

  abstract int getMinimumIntegerDigits();

  abstract void setMinimumIntegerDigits(int digits);

  abstract int getMaximumFractionDigits();

  abstract RoundingMode getRoundingMode();

  public StringBuffer format(double value, StringBuffer text, FieldPosition unused) {
    double size = Math.abs(value * multiplier);
    boolean positive = value > 0 || 1 / value > 0;
    if (Double.isNaN(size)) {
      return text.append(getDecimalFormatSymbols().getNaN());
    } else if (Double.isInfinite(size)) {
      text.append(positive ? getPositivePrefix() : getNegativePrefix());
      appendSuffix(positive, text.append(getDecimalFormatSymbols().getInfinity()));
      return text;
    }
    if (!pattern.contains("0") && getMinimumIntegerDigits() == 0) {
      setMinimumIntegerDigits(1); // Java reads #.## as 0.##.
    }
    Decimal number = Decimal.of(size);
    long digits = Long.parseLong(new Decimal(number.digits(), DIGITS).integerPart(1));
    int before = exponentDigits > 0 ? getMinimumIntegerDigits() : number.point();
    if (number.digits().length() == before + getMaximumFractionDigits() + 1
        && number.digits().endsWith("5")) {
      // What looks like a half is mostly a little more or less, and that decides.
      digits += new BigDecimal(size).compareTo(BigDecimal.valueOf(digits, DIGITS - number.point()));
    }
    int power = size == 0 && exponentDigits > 0 ? 0 : number.point() - 1;
    int factor = multiplier;
    multiplier = 1;
    if (exponentDigits > 0) {
      formatExponent(digits, power, positive, text);
    } else {
      formatRegular(digits, power, positive, text);
    }
    multiplier = factor;
    return text;
  }

  long applyRounding(long digits, int length, int kept, boolean positive) {
    BigDecimal number = BigDecimal.valueOf(positive ? digits : -digits);
    return number.setScale(kept - length, getRoundingMode()).abs().longValue();
  }
}
