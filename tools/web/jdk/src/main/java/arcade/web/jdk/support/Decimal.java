package arcade.web.jdk.support;

import org.teavm.jso.JSBody;

/**
 * A number without its sign, as the fewest digits that distinguish it from its neighbours.
 *
 * @param point how many of the digits come before the point. It may lie outside them.
 */
public record Decimal(String digits, int point) {
  public static Decimal of(double value) {
    String text = JsNumbers.scientific(Math.abs(value));
    int mark = text.indexOf('e');
    String digits = text.charAt(0) + text.substring(Math.min(2, mark), mark);
    return value == 0
        ? new Decimal("", 0)
        : new Decimal(digits, Integer.parseInt(text.substring(mark + 1)) + 1);
  }

  /** From a text such as 0.050 or 1.5E+9. */
  static Decimal ofBigDecimal(String text) {
    int mark = (text + "E").indexOf('E');
    int power = mark < text.length() ? Integer.parseInt(text.substring(mark + 1)) : 0;
    String digits = text.substring(0, mark).replace(".", "");
    int zeros = 0;
    while (digits.startsWith("0", zeros)) {
      zeros++;
    }
    int point = Math.min(mark, (text + ".").indexOf('.')) + power - zeros;
    return new Decimal(digits.substring(zeros), zeros == digits.length() ? 0 : point);
  }

  /** As Java prints a double, or a float. */
  public static String text(double value, boolean isFloat) {
    String sign = value < 0 || 1 / value < 0 ? "-" : "";
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "NaN" : sign + "Infinity";
    } else if (Math.abs(value) == Double.MIN_VALUE) {
      return sign + "4.9E-324"; // The fewest digits would be 5, but Java always works out two.
    }
    Decimal number = isFloat ? ofFloat(Math.abs(value)) : of(value);
    boolean plain = number.point > -3 && number.point < 8;
    Decimal shown = plain ? number : new Decimal(number.digits, 1);
    return sign
        + shown.integerPart(1)
        + shown.fraction(1)
        + (plain ? "" : "E" + (number.point - 1));
  }

  private static Decimal ofFloat(double value) {
    Decimal exact = of(value);
    for (int count = 2; count < exact.digits.length(); count++) {
      boolean half = exact.digits.length() == count + 1 && exact.digitAt(count) == '5';
      Decimal near =
          exact.cut(count, half ? exact.digitAt(count - 1) % 2 == 1 : exact.digitAt(count) >= '5');
      if ((float) JsNumbers.number("0." + near.digits + "e" + near.point) == value) {
        return near;
      }
    }
    return exact;
  }

  /** As Double.parseDouble. Javac reads its literals with this too, such as 0x1.8p1. */
  public static double parse(String text) {
    if (text.trim().isEmpty()) {
      throw new NumberFormatException("empty String");
    } else if (JsNumbers.isNumber(text)) {
      return JsNumbers.number(text);
    }
    double hexadecimal = JsNumbers.hexadecimal(text);
    if (Double.isNaN(hexadecimal)) {
      throw new NumberFormatException("For input string: \"" + text + "\"");
    }
    return hexadecimal;
  }

  /** Puts commas between the thousands. */
  public static String grouped(String whole) {
    int last = whole.length() - 3;
    return last <= 0 ? whole : grouped(whole.substring(0, last)) + "," + whole.substring(last);
  }

  /** As String.format rounds: a 5 goes up. */
  public Decimal rounded(int places) {
    return cut(point + places, digitAt(point + places) >= '5');
  }

  /** As nf rounds: by the exact value, and a true half goes to the even side. */
  public Decimal roundedToNearest(int places, double value) {
    int kept = point + places;
    if (digits.length() != kept + 1 || digitAt(kept) != '5') {
      return rounded(places);
    }
    boolean trueHalf = Math.abs(value) * Math.pow(2, places + 1) % 2 == 1;
    return trueHalf
        ? cut(kept, digitAt(kept - 1) % 2 == 1)
        : of(JsNumbers.fixed(Math.abs(value), places));
  }

  /** The digits before the point, with zeros in front to make at least this many. */
  public String integerPart(int least) {
    return between(Math.min(0, point - least), point);
  }

  /** The point and at least this many digits after it, or nothing if there are none. */
  public String fraction(int least) {
    int end = Math.max(digits.length(), point + least);
    return end > point ? "." + between(point, end) : "";
  }

  private Decimal cut(int kept, boolean up) {
    int end = Math.max(0, Math.min(kept, digits.length()));
    while (end > 0 && digits.charAt(end - 1) == (up ? '9' : '0')) {
      end--;
    }
    if (end == 0) {
      return up ? new Decimal("1", point + 1) : new Decimal("", 0);
    }
    char last = (char) (digits.charAt(end - 1) + (up ? 1 : 0));
    return new Decimal(digits.substring(0, end - 1) + last, point);
  }

  private String between(int start, int end) {
    StringBuilder text = new StringBuilder();
    for (int i = start; i < end; i++) {
      text.append(digitAt(i));
    }
    return text.toString();
  }

  private char digitAt(int index) {
    return index < 0 || index >= digits.length() ? '0' : digits.charAt(index);
  }

  private static final class JsNumbers {
    @JSBody(params = "text", script = "return parseFloat(text);")
    static native double number(String text);

    @JSBody(
        params = "text",
        script =
            "return /^\\s*[-+]?(NaN|Infinity|(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?[fFdD]?)\\s*$/"
                + ".test(text);")
    static native boolean isNumber(String text);

    /** NaN for any other text. The power goes in two steps, as it may be out of range alone. */
    @JSBody(
        params = "text",
        script =
            """
            var parts = /^\\s*([-+]?)0x([\\da-f]*)\\.?([\\da-f]*)p([-+]?\\d+)[fd]?\\s*$/i.exec(text);
            if (!parts) return NaN;
            var power = parts[4] - 4 * parts[3].length, half = power >> 1;
            var digits = parseInt(parts[1] + parts[2] + parts[3], 16);
            return digits * Math.pow(2, half) * Math.pow(2, power - half);
            """)
    static native double hexadecimal(String text);

    @JSBody(params = "value", script = "return value.toExponential();")
    static native String scientific(double value);

    @JSBody(
        params = {"value", "places"},
        script = "return Number(value.toFixed(Math.min(places, 100)));")
    static native double fixed(double value, int places);
  }
}
