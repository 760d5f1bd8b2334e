package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.AnswerDiff;
import arcade.exercises.Edition;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.exercises.SolutionMerger;
import arcade.track.Lesson;
import arcade.track.Track;
import arcade.track.diff.FileDiff;
import arcade.workbench.ExerciseFiles.FileChange;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExerciseFilesTest {
  private final Track track = Track.locate();

  @Test
  void everySolutionFitsAFreshCopyOfItsEdition() {
    for (Lesson lesson : track.lessons()) {
      for (Edition edition : Edition.allOf(lesson.game())) {
        for (Exercise exercise : new Exercises(lesson).all()) {
          Map<String, String> sources = new TreeMap<>(edition.sources());
          fit(sources, exercise, Map.of(exercise, ExerciseFiles.solutionOf(edition, exercise)));
          for (FileDiff file : edition.solutionOf(exercise)) {
            assertEquals(file.newText(), sources.get(file.name()), exercise.folder().toString());
          }
        }
      }
    }
  }

  @Test
  void solutionsFitInEveryOrder() {
    for (Lesson lesson : track.lessons()) {
      Exercises exercises = new Exercises(lesson);
      Set<Map<String, String>> results = Set.of(exercises.freshSources());
      for (int round = 0; round < exercises.all().size(); round++) {
        results = withOneMoreSolution(results, exercises);
      }
      List<AnswerDiff> all = exercises.all().stream().map(Exercise::solution).toList();
      for (FileDiff file : AnswerDiff.merge(exercises.freshSources(), all)) {
        for (Map<String, String> sources : results) {
          assertEquals(
              file.newText().lines().sorted().toList(),
              sources.get(file.name()).lines().sorted().toList(),
              lesson.name());
        }
      }
    }
  }

  @Test
  void methodOrBlockThatTheStudentHasWrittenIsNotAddedAgain() {
    Exercises exercises = new Exercises(track.resolve("3").lesson());
    Map<Exercise, List<FileChange>> solutions = solutionsOf(exercises);
    for (Exercise exercise : exercises.all().subList(0, 2)) {
      for (AnswerDiff answer : exercise.otherAnswers()) {
        Map<String, String> sources = new TreeMap<>(exercises.freshSources());
        AnswerDiff.merge(exercises.freshSources(), List.of(answer))
            .forEach(file -> sources.put(file.name(), file.newText()));
        assertFalse(fit(sources, exercise, solutions), answer.source().toString());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "a();|mine();|b();, a();|newOne();|mine();|b();",
    "mine();|b();,      mine();|newOne();|b();",
    "a();|newOne( );|b();, a();|newOne( );|b();",
    "a();|b();|if (x) newOne();,",
    "mine();,"
  })
  void lineIsAddedOnceBesideALineOfTheBooks(String text, String expected) {
    List<String> diff = List.of(" a();", "+newOne();", " b();");
    assertEquals(
        Optional.ofNullable(expected),
        SolutionMerger.of(text.replace('|', '\n'), diff, List.of())
            .map(it -> it.strip().replace('\n', '|')));
  }

  @Test
  void changeToALineThatHasGoneFitsNowhere() {
    List<String> diff = List.of(" int a;", "-int b;", "+int c;");
    assertEquals(Optional.empty(), SolutionMerger.of("int a;\nint mine;\n", diff, List.of()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @RepeatedTest(2) void twice() {}                    | @RepeatedTest does not run
          @Nested class Inner { @Test void it() {} }          | @Nested does not run
          @Test void asks(TestInfo info) {}                   | asks JUnit for a TestInfo
          @Test void names() { new game.Sketch(); }           | names a class of the game
          @Test void mistyped() { int x = ; }                 | do not compile
          @Test void waits() { new java.util.concurrent.Phaser(); } | cannot run in a web page
          """)
  void checkThatCannotRunInAPageIsRefusedWithItsReason(
      String members, String reason, @TempDir Path root) throws IOException {
    Map<String, String> checks = ExerciseFiles.checksOf(OwnLesson.with(root, members));
    assertFalse(checks.containsKey("script"));
    assertTrue(checks.get("refusal").contains(reason), checks.get("refusal"));
  }

  /** Each of the codes with each solution that it lacks. */
  private static Set<Map<String, String>> withOneMoreSolution(
      Set<Map<String, String>> codes, Exercises exercises) {
    Map<Exercise, List<FileChange>> solutions = solutionsOf(exercises);
    Set<Map<String, String>> results = new HashSet<>();
    for (Map<String, String> code : codes) {
      for (Exercise exercise : solutions.keySet()) {
        Map<String, String> sources = new TreeMap<>(code);
        assertTrue(fit(sources, exercise, solutions), exercise.folder().toString());
        if (!sources.equals(code)) {
          results.add(sources);
        }
      }
    }
    assertFalse(results.isEmpty());
    return results;
  }

  private static Map<Exercise, List<FileChange>> solutionsOf(Exercises exercises) {
    Edition today = Edition.today(exercises.lesson().game());
    return exercises.all().stream()
        .collect(Collectors.toMap(it -> it, it -> ExerciseFiles.solutionOf(today, it)));
  }

  /** Puts a solution in as solutions.js does, and returns whether it fitted. */
  private static boolean fit(
      Map<String, String> sources, Exercise exercise, Map<Exercise, List<FileChange>> solutions) {
    List<String> others =
        solutions.keySet().stream()
            .filter(it -> !it.equals(exercise))
            .flatMap(it -> solutions.get(it).stream())
            .flatMap(file -> file.diff().lines())
            .filter(line -> line.startsWith("+"))
            .map(line -> line.substring(1))
            .toList();
    for (FileChange file : solutions.get(exercise)) {
      String text = sources.getOrDefault(file.name(), "");
      Optional<String> fitted = SolutionMerger.of(text, file.diff().lines().toList(), others);
      if (fitted.isEmpty()) {
        return false;
      }
      sources.put(file.name(), fitted.get());
    }
    return true;
  }
}
