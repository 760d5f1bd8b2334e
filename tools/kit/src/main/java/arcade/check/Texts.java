package arcade.check;

import java.util.ArrayList;
import java.util.List;

/** Cuts text without regular expressions, which a page would have to link for every verdict. */
final class Texts {
  private Texts() {}

  /** The pieces between the separators that are not blank. */
  static List<String> split(String text, char separator) {
    List<String> pieces = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int found = text.indexOf(separator, start);
      int end = found < 0 ? text.length() : found;
      if (!text.substring(start, end).isBlank()) {
        pieces.add(text.substring(start, end));
      }
      start = end + 1;
    }
    return pieces;
  }
}
