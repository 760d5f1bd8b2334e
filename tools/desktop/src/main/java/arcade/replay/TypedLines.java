package arcade.replay;

import arcade.runner.input.Input;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a recording that hold a console program's input, such as: 1 line "Ana" 1500. */
final class TypedLines {
  private static final String EXAMPLES = "1 line \"Ana\" or 2 line end, with straight quotes";
  private static final Pattern LINE =
      Pattern.compile(
          "\\h*+\\S++\\h++(?i:line)\\h++(?:"
              + FileLines.QUOTED
              + "|(?i:end))\\h*+(\\d{1,12})?\\h*+(?:#.*)?");

  private TypedLines() {}

  /** The words that follow the frame. The line break is left out. */
  static String spell(Input.Line line) {
    byte[] bytes = line.bytes();
    if (line.isEnd()) {
      return "line end";
    }
    int length = bytes[bytes.length - 1] == '\n' ? bytes.length - 1 : bytes.length;
    return "line " + FileLines.quote(Arrays.copyOf(bytes, length)) + " " + line.millis();
  }

  /** Takes a whole line as it was typed, since a quoted text may hold spaces and a #. */
  static Input.Line read(String text, WordReader words) throws RecordingException {
    Matcher line = LINE.matcher(text);
    words.expect(line.matches(), EXAMPLES);
    long millis = line.group(2) == null ? 0 : Long.parseLong(line.group(2));
    return line.group(1) == null
        ? Input.Line.END
        : new Input.Line(FileLines.unquote(line.group(1) + "\\n"), millis);
  }
}
