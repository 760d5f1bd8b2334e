package arcade.track;

import arcade.track.files.Folders;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The lessons in a folder: every subfolder that is named like lesson07-mine and has a POM, unless
 * it is a student's copy. Beside them lie the starters, named starter and starter-something.
 */
public record Track(Path root) {
  /** The command as it has to be typed: a shell does not look for a bare name in its folder. */
  public static final String COMMAND = "." + File.separator + "arcade";

  private static final Pattern FOLDER_NAME = Pattern.compile("lesson(\\d\\d)-.+");
  private static final Pattern WORD = Pattern.compile("(.+?)(?:\\.(\\d{1,4}))?");
  private static final String NUMBER = "\\d{1,4}";

  public Track {
    root = root.toAbsolutePath().normalize();
  }

  /** The track named by the property arcade.root, or else the one around the current folder. */
  public static Track locate() {
    Path start = Path.of(System.getProperty("arcade.root", "")).toAbsolutePath();
    return Stream.iterate(start, folder -> folder != null, Path::getParent)
        .filter(folder -> Files.isRegularFile(folder.resolve("arcade.cmd")))
        .findFirst()
        .map(Track::new)
        .orElseThrow(() -> new TrackException("Start this with the arcade script of Java Arcade."));
  }

  /** The lessons, in order. */
  public List<Lesson> lessons() {
    return folders().stream().map(Track::read).toList();
  }

  /** The blank game, and then the games that grew from it. */
  public List<Lesson> starters() {
    return starterFolders().stream().map(Track::read).toList();
  }

  /** The blank program with a main and no window, if this track has it. */
  public Optional<Lesson> console() {
    return named(Lesson.CONSOLE_NAME);
  }

  /** The lessons, and then the starters. */
  public List<Lesson> games() {
    return gameFolders().stream().map(Track::read).toList();
  }

  /** What a LESSON word names: a number (3, 03), a step (1.2), a module, or a copy's folder. */
  public Program resolve(String word) {
    Optional<Lesson> folder =
        word.matches(NUMBER + "(\\." + NUMBER + ")?") ? Optional.empty() : inFolder(word);
    return folder.map(Lesson::game).or(() -> own(word)).orElseThrow(() -> unknown(word));
  }

  /** The track's own program of this name, even where a copy has been given the same one. */
  public Optional<Program> own(String word) {
    Matcher parts = WORD.matcher(word);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String name = parts.group(1);
    String step = parts.group(2);
    Optional<Lesson> lesson =
        name.matches(NUMBER) ? Optional.of(numbered(Integer.parseInt(name), word)) : named(name);
    return lesson.map(it -> step == null ? it.game() : step(it, Integer.parseInt(step)));
  }

  /**
   * What a program grew from: the step or else the lesson before it, the blank game, or what a copy
   * was made from.
   */
  public Optional<Program> before(Program program) {
    Lesson lesson = program.lesson();
    if (lesson.isCopy()) {
      return lesson.origin().map(word -> own(word).orElseThrow(() -> unknown(word)));
    }
    int stepIndex = program.step().map(lesson.steps()::indexOf).orElse(0);
    if (stepIndex > 0) {
      return Optional.of(lesson.programs().get(stepIndex - 1));
    }
    if (lesson.isStarter()) {
      return own("starter").filter(blank -> !blank.lesson().equals(lesson) && !lesson.isConsole());
    }
    return folders().stream()
        .filter(folder -> numberOf(folder) < lesson.number().getAsInt())
        .reduce((earlier, later) -> later)
        .map(folder -> read(folder).game());
  }

  private Lesson numbered(int number, String word) {
    List<Path> found = folders().stream().filter(folder -> numberOf(folder) == number).toList();
    if (found.size() > 1) {
      throw new TrackException(
          "More than one lesson has the number " + number + ". Name one of: " + names(found) + ".");
    }
    return read(found.stream().findFirst().orElseThrow(() -> unknown(word)));
  }

  private static Program step(Lesson lesson, int number) {
    List<Step> steps = lesson.steps();
    for (Step step : steps) {
      if (step.number() == number) {
        return new Program(lesson, Optional.of(step));
      }
    }
    String prefix = lesson.game().word() + ".";
    String choice =
        steps.isEmpty()
            ? "It has no steps: leave out the dot and what follows."
            : steps.stream()
                .map(step -> prefix + step.number())
                .collect(Collectors.joining(", ", "Its steps are ", "."));
    throw new TrackException(lesson.name() + " has no step " + number + ". " + choice);
  }

  private Optional<Lesson> inFolder(String word) {
    try {
      Path folder = Path.of(word);
      if (word.isEmpty() || !Files.isDirectory(folder)) {
        return Optional.empty();
      }
      for (Path lesson : ownFolders()) {
        if (Files.isSameFile(lesson, folder)) {
          return Optional.of(read(lesson));
        }
      }
      return Optional.of(Lesson.copyAt(folder));
    } catch (InvalidPathException notAPath) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Optional<Lesson> named(String word) {
    return ownFolders().stream()
        .filter(folder -> folder.getFileName().toString().equalsIgnoreCase(word))
        .findFirst()
        .map(Track::read);
  }

  private TrackException unknown(String word) {
    return new TrackException(
        "There is no lesson or folder \""
            + word
            + "\". Give a lesson's number, a step such as 1.2, or the folder of your own copy."
            + " The lessons are "
            + names(gameFolders())
            + ".");
  }

  /** The lessons' folders, in order. */
  public List<Path> folders() {
    return modules(FOLDER_NAME.pattern());
  }

  /** The lessons' folders, and then the starters'. */
  public List<Path> gameFolders() {
    return Stream.concat(folders().stream(), starterFolders().stream()).toList();
  }

  /** Those, and the blank console program's. */
  public List<Path> ownFolders() {
    return Stream.concat(gameFolders().stream(), modules(Lesson.CONSOLE_NAME).stream()).toList();
  }

  private List<Path> starterFolders() {
    return modules(Lesson.STARTER_NAME);
  }

  private List<Path> modules(String pattern) {
    return Folders.list(root, pattern).stream()
        .filter(folder -> Files.isRegularFile(folder.resolve("pom.xml")))
        // As text, so that one broken POM costs only its own lesson.
        .filter(folder -> !Sources.read(folder.resolve("pom.xml")).contains("<arcade.origin>"))
        .toList();
  }

  private static Lesson read(Path folder) {
    boolean numbered = FOLDER_NAME.matcher(folder.getFileName().toString()).matches();
    return Lesson.read(folder, numbered ? OptionalInt.of(numberOf(folder)) : OptionalInt.empty());
  }

  private static int numberOf(Path folder) {
    return Integer.parseInt(
        FOLDER_NAME.matcher(folder.getFileName().toString()).replaceFirst("$1"));
  }

  private static String names(List<Path> folders) {
    return folders.stream()
        .map(it -> it.getFileName().toString())
        .collect(Collectors.joining(", "));
  }
}
