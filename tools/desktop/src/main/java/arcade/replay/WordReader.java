package arcade.replay;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** The words of one line of a recording, taken from left to right. */
final class WordReader {
  private static final int LONGEST_QUOTE = 40;

  private final List<String> all;
  private final Supplier<String> where;
  private int next;

  /** An error will name this place, such as "game.keys, line 4". */
  WordReader(List<String> all, Supplier<String> where) {
    this.all = all;
    this.where = where;
  }

  /** The next word as it was typed, or "" at the end. */
  String peek() {
    return next < all.size() ? all.get(next) : "";
  }

  /** Takes the next word, in lower case. */
  String take() {
    String word = peek().toLowerCase(Locale.ROOT);
    next++;
    return word;
  }

  /** Takes the next word if it is this one. */
  boolean take(String wanted) {
    boolean found = peek().equalsIgnoreCase(wanted);
    next += found ? 1 : 0;
    return found;
  }

  int left() {
    return all.size() - next;
  }

  long number(String what, long least, long most) throws RecordingException {
    String word = take();
    try {
      long number = Long.parseLong(word);
      if (number >= least && number <= most) {
        return number;
      }
    } catch (NumberFormatException e) {
      if (!word.matches("[-+]?\\d+")) {
        throw error(what + " must be a whole number in plain digits, not " + quote(word) + ".");
      }
    }
    throw error(what + " must be from " + least + " to " + most + ", not " + quote(word) + ".");
  }

  /** Throws unless the line is as it should be. */
  void expect(boolean isRight, String examples) throws RecordingException {
    if (!isRight) {
      throw malformed(examples);
    }
  }

  RecordingException malformed(String examples) {
    return error(
        "cannot read " + quote(String.join(" ", all)) + ". Write it like " + examples + ".");
  }

  RecordingException error(String cause) {
    return new RecordingException(where.get() + ": " + cause);
  }

  static String quote(String text) {
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return "\"" + shown.replaceAll("\\p{Cc}", "?") + "\"";
  }
}
