package arcade.marking.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.exercises.CopyLimits;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The file of all a student's work, as far as finding it needs. A page's script reads its index.
 */
final class AllWorkFile {
  static final String NAME = "all-my-work";
  static final String PROJECTS = "projects";
  static final String INDEX = "java-arcade-work.json";
  static final long LARGEST = 400 * CopyLimits.MB;
  static final long LARGEST_INDEX = 20 * CopyLimits.MB;

  /** In an answer, the quotation marks round this word would have backslashes. */
  private static final Pattern STUDENT =
      Pattern.compile("\"student\"\\s*:\\s*\"((?:[^\"\\\\]|\\\\.){1,400})\"");

  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u([0-9a-fA-F]{4})|(.))");

  private AllWorkFile() {}

  /** The name that the student typed, if this is the file's top folder. */
  static Optional<String> typedNameIn(FileNode folder) {
    Optional<FileNode> index = folder.child(INDEX).filter(it -> !it.isFolder());
    if (index.isEmpty() || index.get().size() > LARGEST_INDEX) {
      return Optional.empty();
    }
    try {
      Matcher student = STUDENT.matcher(new String(bytesOf(index.get()), UTF_8));
      return student.find() ? TypedNames.nameIn(unescaped(student.group(1))) : Optional.empty();
    } catch (IOException reportedInItsRow) {
      return Optional.empty();
    }
  }

  static byte[] bytesOf(FileNode index) throws IOException {
    try (InputStream bytes = index.open()) {
      return bytes.readNBytes((int) index.size());
    }
  }

  private static String unescaped(String json) {
    StringBuilder text = new StringBuilder();
    Matcher escape = ESCAPE.matcher(json);
    int from = 0;
    while (escape.find()) {
      String hex = escape.group(1);
      text.append(json, from, escape.start());
      text.append(hex == null ? escape.group(2).charAt(0) : (char) Integer.parseInt(hex, 16));
      from = escape.end();
    }
    return text + json.substring(from);
  }
}
