package arcade.marking.evidence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.AnswerDiff;
import arcade.exercises.Edition;
import arcade.exercises.Exercise;
import arcade.track.Lesson;
import arcade.track.Sources;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Measures the remarks on every right answer that the lessons have. */
class SimilarityTest {
  private static final String SAME = "is the same as the book's solution";

  static List<Lesson> lessons() {
    return Answers.TRACK.lessons();
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("lessons")
  void otherRightAnswersGetNoRemarkAgainstTheSolutionsOrEachOther(Lesson lesson) {
    Answers answers = new Answers(lesson);
    List<Map<String, String>> handIns =
        answers.exercises.all().stream()
            .flatMap(it -> it.otherAnswers().stream())
            .map(it -> answers.with(List.of(it)))
            .toList();
    assertEquals(Collections.nCopies(handIns.size(), List.of()), answers.remarksOn(handIns));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("lessons")
  void sizeableSolutionIsRemarkedInDisguiseAndAShortOneNever(Lesson lesson) {
    Answers answers = new Answers(lesson);
    for (Exercise exercise : answers.exercises.all()) {
      Map<String, String> solved = answers.with(List.of(exercise.solution()));
      List<String> expected =
          isShort(answers, exercise)
              ? List.of()
              : List.of(
                  "The change for “" + exercise.label() + "” " + SAME + HandInSummariser.APART);
      assertEquals(
          List.of(expected, expected),
          answers.remarksOn(List.of(solved, answers.disguised(solved))));
    }
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("lessons")
  void classWithAllSolutionsOfAnyEditionMatchesThemAndNotEachOther(Lesson lesson) {
    Answers answers = new Answers(lesson);
    Map<String, String> all =
        answers.with(answers.exercises.all().stream().map(Exercise::solution).toList());
    for (List<String> remarks : answers.remarksOn(List.of(all, all, answers.disguised(all)))) {
      assertEquals(1, remarks.size(), remarks.toString());
      for (Exercise exercise : answers.exercises.all()) {
        assertEquals(!isShort(answers, exercise), remarks.get(0).contains(exercise.label()));
      }
    }
    Exercise fourth = answers.exercises.all().get(3);
    for (Edition edition : Edition.allOf(lesson.game())) {
      Map<String, String> solved = new TreeMap<>(edition.sources());
      edition.solutionOf(fourth).forEach(it -> solved.put(it.name(), it.newText()));
      List<String> remarks =
          new HandInSummariser(answers.known)
              .summarise(null, new SubmittedCode(edition.sources(), solved, ""))
              .remarks();
      assertTrue(
          remarks.toString().contains(fourth.label() + "” " + SAME), edition + " " + remarks);
    }
  }

  @Test
  void referenceHasTheMeasuredFigures() {
    int count = 0;
    int mostOfSolution = 0;
    int mostByChance = 0;
    int copiesFound = 0;
    List<String> tooShort = new ArrayList<>();
    for (Lesson lesson : lessons()) {
      Answers answers = new Answers(lesson);
      for (Exercise exercise : answers.exercises.all()) {
        Shapes solution = answers.diffOf(exercise.solution()).addedCode();
        for (AnswerDiff other : exercise.otherAnswers()) {
          count++;
          int shared = answers.diffOf(other).touchedMembers().sizeSharedWith(solution);
          mostOfSolution = Math.max(mostOfSolution, 100 * shared / solution.size());
          mostByChance = Math.max(mostByChance, largestShared(answers, exercise, other));
          Map<String, String> sources = answers.with(List.of(other));
          List<List<String>> pair = answers.remarksOn(List.of(answers.disguised(sources), sources));
          assertEquals(pair.get(0).size(), pair.get(1).size());
          copiesFound += pair.get(0).isEmpty() ? 0 : 1;
        }
      }
      tooShort.add(
          answers.exercises.all().stream()
              .filter(it -> isShort(answers, it))
              .map(it -> "" + it.number())
              .collect(Collectors.joining(", ", " |", "")));
    }
    String page =
        Sources.read(Answers.TRACK.root().resolve("docs/src/asciidoc/reference-marking.adoc"));
    List<String> figures =
        List.of(
            "has " + HandInSummariser.SIZEABLE + " tokens or more",
            "the " + count + " other right answers",
            "more than " + mostOfSolution + "% of its solution",
            "two of them share has " + mostByChance + " tokens",
            copiesFound + " of them get a remark",
            "|Too short" + String.join("", tooShort) + "\n");
    assertEquals(List.of(), figures.stream().filter(it -> !page.contains(it)).toList());
  }

  /** The size of its largest change that another answer to the exercise has too. */
  private static int largestShared(Answers answers, Exercise exercise, AnswerDiff answer) {
    List<Shapes> changes = answers.diffOf(answer).separateChanges();
    return Stream.concat(Stream.of(exercise.solution()), exercise.otherAnswers().stream())
        .filter(it -> !it.source().equals(answer.source()))
        .map(it -> answers.diffOf(it).touchedMembers())
        .flatMap(it -> changes.stream().filter(it::holds))
        .mapToInt(Shapes::size)
        .max()
        .orElse(0);
  }

  private static boolean isShort(Answers answers, Exercise exercise) {
    return answers.diffOf(exercise.solution()).addedCode().size() < HandInSummariser.SIZEABLE;
  }
}
