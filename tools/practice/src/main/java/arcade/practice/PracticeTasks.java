package arcade.practice;

import arcade.practice.PracticeTask.Kind;
import arcade.practice.PracticeTask.Wrong;
import arcade.practice.TaskSection.Block;
import arcade.track.Sources;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the files practice/PAGE/NAME.md. */
public final class PracticeTasks {
  private static final Pattern HEAD_LINE =
      Pattern.compile("(?m)^(Minutes|Kind|Topics|Assets|Uses): *(.*)\\n");
  private static final Pattern HELPER = Pattern.compile("import game\\.(\\w+);");
  private static final List<String> HEADINGS =
      List.of("Starter", "Given", "Hidden", "Cases", "Hint", "Solution", "Other", "Wrong");

  private final Track track;
  private final Path file;
  private final List<TaskSection> sections;
  private final Map<String, String> head = new HashMap<>();

  private PracticeTasks(Track track, Path file) {
    this.track = track;
    this.file = file;
    sections = TaskSection.allIn(Sources.read(file));
  }

  /** Every task's file, by the task's name. */
  public static Map<String, Path> files(Track track) {
    Map<String, Path> files = new TreeMap<>();
    for (Path file : Folders.files(track.root().resolve("practice")).values()) {
      if (file.toString().endsWith(".md") && files.put(nameOf(file), file) != null) {
        throw new TrackException("Two practice tasks are called " + nameOf(file) + ".");
      }
    }
    return files;
  }

  /** Every task, in order of their names. */
  public static List<PracticeTask> read(Track track) {
    return files(track).values().stream().map(file -> read(track, file)).toList();
  }

  /** Throws a {@link TrackException} that says what is wrong with the file. */
  public static PracticeTask read(Track track, Path file) {
    try {
      return new PracticeTasks(track, file).task();
    } catch (TrackException wrong) {
      throw new TrackException(
          Folders.nameWithin(track.root(), file.toAbsolutePath()) + ": " + wrong.getMessage());
    }
  }

  private PracticeTask task() {
    for (TaskSection section : sections.subList(1, sections.size())) {
      require(HEADINGS.contains(section.heading()), "A heading is one of " + HEADINGS + ".");
    }
    require(nameOf(file).matches("[a-z0-9-]+"), "Name it in lower case, with hyphens.");
    Matcher headLines = HEAD_LINE.matcher(sections.get(0).text() + "\n");
    headLines.results().forEach(line -> head.put(line.group(1), line.group(2).strip()));
    require(head.getOrDefault("Minutes", "").matches("[2-6]"), "It needs Minutes: 2 to 6.");
    listed("Topics").forEach(it -> require(Topic.exists(it), "There is no topic " + it + "."));
    Block starter = one("Starter").block();
    require(starter.file().endsWith(".java"), "Name the starter's file, as in ```java Beam.java.");
    Map<String, String> given = filesIn("Given");
    for (String shared : listed("Uses")) {
      require(Files.exists(file.resolveSibling(shared)), "There is no " + shared + " beside it.");
      given.put(shared, Sources.read(file.resolveSibling(shared)));
    }
    String page = file.getParent().getFileName().toString();
    return new PracticeTask(
        nameOf(file),
        page,
        sections.get(0).heading(),
        Integer.parseInt(head.get("Minutes")),
        kind(),
        listed("Topics"),
        head.containsKey("Assets")
            ? Optional.of(track.resolve(head.get("Assets")).lesson())
            : track.own(page).map(it -> it.lesson()),
        headLines.replaceAll("").strip(),
        one("Hint").text(),
        starter.file(),
        starter.code(),
        given,
        filesIn("Hidden"),
        helpersOf(starter.code() + given.values()),
        one("Cases").blocks().stream().flatMap(it -> Case.read(it.code()).stream()).toList(),
        one("Solution").answerIn(starter),
        some("Other").stream().map(it -> it.answerIn(starter)).toList(),
        some("Wrong").stream().map(it -> wrong(it, starter)).toList());
  }

  private static Wrong wrong(TaskSection section, Block starter) {
    require(!section.sentence().isEmpty(), "Each “Wrong” needs its sentence.");
    return new Wrong(section.sentence(), section.answerIn(starter));
  }

  private Kind kind() {
    List<String> kinds =
        Stream.of(Kind.values()).map(it -> it.name().toLowerCase(Locale.ROOT)).toList();
    require(kinds.contains(head.getOrDefault("Kind", "")), "It needs a Kind: " + kinds + ".");
    return Kind.values()[kinds.indexOf(head.get("Kind"))];
  }

  private Map<String, String> filesIn(String heading) {
    Map<String, String> files = new LinkedHashMap<>();
    for (TaskSection section : all(heading)) {
      for (Block block : section.blocks()) {
        require(!block.file().isEmpty(), "Each block of “" + heading + "” needs a file's name.");
        files.put(block.file(), block.code());
      }
    }
    return files;
  }

  /** The helpers are the same in every lesson, and all report a bad file through Window. */
  private Map<String, String> helpersOf(String code) {
    List<String> names =
        new ArrayList<>(HELPER.matcher(code).results().map(it -> it.group(1)).toList());
    if (!names.isEmpty()) {
      names.add("Window");
    }
    Map<String, String> helpers = new TreeMap<>();
    for (String name : names) {
      Path source =
          track.resolve("starter").lesson().sourceFolder().resolve("game/" + name + ".java");
      require(Files.exists(source), "There is no helper called " + name + ".");
      helpers.put("game/" + name + ".java", Sources.read(source));
    }
    return helpers;
  }

  private List<String> listed(String key) {
    return head.containsKey(key) ? List.of(head.get(key).split(", *")) : List.of();
  }

  private TaskSection one(String heading) {
    require(all(heading).size() == 1, "It needs one “## " + heading + "”.");
    return all(heading).get(0);
  }

  private List<TaskSection> some(String heading) {
    require(!all(heading).isEmpty(), "It needs at least one “## " + heading + "”.");
    return all(heading);
  }

  private List<TaskSection> all(String heading) {
    return sections.stream().skip(1).filter(it -> it.heading().equals(heading)).toList();
  }

  private static String nameOf(Path file) {
    return file.getFileName().toString().replaceFirst("\\.md$", "");
  }

  private static void require(boolean isSo, String otherwise) {
    if (!isSo) {
      throw new TrackException(otherwise);
    }
  }
}
