package arcade.marking.handin;

import java.text.Normalizer;
import java.util.Comparator;

/**
 * Sorts names as the JDK's root collator does: by letters, then by accents, spaces and hyphens, and
 * then by case. A browser's collator has another order, and so neither is used.
 */
final class NameOrder {
  static final Comparator<String> COMPARATOR =
      Comparator.comparing((String name) -> keyOf(name, false))
          .thenComparing(name -> keyOf(name, true))
          .thenComparing(Comparator.reverseOrder());

  /** Any other letter comes after these, in the order of Unicode. */
  private static final String LETTERS =
      "_,;:!?/.`^~'\"()[]{}@$*\\&#%+<=>|0123456789abcdðefghijklmnopqrstuvwxyz";

  private NameOrder() {}

  private static String keyOf(String name, boolean withAccents) {
    String plain =
        Normalizer.normalize(name, Normalizer.Form.NFD)
            .replace("ß", "ss")
            .replace("Æ", "AE")
            .replace("æ", "ae")
            .replace("Þ", "TH")
            .replace("þ", "th");
    StringBuilder key = new StringBuilder();
    for (char letter : plain.toCharArray()) {
      int place = LETTERS.indexOf(Character.toLowerCase(letter));
      boolean isAccent = letter <= ' ' || letter == '-' || letter >= 0x300 && letter < 0x370;
      if (!isAccent) {
        key.append(place >= 0 ? "a" + (char) place : "b" + letter);
      } else if (withAccents) {
        key.append(letter == '-' ? 'd' : 'c').append(letter);
      }
    }
    return key.toString();
  }
}
