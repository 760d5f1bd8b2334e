package arcade.marking.evidence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.assignment.Assignment;
import arcade.exercises.assignment.Assignment.Code;
import arcade.marking.handin.Student;
import arcade.track.Sources;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ClassEvidenceTest {
  private static final Answers SHOOTER = Answers.to("3");
  private static final Student ANA = new Student("Ana", "");
  private static final Student BO = new Student("Bo", "7");
  private static final String APART = HandInSummariser.APART;
  private static final List<String> NONE = List.of();

  private final ClassEvidence evidence = new ClassEvidence(SHOOTER.known);

  @Test
  void oneExerciseOfALargerHandInIsFoundAndBothAreTold() {
    evidence.add(ANA, SHOOTER.code(SHOOTER.with("1/other", "3/other-round", "4/other")));
    Map<String, String> copy = SHOOTER.disguised(SHOOTER.with("2/other", "3/other", "4/other"));
    assertEquals(Set.of(ANA), evidence.add(BO, SHOOTER.code(copy)));
    assertMatches(
        "A change of \\d+ statements \\(see `Game`, .*\\) is the same as in the work of Bo \\(7\\)"
            + APART,
        ANA);
    assertMatches(".* the work of Ana" + APART, BO);

    assertEquals(Set.of(ANA), evidence.add(BO, SHOOTER.code(SHOOTER.starter)));
    assertEquals(NONE, evidence.of(ANA).remarks());
  }

  @Test
  void sameShortAnswersGetNoRemark() {
    Map<String, String> both = SHOOTER.with("1/other", "2/other", "3/other-round");
    assertEquals(List.of(NONE, NONE), SHOOTER.remarksOn(List.of(both, both)));
  }

  @Test
  void largeGroupIsCountedAndLittleIsKeptOfIt() {
    SubmittedCode code = SHOOTER.code(SHOOTER.with("3/other", "4/other"));
    for (int i = 100; i < 400; i++) {
      evidence.add(new Student("S" + i, ""), code);
    }
    assertMatches(".* of S100, S102, S103 and 296 more" + APART, new Student("S101", ""));
    assertTrue(evidence.packed().length() < 300 * 4_000);
  }

  @Test
  void recordOfASolutionIsStatedWithWhetherItIsStillThere() {
    String log =
        "lesson03-inheritance/parting-shot\r\nlesson03-inheritance/meteor\nlesson01-ufo/gifts\n<b>";
    evidence.add(
        ANA, new SubmittedCode(SHOOTER.starter, SHOOTER.with("1/solution", "3/other"), log));
    assertEquals(
        List.of(
            "The book's solution was put in for “1 The parting shot”.",
            "The book's solution was put in for “3 Meteors”, and changed or taken out since."),
        evidence.of(ANA).remarks());
  }

  @Test
  void solutionWithOneNumberChangedIsNearlyAllThere() {
    Map<String, String> sources = SHOOTER.with("4/solution");
    sources.compute("game/Gift.java", (name, text) -> text.replaceFirst("= \\d+;", "= 77;"));
    List<String> remark =
        List.of(
            "Nine tenths or more of the book's solution is there for “4 Gifts from the sky”"
                + APART);
    assertEquals(List.of(remark, remark), SHOOTER.remarksOn(List.of(sources, sources)));
  }

  @Test
  void smallSolutionMustBeMatchedExactly() {
    Map<String, String> sources = SHOOTER.with("3/solution");
    sources.compute("game/Game.java", (name, text) -> text.replace("0.005", "1.0 / 200"));
    assertEquals(List.of(NONE, NONE), SHOOTER.remarksOn(List.of(sources, sources)));
  }

  @Test
  void teachersAnswerIsNamedAsSuchAndTheListingOfAHintIsNoEvidence() {
    Map<String, String> answer = SHOOTER.with("4/other");
    String given = "class A { int f(int n) { " + "n += 91 * n + 92;".repeat(20) + " } }";
    Code starter = new Code(SHOOTER.starter, Map.of(), Map.of());
    Assignment assignment =
        new Assignment(
            "id",
            "Gifts",
            "3",
            "Add gifts.",
            List.of("Type:\n```java\n" + given + "\n```"),
            OptionalInt.empty(),
            List.of(),
            starter,
            List.of(),
            Map.of(),
            0,
            true,
            Optional.of(new Code(answer, Map.of(), Map.of())),
            Map.of());
    ClassEvidence marked = new ClassEvidence(SHOOTER.known.forAssignment(assignment));
    Map<String, String> handIn = SHOOTER.disguised(answer);
    handIn.put("game/A.java", given);
    marked.add(ANA, SHOOTER.code(handIn));
    marked.add(BO, SHOOTER.code(handIn));
    assertEquals(
        List.of("The change is the same as the teacher's answer" + APART), marked.of(BO).remarks());
  }

  @Test
  void whatAChapterSaysToTypeIsNoEvidence() {
    Answers classes = Answers.to("2");
    String chapter =
        Sources.read(
            Answers.TRACK.root().resolve("docs/src/asciidoc/lesson02-shooting-classes.adoc"));
    Map<String, String> typed = new TreeMap<>(classes.starter);
    typed.put(
        "game/Mine.java",
        Pattern.compile("(?s)class Mine implements.*?\n}")
            .matcher(chapter)
            .results()
            .max(Comparator.comparing(it -> it.group().length()))
            .orElseThrow()
            .group());
    String head = "void spawnEnemy() {";
    String spawn = "if (chance(0.02)) { enemies.add(new Mine(this)); }";
    typed.compute("game/Game.java", (name, text) -> text.replace(head, head + spawn));
    assertEquals(List.of(NONE, NONE), classes.remarksOn(List.of(typed, typed)));

    // With no starter to share its methods, only the book accounts for it.
    SubmittedCode alone = new SubmittedCode(Map.of(), Map.of("A", typed.get("game/Mine.java")), "");
    for (KnownCode known : List.of(classes.known, new KnownCode())) {
      ClassEvidence marked = new ClassEvidence(known);
      marked.add(ANA, alone);
      marked.add(BO, alone);
      assertEquals(known == classes.known, marked.of(ANA).remarks().isEmpty());
    }
  }

  @Test
  void gameThatTheLastChapterBuildsIsNoEvidence() {
    Map<String, String> typed = Answers.to("starter-pophop").starter;
    assertEquals(List.of(NONE, NONE), Answers.to("starter").remarksOn(List.of(typed, typed)));
  }

  @Test
  void codeOfALaterLessonIsSaidToBeThat() {
    Map<String, String> sources = new TreeMap<>(SHOOTER.starter);
    sources.put("game/Arrow.java", Answers.to("4").starter.get("game/Arrow.java"));
    for (List<String> remarks : SHOOTER.remarksOn(List.of(sources, sources))) {
      assertEquals(1, remarks.size());
      assertTrue(
          remarks.get(0).endsWith("(see `Arrow`) is the same as code in lesson04-arrow" + APART));
    }
  }

  @Test
  void starterThatIsRenamedOrRepeatedIsNoEvidence() {
    Map<String, String> sources = new TreeMap<>(SHOOTER.starter);
    sources.put("game/Saucer.java", sources.get("game/Ufo.java").replace("Ufo", "Saucer"));
    sources.replaceAll(
        (name, text) -> text.replaceAll("\\bx\\b", "across").replace("Game", "World"));
    assertEquals(List.of(NONE, NONE), SHOOTER.remarksOn(List.of(sources, sources)));
  }

  @Test
  void damagedFingerprintsArePassedOver() {
    evidence.add(ANA, SHOOTER.code(SHOOTER.with("4/other")));
    String packed = evidence.packed();
    for (String text :
        List.of("", "<", packed.substring(0, 400), "AAAAAX////8=", "B" + packed.substring(1))) {
      ClassEvidence later = new ClassEvidence(SHOOTER.known);
      later.restore(text, it -> true);
      assertEquals(Evidence.NONE, later.of(ANA));
    }
  }

  private void assertMatches(String pattern, Student student) {
    String remarks = String.join("\n", evidence.of(student).remarks());
    assertTrue(remarks.matches(pattern), remarks);
  }
}
