package arcade.exercises.assignment;

import arcade.exercises.CopyLimits;
import arcade.exercises.Criterion;
import arcade.exercises.assignment.Assignment.CheckSource;
import arcade.exercises.assignment.Assignment.Code;
import arcade.help.SharedSentence;
import arcade.track.Sources;
import arcade.track.TrackException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads the files of an assignment, and passes over all that its format does not name. */
public final class AssignmentReader {
  private static final int FORMAT = 1;
  private static final int MOST_CHECKS = 100;
  private static final int LONGEST_TITLE = 100;
  private static final int LONGEST_TEXT = 100_000;
  private static final String TEACHER = "teacher/";
  private static final String NUMBER = "\\d{1,6}";
  private static final String NAME = "[\\p{L}\\d_$]{1,200}";
  private static final String SOURCE = "(" + NAME + "/){0,20}" + NAME + "\\.java";

  /** One part of a path, which is not hidden, and which every system can save. */
  private static final String PART = "[^./\\\\<>:\"|?*\\p{Cc}][^/\\\\<>:\"|?*\\p{Cc}]{0,200}";

  /** No script, class or POM is among these. */
  private static final String ASSET =
      "(%s/){0,20}(?!pom\\.xml)%s".replace("%s", PART)
          + "\\.(png|jpe?g|gif|svg|wav|txt|dat|in|[ct]sv|xml|json|vlw|[ot]tf|md|keys)";

  private final Map<String, byte[]> files;
  private final Map<String, byte[]> classFiles = new TreeMap<>();
  private final Map<String, String> header = new TreeMap<>();
  private final Map<String, String> helpers = new TreeMap<>();
  private final List<CheckSource> checks = new ArrayList<>();

  private AssignmentReader(Map<String, byte[]> files) {
    this.files = new TreeMap<>(files);
  }

  /**
   * Throws a {@link TrackException} that says what is wrong with it.
   *
   * @param files by their paths from the folder that has {@link Assignment#HEADER}
   */
  public static Assignment read(Map<String, byte[]> files) throws IOException {
    return new AssignmentReader(files).read();
  }

  private Assignment read() throws IOException {
    readHeader();
    Code starter = codeIn("starter/", Map.of());
    if (starter.sources().isEmpty()) {
      throw damaged("it has no Java in starter/src/main/java");
    }
    addChecksIn("checks/");
    addChecksIn(TEACHER + "checks/");
    List<String> hints = new ArrayList<>();
    for (byte[] hint : take("hints/", "[^/]+\\.md").values()) {
      hints.add(wordsOf(hint));
    }
    boolean isTeachers = files.keySet().stream().anyMatch(path -> path.startsWith(TEACHER));
    return new Assignment(
        line("id", "[a-z\\d-]{8,40}"),
        titleOf(line("title", ".*\\S.*")),
        line("lesson", "[\\w.-]{1,60}"),
        wordsIn("task.md"),
        hints,
        number("points"),
        Criterion.listIn(wordsIn("rubric.txt")),
        starter,
        checks,
        helpers,
        isTeachers ? 0 : number("kept-back").orElse(0),
        isTeachers,
        Optional.of(codeIn(TEACHER + "answer/", starter.assets()))
            .filter(answer -> !answer.sources().isEmpty()),
        classFiles);
  }

  private void readHeader() throws IOException {
    for (String line : wordsIn(Assignment.HEADER).split("\n")) {
      String[] parts = line.split(":", 2);
      if (parts.length == 2) {
        header.putIfAbsent(parts[0].strip().toLowerCase(Locale.ROOT), parts[1].strip());
      }
    }
    if (Integer.parseInt(line("format", "[1-9]\\d{0,5}")) > FORMAT) {
      throw new TrackException(
          "A newer Java Arcade made this assignment, so it cannot be read here. Get the newest.");
    }
  }

  private String line(String key, String pattern) {
    if (!header.containsKey(key)) {
      throw damaged(Assignment.HEADER + " has no line that starts with \"" + key + ":\"");
    } else if (!header.get(key).matches(pattern)) {
      throw damaged("in " + Assignment.HEADER + ", the line \"" + key + ":\" cannot be read");
    }
    return header.get(key);
  }

  private OptionalInt number(String key) {
    return header.getOrDefault(key, "").isEmpty()
        ? OptionalInt.empty()
        : OptionalInt.of(Integer.parseInt(line(key, NUMBER)));
  }

  private Code codeIn(String folder, Map<String, byte[]> inheritedAssets) throws IOException {
    Map<String, byte[]> assets = new TreeMap<>(inheritedAssets);
    assets.putAll(take(folder + "src/main/resources/", "(?i)" + ASSET));
    return new Code(
        sourcesIn(folder + "src/main/java/", SOURCE),
        assets,
        take(folder + "src/test/", "java/" + SOURCE + "|resources/" + ASSET));
  }

  private void addChecksIn(String folder) throws IOException {
    for (Map.Entry<String, String> file : sourcesIn(folder, NAME + "\\.java").entrySet()) {
      String name = file.getKey();
      if (helpers.containsKey(name) || checks.stream().anyMatch(it -> it.file().equals(name))) {
        throw damaged("it has two checks called " + name);
      } else if (name.endsWith("Check.java")) {
        checks.add(new CheckSource(titleOfCheck(name, file.getValue()), name, file.getValue()));
      } else {
        helpers.put(name, file.getValue());
      }
    }
    if (checks.size() > MOST_CHECKS) {
      throw new TrackException("The assignment has over " + MOST_CHECKS + " checks.");
    }
  }

  /** It is numbered as an exercise is, which also keeps two columns of the marks apart. */
  private String titleOfCheck(String name, String source) {
    String first = source.strip().split("\n", 2)[0];
    String title = first.startsWith("//") ? titleOf(first.substring(2)) : "";
    return (checks.size() + 1) + " " + (title.isEmpty() ? name.replace(".java", "") : title);
  }

  private Map<String, String> sourcesIn(String folder, String pattern) throws IOException {
    Map<String, String> sources = new TreeMap<>();
    long size = 0;
    for (Map.Entry<String, byte[]> file : take(folder, pattern).entrySet()) {
      size += file.getValue().length;
      if (size > CopyLimits.MOST_SOURCE) {
        throw new TrackException(
            SharedSentence.SOURCE_TOO_LARGE.say(CopyLimits.MOST_SOURCE / CopyLimits.MB));
      }
      sources.put(file.getKey(), textOf(file.getValue()));
    }
    return sources;
  }

  /** Empty if there is no such file. */
  private String wordsIn(String path) throws IOException {
    return wordsOf(take("", path.replace(".", "\\.")).getOrDefault(path, new byte[0]));
  }

  /** The files in a folder whose further paths match. Only what is taken reaches the class. */
  private Map<String, byte[]> take(String folder, String pattern) {
    Map<String, byte[]> taken = new TreeMap<>();
    Pattern wanted = Pattern.compile(pattern);
    files.forEach(
        (path, bytes) -> {
          if (path.startsWith(folder)
              && wanted.matcher(path.substring(folder.length())).matches()) {
            taken.put(path.substring(folder.length()), bytes);
            if (!path.startsWith(TEACHER)) {
              classFiles.put(path, bytes);
            }
          }
        });
    return taken;
  }

  private static String wordsOf(byte[] file) throws IOException {
    String text = textOf(file);
    if (text.length() > LONGEST_TEXT) {
      throw new TrackException("The assignment has a task or a hint of over 100,000 letters.");
    }
    // Text from a web page has no-break spaces, which would not part a line's words.
    return withoutControls(text).replace('\u00a0', ' ').strip();
  }

  private static String titleOf(String line) {
    String title = withoutControls(line).replace('\t', ' ').strip();
    return title.codePointCount(0, title.length()) > LONGEST_TITLE
        ? title.substring(0, title.offsetByCodePoints(0, LONGEST_TITLE))
        : title;
  }

  private static String withoutControls(String text) {
    return text.replaceAll("[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f]", "?");
  }

  private static String textOf(byte[] file) throws IOException {
    return Sources.textOf(file).replace("\r\n", "\n").replace('\r', '\n');
  }

  private static TrackException damaged(String why) {
    return new TrackException("The assignment is damaged: " + why + ". Ask for it again.");
  }
}
