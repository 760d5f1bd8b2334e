package arcade.checks;

import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.exercises.assignment.Assignment;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.TrackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The JUnit classes that judge a game.
 *
 * @param helpers the other sources that they need, by file
 * @param areOwn whether they are a teacher's, and not those of the exercises
 * @param assignment the one that they came in. Then they are somebody else's code, and confined.
 */
public record CheckSuite(
    List<Check> all,
    Map<Path, String> helpers,
    Exercises exercises,
    boolean areOwn,
    Optional<Assignment> assignment) {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\W*package\\s+([\\w.]+)\\s*;");

  /** One JUnit class. It is done when all of its tests pass. */
  public record Check(String title, Path file, String source) {
    private Check(String title, Path file) {
      this(title, file, Sources.read(file));
    }

    public String className() {
      Matcher found = PACKAGE.matcher(source);
      return (found.find() ? found.group(1) + "." : "") + nameOf(file);
    }
  }

  /** The checks of a lesson's exercises. */
  public static CheckSuite of(Exercises exercises) {
    if (exercises.all().isEmpty()) {
      throw new TrackException(
          exercises.lesson().name() + " has no exercises yet, so there is nothing to check.");
    }
    return ofAny(exercises);
  }

  /** The same, but there may be none. */
  public static CheckSuite ofAny(Exercises exercises) {
    return new CheckSuite(
        exercises.all().stream().map(it -> new Check(it.label(), it.checkFile())).toList(),
        textsOf(exercises.helpers()),
        exercises,
        false,
        Optional.empty());
  }

  /** An assignment's, which may be none. Their files are only names, and lie on no disk. */
  public static CheckSuite of(Assignment assignment, Program base) {
    Map<Path, String> helpers = new LinkedHashMap<>();
    assignment.helpers().forEach((name, text) -> helpers.put(Path.of(name), text));
    return new CheckSuite(
        assignment.checks().stream()
            .map(it -> new Check(it.title(), Path.of(it.file()), it.source()))
            .toList(),
        helpers,
        new Exercises(base.lesson()),
        true,
        Optional.of(assignment));
  }

  /** A teacher's own tests. They may use the helpers of the lesson's checks. */
  public static CheckSuite in(Path folder, Exercises exercises) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new TrackException(folder + " is not a folder. Name the folder that holds your tests.");
    }
    List<Check> checks = new ArrayList<>();
    List<Path> helpers = new ArrayList<>(exercises.helpers());
    for (Path file : Sources.under(folder.toAbsolutePath())) {
      helpers.removeIf(other -> other.getFileName().equals(file.getFileName()));
      if (TestSource.isCheck(file)) {
        checks.add(new Check(nameOf(file), file));
      } else {
        helpers.add(file);
      }
    }
    if (checks.isEmpty()) {
      throw new TrackException(folder + " holds no .java file with a @Test in it. Add one.");
    }
    return new CheckSuite(checks, textsOf(helpers), exercises, true, Optional.empty());
  }

  /** The check of one of the lesson's exercises. */
  public Check checkOf(Exercise exercise) {
    return all.get(exercises.all().indexOf(exercise));
  }

  /** What has to be compiled for these of its checks. */
  Map<Path, String> sourcesOf(List<Check> checks) {
    Map<Path, String> sources = new LinkedHashMap<>(helpers);
    checks.forEach(check -> sources.put(check.file(), check.source()));
    return sources;
  }

  private static Map<Path, String> textsOf(List<Path> files) {
    Map<Path, String> texts = new LinkedHashMap<>();
    files.forEach(file -> texts.put(file, Sources.read(file)));
    return texts;
  }

  static String nameOf(Path file) {
    return file.getFileName().toString().replaceFirst("\\.java$", "");
  }
}
