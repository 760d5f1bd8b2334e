package arcade.web.jdk.mends;

import arcade.web.jdk.support.Decimal;
import arcade.web.jdk.support.StringFormat;
import arcade.web.runtime.MemoryLimit;
import java.io.BufferedReader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;

/** What TeaVM's strings and their builders lack, or do in another way. */
final class TextMends {
  private TextMends() {}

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

    /** TeaVM's knows no white space but the space. */
    public boolean isBlank() {
      return toString().strip().isEmpty();
    }

    @Wraps
    public String strip() {
      String stripped = strip();
      return stripped.isEmpty() ? "" : stripped;
    }

    @Wraps
    public int indexOf(String part, int from) {
      return indexOf(part, Math.min(from, toString().length()));
    }

    @Wraps
    public boolean startsWith(String part, int from) {
      return from >= 0 && startsWith(part, from);
    }

    /** A string in which nothing is found stays the same object. */
    @Wraps
    public String replace(CharSequence old, CharSequence with) {
      return toString().contains(old) ? replace(old, with) : toString();
    }

    /** Added to an empty string, a string is copied. */
    @Wraps
    public String concat(String end) {
      return toString().isEmpty() && !end.isEmpty() ? new String(end) : concat(end);
    }
  }

  @Mends("java/lang/AbstractStringBuilder")
  abstract static class AbstractStringBuilderMend {
    char[] buffer;
    int length;

    protected abstract AbstractStringBuilderMend insert(int index, String text);

    public void ensureCapacity(int wanted) {
      if (buffer.length < wanted) {
        buffer = Arrays.copyOf(buffer, MemoryLimit.grown(buffer.length, wanted, true));
      }
    }

    /** TeaVM's last digit of a number is often another than Java's. */
    protected AbstractStringBuilderMend insert(int index, double value) {
      return insert(index, Decimal.text(value, false));
    }

    protected AbstractStringBuilderMend insert(int index, float value) {
      return insert(index, Decimal.text(value, true));
    }

    public char charAt(int index) {
      return buffer[checked("index ", index, length - 1)];
    }

    public void setCharAt(int index, char letter) {
      buffer[checked("index ", index, length - 1)] = letter;
    }

    @Wraps
    public AbstractStringBuilderMend deleteCharAt(int index) {
      return deleteCharAt(checked("index ", index, length - 1));
    }

    @Wraps
    void insertSpace(int start, int end) {
      insertSpace(checked("offset ", start, length), end);
    }

    public void setLength(int wanted) {
      ensureCapacity(checked("length ", wanted, Integer.MAX_VALUE));
      Arrays.fill(buffer, Math.min(length, wanted), wanted, '\0');
      length = wanted;
    }

    public String substring(int start, int end) {
      if (start < 0 || start > end || end > length) {
        throw new StringIndexOutOfBoundsException(
            "start " + start + ", end " + end + ", length " + length);
      }
      return start == end ? "" : new String(buffer, start, end - start);
    }

    private int checked(String name, int index, int most) {
      if (index < 0 || index > most) {
        throw new StringIndexOutOfBoundsException(name + index + ", length " + length);
      }
      return index;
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

  @Mends("java/util/UnknownFormatConversionException")
  abstract static class UnknownFormatConversionExceptionMend {
    String conversion;

    @Adds
    public String getMessage() {
      return "Conversion = '" + conversion + "'";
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
