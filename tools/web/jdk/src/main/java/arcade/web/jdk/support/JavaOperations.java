package arcade.web.jdk.support;

import arcade.web.runtime.MemoryLimit;
import java.util.Arrays;
import org.teavm.jso.JSBody;

/** Java's results, where JavaScript has others. The package rewrite inserts calls of these. */
public final class JavaOperations {
  private JavaOperations() {}

  /** JavaScript has only doubles, so the result of each float operation has to be rounded. */
  @JSBody(params = "value", script = "return Math.fround(value);")
  public static native float toFloat(float value);

  /** Changes nothing, but TeaVM has to write the value as one operand. */
  @JSBody(params = "value", script = "return Number(value);")
  public static native double enclose(double value);

  /** A cast to int stops at the ends of the range, where JavaScript wraps around. */
  @JSBody(
      params = "value",
      script = "return Math.max(-2147483648, Math.min(2147483647, value)) | 0;")
  public static native int toInt(double value);

  /** For the compiler's parts, since WebAssembly has no remainder of floats. */
  @JSBody(
      params = {"value", "divisor"},
      script = "return value % divisor;")
  public static native double remainder(double value, double divisor);

  public static float remainder(float value, float divisor) {
    return (float) remainder((double) value, divisor);
  }

  public static int checkDivisor(int value) {
    if (value == 0) {
      throw new ArithmeticException("/ by zero");
    }
    return value;
  }

  public static long checkDivisor(long value) {
    checkDivisor(value == 0 ? 0 : 1);
    return value;
  }

  public static long toLong(double value) {
    if (Math.abs(value) < 0x1p63) {
      return (long) value;
    }
    return value > 0 ? Long.MAX_VALUE : value < 0 ? Long.MIN_VALUE : 0;
  }

  /** TeaVM's own check does not say which index it was. */
  public static void checkIndex(int index, int length) {
    if (index < 0 || index >= length) {
      throw new ArrayIndexOutOfBoundsException(outOfBounds(index, length));
    }
  }

  public static void checkNotNull(Object reference, String message) {
    if (reference == null) {
      throw new NullPointerException(message);
    }
  }

  /** TeaVM's own check names no class, and is optimised away if the result is not used. */
  public static void checkCast(Object value, boolean fits, String type) {
    if (!fits && value != null) {
      throw new ClassCastException(
          "class " + value.getClass().getName() + " cannot be cast to class " + type);
    }
  }

  public static void checkStore(Object[] array, Object value) {
    if (value != null && !array.getClass().getComponentType().isInstance(value)) {
      throw new ArrayStoreException(value.getClass().getName());
    }
  }

  public static void checkNotFailed(boolean initializerFailed, String type) {
    if (initializerFailed) {
      throw new NoClassDefFoundError("Could not initialize class " + type);
    }
  }

  /** What the use of a class throws, when its static initialiser has thrown this. */
  public static Error asError(Throwable problem) {
    return problem instanceof Error error ? error : new ExceptionInInitializerError(problem);
  }

  public static String outOfBounds(int index, int length) {
    return "Index " + index + " out of bounds for length " + length;
  }

  public static char charAt(String text, int index) {
    if (index < 0 || index >= text.length()) {
      throw new StringIndexOutOfBoundsException("String index out of range: " + index);
    }
    return text.charAt(index);
  }

  public static String substring(String text, int begin) {
    return substring(text, begin, text.length());
  }

  public static String substring(String text, int begin, int end) {
    if (begin < 0 || begin > end || end > text.length()) {
      throw new StringIndexOutOfBoundsException(
          "begin " + begin + ", end " + end + ", length " + text.length());
    }
    return text.substring(begin, end);
  }

  public static int checkLength(int length) {
    checkLengths(1, length);
    return length;
  }

  public static void checkLengths(int rows, int columns) {
    if (rows < 0 || columns < 0) {
      throw new NegativeArraySizeException(Integer.toString(rows < 0 ? rows : columns));
    }
    MemoryLimit.take(rows, columns);
  }

  /** As String.split, for a pattern that means the same in JavaScript. */
  public static String[] split(String text, String pattern) {
    String[] pieces = pieces(text, pattern);
    int count = pieces.length;
    while (count > 0 && pieces[count - 1].isEmpty() && !text.isEmpty()) {
      count--;
    }
    return pieces.length == 1 ? new String[] {text} : Arrays.copyOf(pieces, count);
  }

  @JSBody(
      params = {"text", "pattern"},
      script = "return text.split(new RegExp(pattern));")
  private static native String[] pieces(String text, String pattern);

  /** Halves go up, the negative ones too. */
  public static long round(double value) {
    return toLong(nearest(value));
  }

  public static int round(float value) {
    return toInt(nearest(value));
  }

  /** Calls one of the functions of JavaScript's Math. */
  @JSBody(
      params = {"name", "value"},
      script = "return Math[name](value);")
  public static native double math(String name, double value);

  @JSBody(params = "value", script = "return Math.round(value);")
  private static native double nearest(double value);
}
