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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What TeaVM's java.lang and java.io lack, or do in another way. */
final class LangMends {
  private LangMends() {}

  @Mends("java/lang/Object")
  abstract static class Thing {
    @Override
    public String toString() {
      return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }
  }

  @Mends("java/util/regex/Pattern")
  static class Regex {
    public native Matcher matcher(CharSequence text);

    public native String[] split(CharSequence text, int limit);

    private native Regex compileImpl(String pattern, int flags);

    public static Regex compile(String pattern, int flags) {
      boolean isLiteral = (flags & Pattern.LITERAL) != 0;
      return new Regex().compileImpl(isLiteral ? pattern : spelledOut(pattern), flags);
    }

    /** TeaVM knows none of the escapes for kinds of white space that came with Java 8. */
    private static String spelledOut(String pattern) {
      String across = " \t\u00a0\u1680\u180e\u2000-\u200a\u202f\u205f\u3000";
      String down = "\n-\r\u0085\u2028\u2029";
      StringBuilder spelled = new StringBuilder();
      for (int at = 0, end; at < pattern.length(); at = end) {
        end = Math.min(pattern.length(), at + (pattern.charAt(at) == '\\' ? 2 : 1));
        if (pattern.startsWith("\\Q", at)) {
          end = (pattern + "\\E").indexOf("\\E", at);
        }
        String piece = pattern.substring(at, end);
        spelled.append(
            switch (piece) {
              case "\\R" -> "(?:\r\n|[" + down + "])";
              case "\\h" -> "[" + across + "]";
              case "\\H" -> "[^" + across + "]";
              case "\\v" -> "[" + down + "]";
              case "\\V" -> "[^" + down + "]";
              default -> piece;
            });
      }
      return spelled.toString();
    }

    /** A match of no length at the start makes no empty piece. */
    public String[] split(CharSequence text) {
      String[] pieces = split(text, 0);
      Matcher first = matcher(text);
      boolean extra = pieces.length > 1 && first.find() && first.end() == 0;
      return extra ? Arrays.copyOfRange(pieces, 1, pieces.length) : pieces;
    }
  }

  @Mends("java/lang/Throwable")
  abstract static class Thrown {
    StackTraceElement[] stackTrace;

    public Throwable fillInStackTrace() {
      stackTrace = CallStack.stack();
      return (Throwable) (Object) this;
    }
  }

  @Mends("java/lang/System")
  abstract static class Machine {
    public static void exit(int status) {
      ExitHooks.exit(status);
    }
  }

  @Mends("java/lang/String")
  abstract static class Text {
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
  abstract static class Builder {
    char[] buffer;

    protected abstract Builder insert(int index, String text);

    public void ensureCapacity(int wanted) {
      if (buffer.length < wanted) {
        buffer = Arrays.copyOf(buffer, MemoryLimit.grown(buffer.length, wanted, true));
      }
    }

    protected Builder insert(int index, double value) {
      return insert(index, Decimal.text(value, false));
    }

    protected Builder insert(int index, float value) {
      return insert(index, Decimal.text(value, true));
    }
  }

  @Mends("java/lang/Double")
  abstract static class Wide {
    public static double parseDouble(String text) {
      return Decimal.parse(text);
    }
  }

  @Mends("java/lang/Float")
  abstract static class Narrow {
    public static float parseFloat(String text) {
      return JavaOperations.narrow((float) Decimal.parse(text));
    }
  }

  @Mends("java/lang/Integer")
  abstract static class Whole {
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
  abstract static class WrongKind {
    char conversion;
    Class<?> argumentClass;

    public String getMessage() {
      return conversion + " != " + argumentClass.getName();
    }
  }

  @Mends("java/lang/Math")
  abstract static class Sums {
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
  abstract static class Letter {
    public static String toString(int code) {
      return new String(Character.toChars(code));
    }
  }

  @Mends("java/io/PrintWriter")
  abstract static class Writer {
    boolean autoflush;

    public abstract void print(String text);

    public abstract void flush();

    public Writer format(String pattern, Object... values) {
      print(StringFormat.of(pattern, values));
      if (autoflush) {
        flush();
      }
      return this;
    }

    public Writer format(Locale locale, String pattern, Object... values) {
      return format(pattern, values);
    }
  }

  @Mends("java/io/PrintStream")
  abstract static class Printer {
    public abstract void print(String text);

    public void print(float value) {
      print(String.valueOf(value));
    }

    public void print(boolean value) {
      print(String.valueOf(value));
    }

    public void println(char[] letters) {
      print(new String(letters) + "\n");
    }

    public Printer format(Locale locale, String pattern, Object... values) {
      return format(pattern, values);
    }

    public Printer format(String pattern, Object... values) {
      print(StringFormat.of(pattern, values));
      return this;
    }
  }
}
