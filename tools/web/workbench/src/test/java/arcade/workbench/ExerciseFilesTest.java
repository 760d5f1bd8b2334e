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
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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
          fit(sources, edition, exercise);
          for (FileDiff file : edition.solutionOf(exercise)) {
            assertEquals(file.newText(), sources.get(file.name()), exercise.folder().toString());
          }
        }
      }
    }
  }

  @Test
  void solutionsFitOneAfterAnother() {
    for (Lesson lesson : track.lessons()) {
      Exercises exercises = new Exercises(lesson);
      Map<String, String> sources = exercises.freshSources();
      exercises.all().forEach(it -> fit(sources, Edition.today(lesson.game()), it));
      List<AnswerDiff> all = exercises.all().stream().map(Exercise::solution).toList();
      for (FileDiff file : AnswerDiff.merge(exercises.freshSources(), all)) {
        assertEquals(
            file.newText().lines().sorted().toList(),
            sources.get(file.name()).lines().sorted().toList(),
            lesson.name());
      }
    }
  }

  @Test
  void changeToALineThatHasGoneFitsNowhere() {
    List<String> hunk = List.of(" int a;", "-int b;", "+int c;");
    assertEquals(Optional.empty(), SolutionMerger.of("int a;\nint mine;\n", List.of(hunk)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @RepeatedTest(2) void twice() {}                    | uses @RepeatedTest
          @Nested class Inner { @Test void it() {} }          | uses @Nested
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

  private static void fit(Map<String, String> sources, Edition edition, Exercise exercise) {
    for (ExerciseFiles.FileChange file : ExerciseFiles.solutionOf(edition, exercise)) {
      Optional<String> fitted =
          SolutionMerger.of(
              sources.getOrDefault(file.name(), ""),
              file.hunks().stream().map(hunk -> hunk.lines().toList()).toList());
      assertTrue(fitted.isPresent(), exercise.folder() + " in " + file.name());
      sources.put(file.name(), fitted.get());
    }
  }
}
