package arcade.marking.handin;

import arcade.track.Sources;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name of a file or a folder in a class's folder, taken apart.
 *
 * @param file the name that the student gave it; empty for one of Moodle's folders
 * @param upload rises with each file that Canvas is sent
 */
record SubmissionName(Student student, String file, long upload) {
  /** Ana Li_55_assignsubmission_file, and then _work.zip if there are no folders. */
  private static final Pattern MOODLE =
      Pattern.compile("(?s)(?<name>.+?)(_(?<id>\\d+))?_assignsubmission_[a-z]+_?(?<file>.*)");

  /**
   * liana_LATE_71_9004_Game-1.java, or liana_71_text.html. Anonymous marking has no name, and a
   * group's may end in a number, as team_2 does.
   */
  private static final Pattern CANVAS =
      Pattern.compile(
          "(?s)((?<name>[[\\p{L}\\p{M}\\d_-]&&\\P{Lu}]*?)_)??((LATE|late)_)?"
              + "(?!(?<=group_|team_|pair_)\\d+_\\d+_\\d+_)(?<id>\\d+|anon_\\w{5})"
              + "_((?<upload>\\d{1,18})_|(?=(text|link)\\.html$))(?<file>.+\\.\\w+)");

  /** Ana Li - Game.java, or Ana_Game.java. */
  private static final Pattern NAME_THEN_FILE =
      Pattern.compile("(?s)(?<name>.+)( - |_)(?!Copy\\b)(?<file>[A-Z][^_]*\\.java)");

  /** Teams keeps what was turned in apart from drafts. Each has a folder for every student. */
  static final String TEAMS_SUBMITTED = "Submitted files";

  static final String TEAMS_DRAFTS = "Working files";

  private static final int START_OF_SOURCE = 20_000;

  /** The name that Canvas or Moodle gave, if one of them did. */
  static Optional<SubmissionName> ofDownload(String name) {
    Matcher moodle = MOODLE.matcher(name);
    if (moodle.matches()) {
      Student student = new Student(moodle.group("name"), Objects.toString(moodle.group("id"), ""));
      return Optional.of(new SubmissionName(student, moodle.group("file"), 0));
    }
    Matcher canvas = CANVAS.matcher(name);
    if (canvas.matches()) {
      String id = canvas.group("id");
      return Optional.of(
          new SubmissionName(
              new Student(Objects.toString(canvas.group("name"), id), id),
              // Canvas numbers a name that the student has used before.
              canvas.group("file").replaceFirst("-\\d+\\.java$", ".java"),
              Long.parseLong(Objects.toString(canvas.group("upload"), "0"))));
    }
    return Optional.empty();
  }

  static boolean isMoodles(String name) {
    return MOODLE.matcher(name).matches();
  }

  /** Is it one of Moodle's or Teams' folders, or an unpacked download or zip of Canvas's? */
  static boolean isASchoolsFolder(String name) {
    return isMoodles(name)
        || name.matches("(\\p{Ll}+\\d*_(LATE_)?\\d+|(LATE_)?anon_\\w{5})_\\d{3,}_.+")
        || name.matches("(?i)(.*\\P{L})?(submissions|hand-?ins)(\\P{L}.*)?")
        || List.of(TEAMS_SUBMITTED, TEAMS_DRAFTS).contains(name);
  }

  /** Whose this is, unless it is a loose file that does not say. */
  static Optional<SubmissionName> of(FileNode node) {
    if (node.isFolder() || node.isZip() || node.isOtherArchive()) {
      return ofDownload(node.name()).or(() -> Optional.of(plain(node.name())));
    }
    return ofDownload(node.name()).or(() -> byItsClass(node)).or(() -> byNameThenFile(node.name()));
  }

  static List<FileNode> inOrderOfUpload(List<FileNode> nodes) {
    return nodes.stream()
        .sorted(
            Comparator.comparingLong(
                it -> ofDownload(it.name()).map(SubmissionName::upload).orElse(0L)))
        .toList();
  }

  /** A folder or an archive that is named after its student. */
  static SubmissionName plain(String name) {
    String student = name.replaceFirst("(?i)(?<=.)(\\.(zip|rar|7z|tar|tgz|gz))+$", "");
    return new SubmissionName(new Student(student, ""), name, 0);
  }

  /** Game - Ana Li.java, ana-Game.java or Ana.java: the name without the class that is in it. */
  private static Optional<SubmissionName> byItsClass(FileNode node) {
    List<String> types = node.isJava() ? typesIn(node) : List.of();
    if (types.isEmpty()) {
      return Optional.empty();
    }
    String name = JavaFile.baseName(node.name());
    String type = types.stream().filter(name::contains).findFirst().orElse(types.get(0));
    String rest = name.replaceFirst("(?iU)^%1$s([ _-]+|$)|[ _-]+%1$s$".formatted(type), "");
    return Optional.of(new SubmissionName(new Student(rest, ""), type + ".java", 0))
        .filter(it -> FolderClassifier.couldBeAPerson(rest) && !rest.contains(type));
  }

  /** Only the start is read, since a zip may lie about a size. */
  private static List<String> typesIn(FileNode node) {
    try (InputStream bytes = node.open()) {
      byte[] start = bytes.readNBytes(START_OF_SOURCE);
      return JavaFile.of(Sources.read(new ByteArrayInputStream(start))).types();
    } catch (IOException unreadable) {
      return List.of();
    }
  }

  private static Optional<SubmissionName> byNameThenFile(String name) {
    return Optional.of(NAME_THEN_FILE.matcher(name))
        .filter(Matcher::matches)
        .map(it -> new SubmissionName(new Student(it.group("name"), ""), it.group("file"), 0));
  }
}
