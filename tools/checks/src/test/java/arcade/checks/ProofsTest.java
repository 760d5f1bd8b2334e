package arcade.checks;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import arcade.checks.Verdict.Cause;
import arcade.exercises.AnswerDiff;
import arcade.exercises.Copy;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.replay.ProgramLoader;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Proves every exercise of every lesson, and prints what each wrong answer is told. Narrow it with
 * -Dlesson=3, and further with -Dexercise=2. With -Danswers=FOLDER it tries only the answers in
 * that folder, which are named as in lesson03-inheritance/3-meteor/wrong-big.diff.
 */
@Tag("slow")
class ProofsTest {
  private static final String LESSON = System.getProperty("lesson");
  private static final String EXERCISE = System.getProperty("exercise");
  private static final String ANSWERS = System.getProperty("answers");

  private static final Set<Cause> FAIR_CAUSES =
      Set.of(Cause.NONE, Cause.UNMET_EXPECTATION, Cause.CRASH);

  @TempDir Path scratch;

  @TestFactory
  List<DynamicTest> proofs() throws IOException {
    Track track = Track.locate();
    List<DynamicTest> proofs = new ArrayList<>();
    for (Lesson lesson :
        LESSON == null ? track.lessons() : List.of(track.resolve(LESSON).lesson())) {
      Exercises exercises = new Exercises(lesson);
      if (LESSON != null || !exercises.all().isEmpty()) {
        proofs.addAll(proofsOf(exercises));
      }
    }
    return proofs;
  }

  private List<DynamicTest> proofsOf(Exercises exercises) throws IOException {
    String name = exercises.lesson().name();
    Prover prover = new Prover(exercises, scratch);
    List<Exercise> all = EXERCISE == null ? exercises.all() : List.of(exercises.named(EXERCISE));
    List<DynamicTest> proofs = new ArrayList<>();
    for (Exercise exercise : all) {
      Exercise answers = ANSWERS == null ? exercise : candidatesFor(name, exercise);
      List<Exercise> one = List.of(exercise);
      for (AnswerDiff other : answers.otherAnswers()) {
        proofs.add(proof(prover, labelOf(name, other), List.of(other), one, one));
      }
      for (AnswerDiff wrong : answers.wrongAnswers()) {
        proofs.add(proof(prover, labelOf(name, wrong), List.of(wrong), one, List.of()));
      }
    }
    if (ANSWERS != null) {
      return proofs;
    }
    proofs.add(proof(prover, name + " fresh", List.of(), all, List.of()));
    for (Exercise exercise : all) {
      AnswerDiff solution = exercise.solution();
      proofs.add(proof(prover, labelOf(name, solution), List.of(solution), all, List.of(exercise)));
      proofs.add(dynamicTest(name + " " + exercise.label(), () -> hasItsParts(exercise)));
    }
    if (EXERCISE == null) {
      List<AnswerDiff> solutions = all.stream().map(Exercise::solution).toList();
      proofs.add(proof(prover, name + " together", solutions, all, all));
      for (Program program : exercises.lesson().programs()) {
        proofs.add(dynamicTest(program.label() + " copy", () -> copyCompiles(program)));
      }
    }
    return proofs;
  }

  private static Exercise candidatesFor(String lesson, Exercise exercise) {
    Path folder = Path.of(ANSWERS, lesson).resolve(exercise.folder().getFileName());
    return new Exercise(exercise.number(), exercise.slug(), folder);
  }

  private static String labelOf(String lesson, AnswerDiff answer) {
    Path file = answer.source();
    return lesson + " " + file.getParent().getFileName() + "/" + file.getFileName();
  }

  /** Of the checks that are tried, these answers pass just those that they solve. */
  private static DynamicTest proof(
      Prover prover,
      String label,
      List<AnswerDiff> answers,
      List<Exercise> tried,
      List<Exercise> solved) {
    Future<Map<String, byte[]>> game = prover.compile(answers);
    return dynamicTest(
        label,
        () -> {
          List<Verdict> verdicts =
              prover.examine(assertDoesNotThrow(() -> game.get(), label), tried);
          for (int i = 0; i < tried.size(); i++) {
            Verdict verdict = verdicts.get(i);
            String reason = verdict.done() ? "done" : verdict.reason();
            String said = label + ", " + tried.get(i).label() + ": " + reason;
            assertEquals(solved.contains(tried.get(i)), verdict.done(), said);
            assertTrue(reason.matches("(?s)done|(Expected|The game crashed) .*"), said);
            assertTrue(FAIR_CAUSES.contains(verdict.cause()), said);
            if (solved.isEmpty()) {
              System.out.println(said);
            }
          }
        });
  }

  private static void hasItsParts(Exercise exercise) {
    assertFalse(exercise.hint().isBlank(), exercise.folder() + " needs a hint");
    assertFalse(exercise.wrongAnswers().isEmpty(), exercise.folder() + " needs a wrong.diff");
    assertFalse(exercise.otherAnswers().isEmpty(), exercise.folder() + " needs an other.diff");
  }

  private void copyCompiles(Program program) throws IOException {
    Path folder = scratch.resolve(program.label());
    Copy.write(program, folder, List.of());
    ProgramLoader.load(Lesson.copyAt(folder).game());
  }
}
