package arcade.checks;

import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.track.Sources;
import arcade.track.TrackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The JUnit classes that judge a game.
 *
 * @param helpers the other sources that they need
 * @param areOwn whether they are a teacher's, and not those of the exercises
 */
public record CheckSuite(List<Check> all, List<Path> helpers, Exercises exercises, boolean areOwn) {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\W*package\\s+([\\w.]+)\\s*;");

  /** One JUnit class. It is done when all of its tests pass. */
  public record Check(String title, Path file) {
    public String className() {
      Matcher found = PACKAGE.matcher(Sources.read(file));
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
        exercises.helpers(),
        exercises,
        false);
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
    return new CheckSuite(checks, helpers, exercises, true);
  }

  /** The check of one of the lesson's exercises. */
  public Check checkOf(Exercise exercise) {
    return all.get(exercises.all().indexOf(exercise));
  }

  static String nameOf(Path file) {
    return file.getFileName().toString().replaceFirst("\\.java$", "");
  }
}
