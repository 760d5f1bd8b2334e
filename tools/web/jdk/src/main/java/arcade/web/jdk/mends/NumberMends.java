package arcade.web.jdk.mends;

import arcade.web.jdk.support.Decimal;
import arcade.web.jdk.support.JavaOperations;

/** Java's results and messages for boxes and Math. */
public final class NumberMends {
  private NumberMends() {}

  public static NumberFormatException notANumber(String text, int radix) {
    return new NumberFormatException(
        text == null
            ? "Cannot parse null string"
            : "For input string: \"" + text + "\"" + (radix == 10 ? "" : " under radix " + radix));
  }

  @Mends("java/lang/Double")
  abstract static class DoubleMend {
    public static double parseDouble(String text) {
      return Decimal.parse(text);
    }
  }

  @Mends("java/lang/Float")
  abstract static class FloatMend {
    public static float parseFloat(String text) {
      return JavaOperations.toFloat((float) Decimal.parse(text));
    }
  }

  @Mends("java/lang/Integer")
  abstract static class IntegerMend {
    @Wraps
    public static int parseInt(String text, int radix) {
      try {
        return parseInt(text, radix);
      } catch (NumberFormatException otherWords) {
        throw notANumber(text, radix);
      }
    }
  }

  @Mends("java/lang/Long")
  abstract static class LongMend {
    @Adds static Long[] shared;

    /** Equal values that fit a byte share one box, so that == holds for them. */
    @Wraps
    public static Long valueOf(long value) {
      if (value < Byte.MIN_VALUE || value > Byte.MAX_VALUE) {
        return valueOf(value);
      }
      shared = shared == null ? new Long[256] : shared;
      int slot = (int) value - Byte.MIN_VALUE;
      shared[slot] = shared[slot] == null ? valueOf(value) : shared[slot];
      return shared[slot];
    }

    @Wraps
    public static long parseLong(String text, int radix) {
      try {
        return parseLong(text, radix);
      } catch (NumberFormatException otherWords) {
        throw notANumber(text, radix);
      }
    }
  }

  @Mends("java/lang/Math")
  abstract static class MathMend {
    public static double log10(double value) {
      return JavaOperations.math("log10", value);
    }

    public static double cbrt(double value) {
      return JavaOperations.math("cbrt", value);
    }

    public static double rint(double value) {
      double up = JavaOperations.math("round", value);
      return up - value == 0.5 && up % 2 != 0 ? up - 1 : up;
    }

    public static double toRadians(double degrees) {
      return degrees * (Math.PI / 180);
    }

    public static double toDegrees(double radians) {
      return radians * (180 / Math.PI);
    }
  }
}
