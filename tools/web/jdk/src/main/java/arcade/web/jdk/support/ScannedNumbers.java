package arcade.web.jdk.support;

/** The tokens that a Scanner takes for numbers, in English. Each method gives null for another. */
public final class ScannedNumbers {
  private static final int GROUP = 3;

  private ScannedNumbers() {}

  /** A whole number, without the commas between its thousands. */
  public static String whole(String token, int radix) {
    int start = afterSign(token, 0);
    int end = afterNumeral(token, start, radix);
    return end > start && end == token.length() ? token.replace(",", "") : null;
  }

  /** A number that may have a point and an exponent, as Double.parseDouble takes it. */
  public static String decimal(String token) {
    int start = afterSign(token, 0);
    String unsigned = token.substring(start);
    if (unsigned.equals("NaN") || unsigned.equals("Infinity")) {
      return token;
    }
    int end = afterNumeral(token, start, 10);
    boolean hasDigits = end > start;
    if (token.startsWith(".", end)) {
      int fraction = end + 1;
      end = afterDigits(token, fraction, 10);
      hasDigits |= end > fraction;
    }
    if (token.startsWith("e", end) || token.startsWith("E", end)) {
      int exponent = afterSign(token, end + 1);
      end = afterDigits(token, exponent, 10);
      hasDigits &= end > exponent;
    }
    return hasDigits && end == token.length() ? token.replace(",", "") : null;
  }

  private static int afterSign(String token, int at) {
    return token.startsWith("-", at) || token.startsWith("+", at) ? at + 1 : at;
  }

  /** Commas count only where they part thousands, as in 1,234,567. */
  private static int afterNumeral(String token, int start, int radix) {
    int end = afterDigits(token, start, radix);
    if (end > start && end - start <= GROUP && isDigit(token.charAt(start), 10)) {
      while (token.charAt(start) != '0'
          && token.startsWith(",", end)
          && afterDigits(token, end + 1, radix) == end + 1 + GROUP) {
        end += 1 + GROUP;
      }
    }
    return end;
  }

  private static int afterDigits(String token, int start, int radix) {
    int end = start;
    while (end < token.length() && isDigit(token.charAt(end), Math.max(10, radix))) {
      end++;
    }
    return end;
  }

  private static boolean isDigit(char letter, int radix) {
    int small = letter | ' ';
    return letter >= '0' && letter <= '9' || small >= 'a' && small < 'a' + radix - 10;
  }
}
