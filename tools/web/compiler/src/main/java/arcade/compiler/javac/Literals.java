package arcade.compiler.javac;

import java.math.BigInteger;

/** Reads a floating literal for javac. A rule names no signature, so boxing comes here too. */
public final class Literals {
  private static final int HEX = 16;

  private Literals() {}

  public static Double valueOf(String literal) {
    if (!literal.startsWith("0x")) {
      return Double.parseDouble(literal);
    }
    String[] halves = literal.substring(2).split("[pP]");
    String fraction = halves[0].replaceFirst("^[^.]*\\.?", "");
    double digits = new BigInteger(halves[0].replace(".", ""), HEX).doubleValue();
    int power = Integer.parseInt(halves[1].replaceFirst("[fFdD]", "")) - 4 * fraction.length();
    return digits * Math.pow(2, power / 2) * Math.pow(2, power - power / 2);
  }

  public static Double valueOf(double value) {
    return value;
  }

  /** The same for a float. */
  public static final class Narrow {
    private Narrow() {}

    public static Float valueOf(String literal) {
      return Literals.valueOf(literal).floatValue();
    }

    public static Float valueOf(float value) {
      return value;
    }
  }
}
