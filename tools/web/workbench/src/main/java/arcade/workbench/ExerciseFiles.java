package arcade.workbench;

import arcade.checks.CheckLimits;
import arcade.exercises.Edition;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.exercises.Task;
import arcade.track.Lesson;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.compile.CompileException;
import arcade.track.diff.FileDiff;
import arcade.web.export.Player;
import arcade.workbench.TestLibrary.PageLimits;
import arcade.workbench.checks.SolutionMergerEntry;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What the exercises' pane loads. The records here are the types of exercises/data.js. */
final class ExerciseFiles {
  private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();
  private static final int CONTEXT = 3;

  private record Worksheet(
      List<TaskText> tasks, TaskText challenge, List<EditionHelp> editions, PageLimits limits) {}

  private record TaskText(
      int number, String slug, String title, String effort, String html, String check) {}

  private record EditionHelp(String id, Set<String> marks, List<TaskHelp> help) {}

  private record TaskHelp(String hint, List<FileChange> solution) {}

  record FileChange(String name, boolean isNew, List<String> hunks, String diff) {}

  private ExerciseFiles() {}

  static void addTo(Workbench workbench, Track track) throws IOException {
    String fitter = Player.scriptOf(SolutionMergerEntry.class.getName(), Map.of());
    workbench.addPacked("fitting.js", fitter);
    for (Lesson lesson : track.lessons()) {
      String module = lesson.folder().getFileName().toString();
      Exercises exercises = new Exercises(lesson);
      workbench.addPacked(module + ".exercises.js", JSON.toJson(worksheetOf(exercises)));
      if (!exercises.all().isEmpty()) {
        workbench.addPacked(module + ".checks.js", JSON.toJson(checksOf(exercises)));
      }
    }
  }

  /** Such checks still work in a terminal, so the book is built, and the page says where to go. */
  static Map<String, String> checksOf(Exercises exercises) throws IOException {
    try {
      return CheckScript.of(exercises);
    } catch (TrackException | CompileException e) {
      System.err.printf(
          "Warning: the checks of %s will not run in the workbench. %s%n",
          exercises.lesson().name(), e.getMessage());
      return Map.of("refusal", e.getMessage());
    }
  }

  private static Worksheet worksheetOf(Exercises exercises) {
    return new Worksheet(
        exercises.all().stream()
            .map(it -> textOf(it.number(), it.slug(), it.task(), it.checkName()))
            .toList(),
        exercises.challenge().map(task -> textOf(0, "", task, "")).orElse(null),
        editionsOf(exercises),
        new PageLimits(CheckLimits.tooSlow().reason()));
  }

  private static TaskText textOf(int number, String slug, Task task, String check) {
    return new TaskText(
        number, slug, task.title(), task.effort(), Markdown.html(task.text()), check);
  }

  /** Today's first, and alone if all have the same help. */
  private static List<EditionHelp> editionsOf(Exercises exercises) {
    List<EditionHelp> all =
        Edition.allOf(exercises.lesson().game()).stream()
            .map(it -> new EditionHelp(it.id(), linesOf(it), helpOf(it, exercises)))
            .toList();
    EditionHelp today = all.get(0);
    List<EditionHelp> editions =
        all.stream().allMatch(it -> it.help().equals(today.help())) ? List.of(today) : all;
    Set<String> shared = new TreeSet<>(today.marks());
    editions.forEach(edition -> shared.retainAll(edition.marks()));
    editions.forEach(edition -> edition.marks().removeAll(shared));
    return editions;
  }

  private static Set<String> linesOf(Edition edition) {
    return edition.sources().values().stream()
        .flatMap(String::lines)
        .map(line -> line.replaceAll("\\s", ""))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static List<TaskHelp> helpOf(Edition edition, Exercises exercises) {
    return exercises.all().stream()
        .map(it -> new TaskHelp(Markdown.html(edition.hintFor(it)), solutionOf(edition, it)))
        .toList();
  }

  static List<FileChange> solutionOf(Edition edition, Exercise exercise) {
    return edition.solutionOf(exercise).stream()
        .map(
            file ->
                new FileChange(
                    file.name(),
                    file.status() == FileDiff.Status.ADDED,
                    file.hunks(CONTEXT).stream().map(hunk -> signed(hunk.lines())).toList(),
                    signed(file.lines())))
        .toList();
  }

  private static String signed(List<FileDiff.Line> lines) {
    return lines.stream()
        .map(line -> signOf(line.status()) + line.text())
        .collect(Collectors.joining("\n"));
  }

  private static char signOf(FileDiff.Status status) {
    return switch (status) {
      case ADDED -> '+';
      case REMOVED -> '-';
      default -> ' ';
    };
  }
}
