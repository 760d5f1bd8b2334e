package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import arcade.checks.Prover;
import arcade.checks.Verdict;
import arcade.exercises.AnswerDiff;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.track.Lesson;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the page's verdicts against the desktop's, for each lesson's fresh copy and all of its
 * solutions together. With -Dlesson=3, or -Dlesson=all, it tries every single answer as well.
 */
@Tag("browser")
class SameVerdictsTest {
  private static final String LESSON = System.getProperty("lesson");
  private static final String TOGETHER = "together";

  private static ExercisesPage page;

  @TempDir Path scratch;

  @BeforeAll
  static void open() throws IOException {
    page = new ExercisesPage();
  }

  @AfterAll
  static void close() {
    page.close();
  }

  @TestFactory
  List<DynamicTest> verdicts() throws IOException {
    Track track = Track.locate();
    boolean all = LESSON == null || LESSON.equals("all");
    List<DynamicTest> tests = new ArrayList<>();
    for (Lesson lesson : all ? track.lessons() : List.of(track.resolve(LESSON).lesson())) {
      Exercises exercises = new Exercises(lesson);
      if (!exercises.all().isEmpty()) {
        tests.addAll(new Trials(exercises, new Prover(exercises, scratch)).all());
      }
    }
    return tests;
  }

  private record Trials(Exercises exercises, Prover prover) {
    List<DynamicTest> all() {
      List<Exercise> all = exercises.all();
      List<DynamicTest> tests = new ArrayList<>();
      tests.add(trial("fresh", List.of(), all));
      tests.add(trial(TOGETHER, all.stream().map(Exercise::solution).toList(), all));
      for (Exercise exercise : LESSON == null ? List.<Exercise>of() : all) {
        List<AnswerDiff> answers = new ArrayList<>(List.of(exercise.solution()));
        answers.addAll(exercise.otherAnswers());
        answers.addAll(exercise.wrongAnswers());
        for (AnswerDiff answer : answers) {
          String name = exercise.slug() + "/" + answer.source().getFileName();
          tests.add(trial(name, List.of(answer), List.of(exercise)));
        }
      }
      return tests;
    }

    DynamicTest trial(String name, List<AnswerDiff> answers, List<Exercise> wanted) {
      String label = exercises.lesson().name() + " " + name;
      return dynamicTest(
          label,
          () -> {
            Map<String, byte[]> classes = prover.compile(answers).get();
            // ProofsTest has shown that the solutions pass together on the desktop.
            List<Verdict> desktop =
                name.equals(TOGETHER)
                    ? Collections.nCopies(wanted.size(), Verdict.DONE)
                    : prover.examine(classes, wanted);
            List<ExercisesPage.Said> inPage = page.examine(exercises, classes, wanted);
            assertEquals(desktop, inPage.stream().map(ExercisesPage.Said::verdict).toList(), label);
          });
    }
  }
}
