package arcade.track;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * A folder with a POM and a game: a lesson of the track, a starter, or a student's copy of either.
 *
 * @param number its place in the track; empty for a starter or a copy
 * @param name the POM's artifactId, such as lesson01-ufo
 * @param title the POM's name
 * @param idea the POM's description
 * @param assets the POM's resource folders
 * @param origin the POM's property arcade.origin: the LESSON word that a copy was made from
 * @param confined whether it came from somebody else, and is to be kept from doing harm
 */
public record Lesson(
    Path folder,
    OptionalInt number,
    String name,
    String title,
    String idea,
    List<Path> assets,
    Optional<String> origin,
    boolean confined) {

  static final String STARTER_NAME = "starter(-[^.]+)?";
  static final String CONSOLE_NAME = "console";
  public static final String SKETCH_FILE = "game/Sketch.java";
  private static final String SOURCE_FOLDER = "src/main/java";

  /** The same game, to be run as somebody else's would be. */
  public Lesson asHandedIn() {
    return asHandedIn(assets);
  }

  /** The same, with only these folders for its assets. */
  public Lesson asHandedIn(List<Path> assets) {
    return new Lesson(folder, number, name, title, idea, assets, origin, true);
  }

  /** Reads a student's copy, or throws a {@link TrackException} that says what it lacks. */
  public static Lesson copyAt(Path folder) {
    String sketch = SOURCE_FOLDER + "/" + SKETCH_FILE;
    for (String needed : isConsole(folder) ? List.of("pom.xml") : List.of("pom.xml", sketch)) {
      if (!Files.isRegularFile(folder.resolve(needed))) {
        throw new TrackException(
            folder
                + " is not a game's folder: it has no "
                + needed
                + ". Name the folder that has.");
      }
    }
    return read(folder.toAbsolutePath().normalize(), OptionalInt.empty());
  }

  static Lesson read(Path folder, OptionalInt number) {
    Pom pom = new Pom(folder.resolve("pom.xml"));
    String name = pom.first("/project/artifactId").orElse(folder.getFileName().toString());
    List<Path> assets =
        pom.all("/project/build/resources/resource/directory").stream()
            .map(directory -> directory.replaceFirst("^\\$\\{(project\\.)?basedir}", "."))
            .map(directory -> folder.resolve(directory).normalize())
            .toList();
    return new Lesson(
        folder,
        number,
        name,
        pom.first("/project/name").orElse(name),
        pom.first("/project/description").orElse("").replaceAll("\\s+", " "),
        assets.isEmpty() ? List.of(folder.resolve("src/main/resources")) : assets,
        pom.first("/project/properties/arcade.origin"),
        false);
  }

  /** Has it Java but no sketch, so that it starts at a main? */
  public boolean isConsole() {
    return isConsole(folder);
  }

  /** The same for a project's folder. A game that has lost its Sketch.java is still a game. */
  public static boolean isConsole(Path folder) {
    Path sources = folder.resolve(SOURCE_FOLDER);
    if (Files.exists(sources.resolve(SKETCH_FILE))) {
      return false;
    }
    List<Path> files = Sources.under(sources);
    return !files.isEmpty() && files.stream().map(Sources::read).noneMatch(Lesson::usesProcessing);
  }

  /** Is this the text of a source that belongs to a game? */
  public static boolean usesProcessing(String source) {
    return source.contains("PApplet");
  }

  /** Is it a blank game or program, or one of the track's that grew from it? None has a number. */
  public boolean isStarter() {
    return origin.isEmpty()
        && String.valueOf(folder.getFileName()).matches(STARTER_NAME + "|" + CONSOLE_NAME);
  }

  /** Is it somebody's own, and no part of the track? */
  public boolean isCopy() {
    return number.isEmpty() && !isStarter();
  }

  /** The same lesson, with the sources and exercises of another folder. */
  public Lesson at(Path other) {
    return new Lesson(other, number, name, title, idea, assets, origin, confined);
  }

  /** The folder that holds the packages game and steps. */
  public Path sourceFolder() {
    return folder.resolve(SOURCE_FOLDER);
  }

  /** The lesson's finished game. */
  public Program game() {
    return new Program(this, Optional.empty());
  }

  /** The lesson's steps, in order. */
  public List<Step> steps() {
    return Sources.under(sourceFolder().resolve("steps")).stream()
        .flatMap(file -> Step.in(file).stream())
        .sorted(Comparator.comparingInt(Step::number))
        .toList();
  }

  /** The lesson's steps, and then its game. */
  public List<Program> programs() {
    return Stream.concat(
            steps().stream().map(step -> new Program(this, Optional.of(step))), Stream.of(game()))
        .toList();
  }
}
