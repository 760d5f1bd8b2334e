package arcade.help;

import java.util.ArrayList;
import java.util.List;

/**
 * What to tell somebody who has made a mistake.
 *
 * @param text has `code` in backticks, and an «example» wherever a name of the student's goes
 * @param signs Java's words for the mistake, or none if they are those of the row above
 */
public record Advice(String text, List<String> javaMessages) {
  /** The text with its examples, for the book. */
  public String example() {
    return text.replace("«", "").replace("»", "");
  }

  /** Plain text, with the first name for every use of the first example, and so on. */
  String with(Object... names) {
    List<String> examples = new ArrayList<>();
    StringBuilder said = new StringBuilder();
    int code = -1;
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter == '«') {
        String example = text.substring(i + 1, text.indexOf('»', i));
        if (!examples.contains(example)) {
          examples.add(example);
        }
        said.append(names[examples.indexOf(example)]);
        i += example.length() + 1;
      } else if (letter != '`') {
        said.append(letter);
      } else if (code < 0) {
        code = said.length();
      } else {
        // A terminal has no code font, so extra spaces set code apart from its sentence.
        boolean asked = text.startsWith("?", i + 1);
        if (!isName(said.substring(code)) && (asked || text.startsWith(" ", i + 1))) {
          said.insert(code, ' ').append(asked ? "  " : " ");
        }
        code = -1;
      }
    }
    return said.toString().trim();
  }

  private static boolean isName(String code) {
    return code.indexOf(' ') < 0 && code.indexOf(';') < 1;
  }
}
