package arcade.web.jdk.mends;

import arcade.runner.hooks.ExitHooks;
import arcade.web.jdk.support.Decimal;
import arcade.web.jdk.support.JavaOperations;
import arcade.web.jdk.support.StringFormat;
import arcade.web.runtime.CallStack;
import arcade.web.runtime.MemoryLimit;
import java.io.BufferedReader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;

/** What TeaVM's java.lang lacks, or does in another way. */
final class LangMends {
  private LangMends() {}

  @Mends("java/lang/Object")
  abstract static class ObjectMend {
    @Override
    public String toString() {
      return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }
  }

  @Mends("java/lang/Throwable")
  abstract static class ThrowableMend {
    StackTraceElement[] stackTrace;

    public Throwable fillInStackTrace() {
      stackTrace = CallStack.stack();
      return (Throwable) (Object) this;
    }
  }

  @Mends("java/lang/System")
  abstract static class SystemMend {
    @Adds
    public static void exit(int status) {
      ExitHooks.exit(status);
    }
  }

  @Mends("java/lang/String")
  abstract static class StringMend {
    @Adds
    public Stream<String> lines() {
      return new BufferedReader(new StringReader(toString())).lines();
    }

    public static String format(String pattern, Object... values) {
      return StringFormat.of(pattern, values);
    }

    public static String format(Locale locale, String pattern, Object... values) {
      return StringFormat.of(pattern, values);
    }
  }

  /** TeaVM's last digit of a number is often another than Java's. */
  @Mends("java/lang/AbstractStringBuilder")
  abstract static class AbstractStringBuilderMend {
    char[] buffer;

    protected abstract AbstractStringBuilderMend insert(int index, String text);

    public void ensureCapacity(int wanted) {
      if (buffer.length < wanted) {
        buffer = Arrays.copyOf(buffer, MemoryLimit.grown(buffer.length, wanted, true));
      }
    }

    protected AbstractStringBuilderMend insert(int index, double value) {
      return insert(index, Decimal.text(value, false));
    }

    protected AbstractStringBuilderMend insert(int index, float value) {
      return insert(index, Decimal.text(value, true));
    }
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
    public static native int parseInt(String text, int radix);

    public static int parseInt(String text) {
      try {
        return parseInt(text, 10);
      } catch (NumberFormatException otherWords) {
        throw new NumberFormatException("For input string: \"" + text + "\"");
      }
    }
  }

  @Mends("java/util/IllegalFormatConversionException")
  abstract static class IllegalFormatConversionExceptionMend {
    char conversion;
    Class<?> argumentClass;

    @Adds
    public String getMessage() {
      return conversion + " != " + argumentClass.getName();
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

  @Mends("java/lang/Character")
  abstract static class CharacterMend {
    @Adds
    public static String toString(int code) {
      return new String(Character.toChars(code));
    }
  }
}
