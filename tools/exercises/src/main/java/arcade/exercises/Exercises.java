package arcade.exercises;

import arcade.track.Lesson;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.diff.FileDiff;
import arcade.track.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A lesson's folder "exercises". */
public record Exercises(Lesson lesson) {
  /** Throws a {@link TrackException} for the first exercise that the book could not show. */
  public static void requireComplete(Track track) {
    for (Lesson lesson : track.lessons()) {
      Exercises exercises = new Exercises(lesson);
      for (Exercise exercise : exercises.all()) {
        exercise.task();
        exercise.hint();
        exercise.checkFile();
        exercises.solutionOf(exercise);
      }
    }
  }

  /** The exercises, in order. */
  public List<Exercise> all() {
    return Folders.list(folder(), "\\d{1,4}-.+").stream()
        .filter(Files::isDirectory)
        .map(Exercises::exerciseIn)
        .sorted(Comparator.comparingInt(Exercise::number))
        .toList();
  }

  /** The exercise with this number, slug, folder name or title. */
  public Exercise named(String word) {
    String wanted = comparable(word).replaceFirst("^0+(?=\\d)", "");
    for (Exercise exercise : all()) {
      String number = Integer.toString(exercise.number());
      String slug = comparable(exercise.slug());
      if (List.of(number, slug, number + slug, comparable(exercise.task().title()))
          .contains(wanted)) {
        return exercise;
      }
    }
    String choice = all().stream().map(Exercise::label).collect(Collectors.joining(", "));
    throw new TrackException(
        lesson.name() + " has no exercise \"" + word + "\". Give a number: " + choice + ".");
  }

  /** The open challenge, which has no check. */
  public Optional<Task> challenge() {
    return Optional.of(folder().resolve("challenge.md")).filter(Files::exists).map(Task::read);
  }

  /** What work with no checks is marked by. A starter that has none has the blank game's. */
  public List<Criterion> rubric() {
    Path folder = lesson.folder();
    return Stream.of(folder, lesson.isStarter() ? folder.resolveSibling("starter") : folder)
        .map(it -> it.resolve("rubric.txt"))
        .filter(Files::exists)
        .findFirst()
        .map(file -> Criterion.listIn(Task.textOf(file)))
        .orElse(List.of());
  }

  /** The Java files that the lesson's checks share. */
  public List<Path> helpers() {
    return Folders.list(folder(), ".+\\.java");
  }

  /** The Java files that a fresh copy starts with, by name: the game's, and the starters. */
  public Map<String, String> freshSources() {
    Map<String, String> sources = new TreeMap<>();
    for (Path file : lesson.game().sources()) {
      sources.put(lesson.game().nameOf(file), Task.textOf(file) + "\n");
    }
    starters()
        .forEach(
            (name, file) -> {
              if (name.endsWith(".java")) {
                sources.put(name, Task.textOf(file) + "\n");
              }
            });
    return sources;
  }

  /** What an exercise's solution does to a fresh copy. */
  public List<FileDiff> solutionOf(Exercise exercise) {
    return AnswerDiff.merge(freshSources(), List.of(exercise.solution()));
  }

  /** The files in every exercise's folder "starter", by name. */
  Map<String, Path> starters() {
    Map<String, Path> files = new TreeMap<>();
    all().forEach(exercise -> files.putAll(Folders.files(exercise.folder().resolve("starter"))));
    return files;
  }

  private Path folder() {
    return lesson.folder().resolve("exercises");
  }

  private static Exercise exerciseIn(Path folder) {
    String[] parts = folder.getFileName().toString().split("-", 2);
    return new Exercise(Integer.parseInt(parts[0]), parts[1], folder);
  }

  private static String comparable(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
  }
}
