package arcade.check;

import java.util.Locale;

/** Fails a check with a sentence: "Expected this, but that happened." */
public final class Expect {
  private Expect() {}

  /** Fails unless it is so. The sentence takes values as {@link String#format} does. */
  public static void expect(boolean isSo, String sentence, Object... values) {
    if (!isSo) {
      throw failure(sentence, values);
    }
  }

  /** The failure to throw. */
  public static AssertionError failure(String sentence, Object... values) {
    return new Failure(String.format(Locale.US, sentence, values));
  }

  /** Are two numbers at most this far apart? */
  public static boolean near(double one, double other, double slack) {
    return Math.abs(one - other) <= slack;
  }
}
