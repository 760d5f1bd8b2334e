package arcade.exercises;

import arcade.track.Program;
import arcade.track.diff.FileDiff;
import arcade.track.files.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A lesson or a step as it is today, or as it was in a release that students still have copies of.
 *
 * @param program today's
 * @param release the zip that holds that release's lessons; empty for today's
 */
public record Edition(Program program, Optional<Path> release) {
  public static Edition today(Program program) {
    return new Edition(program, Optional.empty());
  }

  /** The latest first. */
  public static List<Edition> allOf(Program program) {
    List<Edition> all = new ArrayList<>(List.of(today(program)));
    Folders.list(program.lesson().folder().resolveSibling("tools/editions"), "\\d{1,4}\\.zip")
        .stream()
        .sorted(Comparator.comparingInt(Edition::numberOf).reversed())
        .map(zip -> new Edition(program, Optional.of(zip)))
        .filter(edition -> edition.read(Optional::of).isPresent())
        .forEach(all::add);
    return all;
  }

  /** The sources of a fresh copy, under names such as game/Alien.java. */
  public Map<String, String> sources() {
    return read(then -> Optional.of(Copy.sourcesOf(then))).orElseThrow();
  }

  /** The hint that went with this code. An exercise that came later has today's. */
  public String hintFor(Exercise exercise) {
    return read(then -> namesake(exercise, then).map(Exercise::hint)).orElseGet(exercise::hint);
  }

  /** The same for what its solution does to a fresh copy. */
  public List<FileDiff> solutionOf(Exercise exercise) {
    return read(then -> namesake(exercise, then).map(new Exercises(then.lesson())::solutionOf))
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

  private static Optional<Exercise> namesake(Exercise exercise, Program then) {
    return new Exercises(then.lesson())
        .all().stream().filter(it -> it.slug().equals(exercise.slug())).findFirst();
  }

  private static int numberOf(Path zip) {
    return Integer.parseInt(zip.getFileName().toString().replace(".zip", ""));
  }
}
