package arcade.exercises;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.Sources;
import arcade.track.Track;
import arcade.track.TrackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExercisesTest {
  private static final Track TRACK = Track.locate();

  /** Quick, so that whoever edits a lesson hears at once of an answer that has lost its place. */
  @Test
  void everyAnswerStillFitsItsLesson() {
    for (Exercises exercises : TRACK.lessons().stream().map(Exercises::new).toList()) {
      Map<String, String> fresh = exercises.freshSources();
      List<AnswerDiff> solutions = exercises.all().stream().map(Exercise::solution).toList();
      assertDoesNotThrow(() -> AnswerDiff.merge(fresh, solutions));
      for (Exercise exercise : exercises.all()) {
        List<AnswerDiff> answers = new ArrayList<>(exercise.otherAnswers());
        answers.addAll(exercise.wrongAnswers());
        answers.forEach(
            answer -> assertDoesNotThrow(() -> AnswerDiff.merge(fresh, List.of(answer))));
      }
    }
  }

  /** A lesson that a teacher adds need not have any. */
  @ParameterizedTest
  @ValueSource(strings = {"0", "1", "2", "3", "4", "5", "6"})
  void everyLessonHasFourExercisesAndAChallenge(String lesson) {
    List<Exercise> all = of(lesson).all();
    assertTrue(all.size() >= 4, all::toString);
    assertTrue(of(lesson).challenge().isPresent(), "It has no challenge.md.");
  }

  @Test
  void theThreeShootersSetTheSameMeteor() {
    Exercises first = of("1");
    for (Exercises later : List.of(of("2"), of("3"))) {
      // Only the design that each lesson asks for is added.
      String words = later.named("meteor").task().text();
      assertEquals(
          first.named("meteor").task().text().strip(),
          words.replaceFirst("(?s)This task is about design too.*", "").strip());
      assertEquals(meteorCheckOf(first), meteorCheckOf(later));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2", "02", "smart-bomb", "2-smart-bomb", "The Smart Bomb"})
  void exerciseIsFoundByNumberOrName(String word) {
    assertEquals("smart-bomb", of("1").named(word).slug());
  }

  @Test
  void unknownExerciseIsAnsweredWithTheChoice() {
    String message = assertThrows(TrackException.class, () -> of("1").named("99")).getMessage();
    assertTrue(message.contains("1 Rapid fire, 2 The smart bomb"), message);
  }

  @Test
  void exerciseWithNoSolutionIsNamedBeforeTheBookIsBuilt(@TempDir Path root) throws IOException {
    Path lesson = of("3").lesson().folder();
    Path mine = root.resolve("lesson07-mine");
    FileUtils.copyDirectory(lesson.toFile(), mine.toFile(), it -> !it.getName().equals("target"));
    Exercises.requireComplete(new Track(root));
    Files.delete(mine.resolve("exercises/3-meteor/solution.diff"));
    String message =
        assertThrows(TrackException.class, () -> Exercises.requireComplete(new Track(root)))
            .getMessage();
    assertTrue(message.contains("3-meteor has no solution.diff"), message);
  }

  /** Without its last test, which is of the design. */
  private static List<String> meteorCheckOf(Exercises exercises) {
    return Stream.concat(
            exercises.helpers().stream(), Stream.of(exercises.named("meteor").checkFile()))
        .map(Sources::read)
        .map(it -> it.replace("import arcade.check.Design;\n", ""))
        .map(it -> it.replaceFirst("(?s)  @Test\n  @Order\\(4\\).*?\n  }\n\n", ""))
        .toList();
  }

  private static Exercises of(String lesson) {
    return new Exercises(TRACK.resolve(lesson).lesson());
  }
}
