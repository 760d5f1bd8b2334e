package arcade.check;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** What one case of a practice task prints. Comparisons ignore spacing and blank lines. */
final class Printed extends OutputStream {
  private static final int MOST_BYTES = 100_000;
  private static final int MOST_LINES_SHOWN = 12;

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  @Override
  public void write(int oneByte) {
    if (bytes.size() == MOST_BYTES) {
      throw new Failure("It printed without end. Does a loop never stop?");
    }
    bytes.write(oneByte);
  }

  String text() {
    return Values.withoutHashCodes(new String(bytes.toByteArray(), StandardCharsets.UTF_8));
  }

  /** A line for each that is not blank, with no spaces. */
  static String withoutSpacing(String text) {
    return String.join(
        "\n", Texts.split(text.replace(" ", "").replace("\t", "").replace("\r", ""), '\n'));
  }

  /** How many of these pieces a text has, in order. None is found within a word or a number. */
  static int countFound(String printed, String... pieces) {
    String text = tidy(printed);
    int from = 0;
    for (int count = 0; count < pieces.length; count++) {
      String piece = tidy(pieces[count]);
      int start = text.indexOf(piece, from);
      while (start >= 0 && (joins(text, start) || joins(text, start + piece.length()))) {
        start = text.indexOf(piece, start + 1);
      }
      if (start < 0) {
        return count;
      }
      from = start + piece.length();
    }
    return pieces.length;
  }

  /** Its digits and signs, which are what two answers in different words have in common. */
  String numbers() {
    StringBuilder numbers = new StringBuilder();
    for (char next : text().toCharArray()) {
      numbers.append(Character.isDigit(next) || next == '-' ? next : ' ');
    }
    return tidy(numbers.toString());
  }

  static String show(String text) {
    List<String> lines = new ArrayList<>();
    for (String line : Texts.split(text.replace("\r", ""), '\n')) {
      if (lines.size() <= MOST_LINES_SHOWN) {
        lines.add(lines.size() < MOST_LINES_SHOWN ? line : "...");
      }
    }
    return lines.isEmpty() ? "nothing printed" : String.join("\n", lines);
  }

  /** Is this place in the middle of a word, or of a number with its sign? */
  private static boolean joins(String text, int at) {
    if (at == 0 || at == text.length()) {
      return false;
    }
    char before = text.charAt(at - 1);
    char after = text.charAt(at);
    boolean isSign = before == '-' && (at == 1 || text.charAt(at - 2) == ' ');
    return Character.isLetter(before) && Character.isLetter(after)
        || (Character.isDigit(before) || isSign) && Character.isDigit(after);
  }

  private static String tidy(String text) {
    StringBuilder plain = new StringBuilder();
    for (char next : text.toCharArray()) {
      plain.append(Character.isWhitespace(next) ? ' ' : Character.toLowerCase(next));
    }
    return String.join(" ", Texts.split(plain.toString(), ' '));
  }
}
