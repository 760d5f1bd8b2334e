package arcade.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.runner.Recording;
import arcade.runner.Recording.Saved;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a recording that hold what a game had saved, such as: file "best.txt" "120\n". */
final class FileLines {
  private static final String EXAMPLES =
      "file \"best.txt\" \"120\\n\" or file \"best.txt\" missing, with straight quotes";
  static final String QUOTED = "\"((?:[^\"\\\\]++|\\\\[nrt\"\\\\]|\\\\x\\p{XDigit}{2})*+)\"";
  private static final Pattern LINE =
      Pattern.compile(
          "[\\h\uFEFF]*+(?i:file)\\h++"
              + QUOTED
              + "\\h++(?:"
              + QUOTED
              + "|(?i:missing))\\h*+(?:#.*)?");
  private static final String ESCAPED = "\n\r\t\"\\";
  private static final String ESCAPES = "nrt\"\\";

  /** A missing file has null. */
  private final Map<String, ByteArrayOutputStream> files = new LinkedHashMap<>();

  private long size;

  /** A line for each line of each file. */
  static String spell(List<Saved> saved) {
    StringBuilder lines = new StringBuilder();
    for (Saved file : saved) {
      String start = "file " + quote(file.name().getBytes(UTF_8)) + " ";
      if (file.bytes() == null) {
        lines.append(start).append("missing\n");
        continue;
      }
      for (String line : new String(file.bytes(), ISO_8859_1).split("(?<=\n)")) {
        lines.append(start).append(quote(line.getBytes(ISO_8859_1))).append('\n');
      }
    }
    return lines.toString();
  }

  /** Takes a line as it was typed, since a quoted text may hold spaces and a #. */
  void take(String text, WordReader words) throws RecordingException {
    Matcher line = LINE.matcher(text);
    words.expect(line.matches(), EXAMPLES);
    String name = new String(unquote(line.group(1)), UTF_8);
    boolean missing = line.group(2) == null;
    if (!files.containsKey(name)) {
      files.put(name, missing ? null : new ByteArrayOutputStream());
      size += name.length();
    } else if (missing != (files.get(name) == null)) {
      throw words.error(WordReader.quote(name) + " is missing on one line, and not on another.");
    }
    if (!missing) {
      byte[] bytes = unquote(line.group(2));
      files.get(name).writeBytes(bytes);
      size += bytes.length;
    }
    if (size > Recording.MOST_SAVED_BYTES) {
      throw words.error("the file lines hold too much: the limit is 1 MB.");
    }
  }

  List<Saved> saved() {
    List<Saved> saved = new ArrayList<>();
    files.forEach((name, it) -> saved.add(new Saved(name, it == null ? null : it.toByteArray())));
    return saved;
  }

  static String quote(byte[] bytes) {
    boolean isText = Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
    StringBuilder quoted = new StringBuilder("\"");
    for (int letter : new String(bytes, isText ? UTF_8 : ISO_8859_1).codePoints().toArray()) {
      if (ESCAPED.indexOf(letter) >= 0) {
        quoted.append('\\').append(ESCAPES.charAt(ESCAPED.indexOf(letter)));
      } else if (letter >= ' ' && letter <= '~' || isText && Character.isLetter(letter)) {
        quoted.appendCodePoint(letter);
      } else {
        byte[] its = Character.toString(letter).getBytes(isText ? UTF_8 : ISO_8859_1);
        quoted.append(HexFormat.of().withPrefix("\\x").formatHex(its));
      }
    }
    return quoted.append('"').toString();
  }

  static byte[] unquote(String quoted) {
    byte[] typed = quoted.getBytes(UTF_8);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int i = 0; i < typed.length; i++) {
      if (typed[i] != '\\') {
        bytes.write(typed[i]);
      } else if (typed[++i] == 'x') {
        bytes.write(HexFormat.fromHexDigits(new String(typed, i + 1, 2, UTF_8)));
        i += 2;
      } else {
        bytes.write(ESCAPED.charAt(ESCAPES.indexOf(typed[i])));
      }
    }
    return bytes.toByteArray();
  }
}
