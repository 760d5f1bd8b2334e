package arcade.web.jdk.support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.FormatFlagsConversionMismatchException;
import java.util.IllegalFormatConversionException;
import java.util.IllegalFormatPrecisionException;
import java.util.MissingFormatArgumentException;
import java.util.MissingFormatWidthException;
import java.util.UnknownFormatConversionException;

/** Java's String.format, in English, for all but dates, %a, %g and %h. */
public final class StringFormat {
  private final String pattern;
  private int at;
  private String flags;
  private int width;
  private int precision;

  private StringFormat(String pattern) {
    this.pattern = pattern;
  }

  public static String of(String pattern, Object[] values) {
    return new StringFormat(pattern).fill(values == null ? new Object[1] : values);
  }

  private String fill(Object[] values) {
    StringBuilder text = new StringBuilder();
    int next = 0;
    int index = 0;
    for (int start = pattern.indexOf('%'); start >= 0; start = pattern.indexOf('%', at)) {
      text.append(pattern, at, start);
      at = start + 1;
      int chosen = number();
      if (!take("$")) {
        chosen = -1;
        at = start + 1;
      }
      char kind = readOptions();
      checkOptions((char) (kind | ' '), pattern.substring(start, at));
      if (kind == '%' || kind == 'n') {
        text.append(padded(kind == 'n' ? "\n" : "%"));
        continue;
      }
      index = has('<') ? index : chosen > 0 ? chosen - 1 : next++;
      if (index >= values.length) {
        throw new MissingFormatArgumentException(pattern.substring(start, at));
      }
      String word = padded(convert((char) (kind | ' '), values[index]));
      text.append(kind < 'a' ? word.toUpperCase() : word);
    }
    return text.append(pattern.substring(at)).toString();
  }

  private char readOptions() {
    flags = "";
    while (take("-#+ 0,(<")) {
      flags += pattern.charAt(at - 1);
    }
    width = number();
    precision = take(".") ? number() : -1;
    if (precision < 0 && pattern.charAt(at - 1) == '.') {
      throw new UnknownFormatConversionException(".");
    }
    if (!take("%nsSbBcCdoxXfeE")) {
      throw new UnknownFormatConversionException(
          at < pattern.length() ? pattern.substring(at, at + 1) : "%");
    }
    return pattern.charAt(at - 1);
  }

  /** Refuses what Java does, such as %.2d and %05s. */
  private void checkOptions(char kind, String place) {
    if (precision >= 0 && "cdoxn%".indexOf(kind) >= 0) {
      throw new IllegalFormatPrecisionException(precision);
    } else if (width < 0 && (has('-') || has('0') && "dfeox".indexOf(kind) >= 0)) {
      throw new MissingFormatWidthException(place);
    }
    String refused =
        switch (kind) {
          case 'f' -> "";
          case 'd' -> "#";
          case 'e' -> ",";
          case 'o', 'x' -> "+ ,(";
          default -> "#+ 0,(";
        };
    for (char flag : refused.toCharArray()) {
      if (has(flag)) {
        throw new FormatFlagsConversionMismatchException("" + flag, kind);
      }
    }
  }

  private String convert(char kind, Object value) {
    boolean fitsInt = value instanceof Integer || value instanceof Short || value instanceof Byte;
    if (kind == 'b') {
      return String.valueOf(value != null && !value.equals(false));
    } else if (kind == 's' || value == null || kind == 'c' && value instanceof Character) {
      String text = String.valueOf(value);
      return precision < 0 ? text : text.substring(0, Math.min(precision, text.length()));
    } else if (kind == 'c' && fitsInt) {
      return new String(Character.toChars(((Number) value).intValue()));
    } else if ("dox".indexOf(kind) >= 0 && (fitsInt || value instanceof Long)) {
      return integer(kind, (Number) value);
    } else if ("ef".indexOf(kind) >= 0 && (value instanceof Float || value instanceof Double)) {
      double number = ((Number) value).doubleValue();
      return Double.isFinite(number)
          ? decimal(kind, Decimal.of(number), number < 0 || 1 / number < 0)
          : String.valueOf(number);
    } else if (kind == 'd' && value instanceof BigInteger
        || "ef".indexOf(kind) >= 0 && value instanceof BigDecimal) {
      String text = value.toString();
      boolean negative = text.startsWith("-");
      String digits = text.substring(negative ? 1 : 0);
      return kind == 'd'
          ? signed(negative, grouped(digits))
          : decimal(kind, Decimal.ofBigDecimal(digits), negative);
    }
    throw new IllegalFormatConversionException(kind, value.getClass());
  }

  private String integer(char kind, Number value) {
    long number = value.longValue();
    if (kind == 'd') {
      return signed(number < 0, grouped(Long.toString(number).substring(number < 0 ? 1 : 0)));
    }
    int bits = value instanceof Integer ? 32 : value instanceof Short ? 16 : 8;
    number &= value instanceof Long ? -1 : (1L << bits) - 1;
    String digits = kind == 'x' ? Long.toHexString(number) : Long.toOctalString(number);
    return zeroed(has('#') ? (kind == 'x' ? "0x" : "0") : "", digits);
  }

  private String decimal(char kind, Decimal value, boolean negative) {
    int places = precision < 0 ? 6 : precision;
    Decimal number = value.rounded(kind == 'f' ? places : places + 1 - value.point());
    String power = "";
    if (kind == 'e') {
      int exponent = value.digits().isEmpty() ? 0 : number.point() - 1;
      power = (exponent < 0 ? "e-" : "e+") + Decimal.of(exponent).integerPart(2);
      number = new Decimal(number.digits(), 1);
    }
    return signed(negative, grouped(number.integerPart(1)) + number.fraction(places) + power);
  }

  private String signed(boolean negative, String digits) {
    if (negative) {
      return has('(') ? zeroed("(", digits + ")") : zeroed("-", digits);
    }
    return zeroed(has('+') ? "+" : has(' ') ? " " : "", digits);
  }

  private String zeroed(String sign, String digits) {
    return sign + "0".repeat(has('0') ? paddingOf(sign + digits) : 0) + digits;
  }

  private String grouped(String digits) {
    return has(',') ? Decimal.grouped(digits) : digits;
  }

  private String padded(String word) {
    return has('-') ? word + " ".repeat(paddingOf(word)) : " ".repeat(paddingOf(word)) + word;
  }

  private int paddingOf(String word) {
    return Math.max(0, width - word.length());
  }

  private boolean has(char flag) {
    return flags.indexOf(flag) >= 0;
  }

  /** The number that comes next, or -1. */
  private int number() {
    int number = -1;
    while (take("0123456789")) {
      number = Math.max(0, number) * 10 + pattern.charAt(at - 1) - '0';
    }
    return number;
  }

  private boolean take(String letters) {
    boolean found = at < pattern.length() && letters.indexOf(pattern.charAt(at)) >= 0;
    at += found ? 1 : 0;
    return found;
  }
}
