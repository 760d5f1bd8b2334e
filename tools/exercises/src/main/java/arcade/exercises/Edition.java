package arcade.exercises;

import arcade.track.Program;
import arcade.track.diff.FileDiff;
import arcade.track.files.Fingerprint;
import arcade.track.files.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A lesson or a step as it is today, or as it was in a release that students still have copies of.
 *
 * @param program today's
 * @param release the zip that holds that release's lessons; empty for today's
 */
public record Edition(Program program, Optional<Path> release) {
  /** Where a copy says which edition it came from. Those of releases 1 and 2 do not. */
  public static final String FILE = "src/main/edition.txt";

  private static final int ID_LENGTH = 12;

  public static Edition today(Program program) {
    return new Edition(program, Optional.empty());
  }

  /** The latest first. */
  public static List<Edition> allOf(Program program) {
    return streamOf(program).toList();
  }

  /** The edition that a copy's {@link #FILE} names, if the track has it. */
  public static Optional<Edition> namedIn(String text, Program program) {
    return text.isEmpty()
        ? Optional.empty()
        : streamOf(program).filter(edition -> text.contains(edition.id())).findFirst();
  }

  /** A release's zip is opened only when the stream gets to it. */
  private static Stream<Edition> streamOf(Program program) {
    Path folder = program.lesson().folder().resolveSibling("tools/editions");
    Stream<Edition> released =
        Folders.list(folder, "\\d{1,4}\\.zip").stream()
            .sorted(Comparator.comparingInt(Edition::numberOf).reversed())
            .map(zip -> new Edition(program, Optional.of(zip)))
            .filter(edition -> edition.read(Optional::of).isPresent());
    return Stream.concat(Stream.of(today(program)), released);
  }

  public String id() {
    return idOf(sources());
  }

  /**
   * A digest of an edition's sources. A release's number would be wrong in a copy made between two
   * releases, or from a lesson that a teacher has changed. Copies hold this, so it must never
   * change.
   */
  public static String idOf(Map<String, String> sources) {
    Fingerprint digest = new Fingerprint();
    new TreeMap<>(sources).forEach((name, text) -> digest.add(name, text));
    return digest.finish().substring(0, ID_LENGTH);
  }

  /** What a copy of it holds in {@link #FILE}. */
  public String fileText() {
    return "Edition " + id() + "\nThis tells Java Arcade which code your game began with.\n";
  }

  /** The sources of a fresh copy, under names such as game/Alien.java. */
  public Map<String, String> sources() {
    return read(then -> Optional.of(Copy.sourcesOf(then))).orElseThrow();
  }

  /** The hint that went with this code. An exercise that came later has today's. */
  public String hintFor(Exercise exercise) {
    return read(then -> sameExercise(exercise, then).map(Exercise::hint)).orElseGet(exercise::hint);
  }

  /** The same for what its solution does to a fresh copy. */
  public List<FileDiff> solutionOf(Exercise exercise) {
    return read(then -> sameExercise(exercise, then).map(new Exercises(then.lesson())::solutionOf))
        .orElseGet(() -> new Exercises(program.lesson()).solutionOf(exercise));
  }

  /** Empty if the release had no such lesson or step. */
  private <T> Optional<T> read(Function<Program, Optional<T>> reader) {
    if (release.isEmpty()) {
      return reader.apply(program);
    }
    try (FileSystem zip = FileSystems.newFileSystem(release.get())) {
      String name = program.lesson().folder().getFileName().toString();
      return program.lesson().at(zip.getPath("/", name)).programs().stream()
          .filter(then -> then.label().equals(program.label()))
          .filter(then -> Files.exists(then.sketchFile()))
          .findFirst()
          .flatMap(reader);
    } catch (IOException e) {
      throw new UncheckedIOException(release.get() + " is damaged. Get the track again.", e);
    }
  }

  private static Optional<Exercise> sameExercise(Exercise exercise, Program then) {
    return new Exercises(then.lesson())
        .all().stream().filter(it -> it.slug().equals(exercise.slug())).findFirst();
  }

  private static int numberOf(Path zip) {
    return Integer.parseInt(zip.getFileName().toString().replace(".zip", ""));
  }
}
