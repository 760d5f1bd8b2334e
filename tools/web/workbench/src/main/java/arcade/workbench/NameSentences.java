package arcade.workbench;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What the editor says of Processing's names, from name-sentences.txt. */
final class NameSentences {
  private static final String SKETCH = "processing.core.PApplet.";

  /** These have many of a sketch's drawing methods, which mean the same there. */
  private static final List<String> LIKE_SKETCH =
      List.of("processing.core.PGraphics", "processing.core.PShape");

  private NameSentences() {}

  /** By full name, as in processing.core.PApplet.rect(). */
  static Map<String, String> all() throws IOException {
    Map<String, String> all = written();
    for (String type : LIKE_SKETCH) {
      for (var method : LibraryNames.load(type).getDeclaredMethods()) {
        String name = method.getName() + "()";
        all.computeIfAbsent(type + "." + name, it -> all.get(SKETCH + name));
      }
    }
    return all;
  }

  /** Only those that have a row. */
  static Map<String, String> written() throws IOException {
    Map<String, String> sentences = new TreeMap<>();
    String type = "";
    for (String line : PageFiles.joined("resources", "name-sentences.txt").lines().toList()) {
      String[] row = line.split(": ?", 2);
      if (line.startsWith("== ")) {
        type = row[0].substring("== ".length());
        sentences.put(type, row[1]);
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        for (String name : row[0].split(" ")) {
          sentences.put(type + "." + name, row[1]);
        }
      }
    }
    return sentences;
  }
}
