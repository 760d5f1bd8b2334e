package arcade.marking.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.track.files.Fingerprint;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Which project a download from the workbench is of, and how far it had got.
 *
 * @param history for each tab that changed it, the number of that tab's last edit
 * @param code a fingerprint of its Java
 */
record ProjectVersion(String identity, Map<String, Long> history, String code) {
  private static final int MOST_BYTES = 200_000;

  /** In a text, the quotation marks round these words would have backslashes. */
  private static final Pattern IDENTITY = Pattern.compile("\"identity\":\"([^\"]+)\"");

  private static final Pattern HISTORY = Pattern.compile("\"history\":\\{([^}]*)\\}");
  private static final Pattern LAST_EDIT = Pattern.compile("\"([^\"]+)\":(\\d{1,15})");

  /** It is empty unless the hand-in is one project, with a sound .arcade/project.json. */
  static Optional<ProjectVersion> of(HandIn handIn) {
    try (HandInContents contents = HandInContents.of(handIn)) {
      List<HandInFile> files = contents.files();
      if (contents.projectFiles().size() != 1
          || files.stream().anyMatch(it -> it.name().equals(AllWorkFile.INDEX))) {
        return Optional.empty();
      }
      String json = startOf(contents.projectFiles().get(0));
      Matcher identity = IDENTITY.matcher(json);
      Matcher history = HISTORY.matcher(json);
      if (!identity.find() || !history.find()) {
        return Optional.empty();
      }
      Fingerprint code = new Fingerprint();
      for (HandInFile file : files) {
        if (file.node().isJava()) {
          code.add(file.name(), startOf(file.node()));
        }
      }
      return Optional.of(
          new ProjectVersion(identity.group(1), editsIn(history.group(1)), code.finish()));
    } catch (IOException reportedInItsRow) {
      return Optional.empty();
    }
  }

  /**
   * Has it every edit of the other? One identity is not enough, as a class may all begin with their
   * teacher's zip. The same edits with other code mean that one was changed outside the workbench,
   * and then nothing says which is the newer.
   */
  boolean includes(ProjectVersion other) {
    return identity.equals(other.identity)
        && other.history.entrySet().stream()
            .allMatch(it -> history.getOrDefault(it.getKey(), 0L) >= it.getValue())
        && (!history.equals(other.history) || code.equals(other.code));
  }

  private static Map<String, Long> editsIn(String history) {
    Map<String, Long> edits = new HashMap<>();
    Matcher edit = LAST_EDIT.matcher(history);
    while (edit.find()) {
      edits.put(edit.group(1), Long.parseLong(edit.group(2)));
    }
    return edits;
  }

  private static String startOf(FileNode file) throws IOException {
    try (InputStream bytes = file.open()) {
      return new String(bytes.readNBytes(MOST_BYTES), UTF_8);
    }
  }
}
