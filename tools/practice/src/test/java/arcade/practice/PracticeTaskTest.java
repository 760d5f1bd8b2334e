package arcade.practice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.practice.TaskJudge.Judgement;
import arcade.practice.TaskJudge.Stage;
import arcade.track.Track;
import arcade.track.TrackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PracticeTaskTest {
  private static final String TASK =
      """
      # A beam that flies

      Minutes: 3
      Kind: method
      Topics: 3.5, 1.6

      Give `Beam` a method `move`.

      ## Starter

      ```java Beam.java
      class Beam {
        double y = 400;

        // Write move here.
      }
      ```

      ## Cases

      ```java
      Beam beam = new Beam();
      beam.move();
      beam.y => 392
      ```

      ## Hint

      Up is less.

      ## Solution

      ```java
        void move() {
          y -= 8;
        }
      ```

      ## Other

      ```diff
      -  double y = 400;
      +  int y = 400;
      -  // Write move here.
      +  void move() { y = y - 8; }
      ```

      ## Wrong

      It goes down.

      ```java
        void move() { y += 8; }
      ```

      ## Wrong

      It needs no parameter.

      ```java
        void move(int by) { y -= by; }
      ```
      """;

  @TempDir Path folder;

  @Test
  void aTaskIsReadAndProved() throws IOException {
    ProvedTask proved = ProvedTask.of(read(TASK), folder);
    assertEquals("A beam that flies", proved.task().title());
    assertEquals("Give `Beam` a method `move`.", proved.task().words());
    assertEquals(List.of("3.5", "1.6"), proved.task().topics());
    assertEquals(List.of(3, 4, 5), proved.solutionLines());
  }

  @Test
  void aFileFromWindowsReadsTheSame() throws IOException {
    assertEquals(read(TASK), read("\uFEFF" + TASK.replace("\n", "\r\n")));
  }

  @Test
  void aMisjudgedAnswerFailsTheProof() {
    assertRefused(TASK.replace("y -= 8;", "y -= 9;"), "The solution does not pass");
    assertRefused(TASK.replace("y = y - 8;", ""), "Other 1 does not pass");
    assertRefused(TASK.replace("y += 8;", "y += -8;"), "Wrong 1 passes");
    assertRefused(TASK.replace("y += 8;", "y += 8"), "Wrong 1 does not compile");
    assertRefused(
        TASK.replace("move(int by) { y -= by;", "move() { y = 408;"), "Wrong 2 gives just");
    assertRefused(TASK.replace("## Hint", "## Clue"), "A heading is one of");
    assertRefused(TASK.replace("Minutes: 3", "Minutes: 30"), "Minutes");
  }

  @Test
  void aMistakeInOtherWordsGetsItsSentence() throws IOException {
    PracticeTask task = read(TASK);
    String check = TaskProof.checkOf(task, told -> {});
    Judgement down =
        TaskJudge.judge(task, "class Beam { int y = 400; void move() { y = y + 8; } }");
    assertEquals(
        """
        Ran:      Beam beam = new Beam();
                  beam.move();
                  beam.y
        Expected: 392
        Got:      408""",
        down.told());
    assertTrue(check.contains("case " + down.digest() + ": return \"It goes down.\";"));

    var files = task.filesToCheck("class Beam { int y; void move(int pixels) {} }");
    files.put(ProvedTask.CHECK_FILE, check);
    assertEquals(
        """
        Tried:    beam.move();
        But:      That gives the method `move` (no arguments), and yours takes (int). \
        Compare its parameters with the task.

        It needs no parameter.""",
        TaskJudge.compile(files).errors().get(0).help());
  }

  @Test
  void codeThatDoesNotFitIsToldWhatItLacks() throws IOException {
    assertTold("new Ufo() => null", "", "Your code has no `Ufo` yet");
    assertTold("// A new UFO\nnew Ufo() => null", "", "Tried:    A new UFO\n");
    assertTold("Mode.DIVE => null", "", "Your code has no `Mode` yet");
    assertTold("new Beam().x => 1", "", "`Beam` has nothing called `x` yet");
    assertTold("new Beam().fly() => 1", "void Fly() {}", "`Beam` has no method called `fly`");
    assertTold(
        "new Beam(1, 2) => 1", "void Beam(int x, int y) {}", "no constructor that takes (int,int)");
    assertTold("new Beam().y() => 1", "void y() {}", "your method is `void`");
    assertTold("new Beam().y => 1", "private int y;", "`y` is private");
    assertTold("Beam.count() => 1", "int count() { return 1; }", "has to be `static`");
    assertTold("Runnable it = new Beam();\nit => 1", "", "`Beam` is not a kind of `Runnable`");
    assertTold("new Beam().at(0.5) => 1", "int at(int x) { return x; }", "lossy conversion");
  }

  @Test
  void aSlipInTheAnswerComesBeforeWhatItLacks() throws IOException {
    Judgement judged = judge("new Beam().x => 1", "int y = \"up\";");
    assertEquals(Stage.DOES_NOT_COMPILE, judged.stage());
    assertTrue(judged.told().startsWith("Beam.java:"), judged.told());
  }

  @Test
  void eachKindOfCasePassesAndFails() throws IOException {
    String say = "void say() { System.out.println(\"Score:  -12\"); }";
    assertPasses("new Beam().say() => prints \"Score: -12\\n\"", say);
    assertTold("new Beam().say() => prints \"Score: 12\"", say, "Got:      Score:  -12");
    assertPasses("new Beam().say() => prints including \"score\", \"-12\"", say);
    assertTold("new Beam().say() => prints including \"12\"", say, "output with \"12\"");
    assertTold("new Beam().say() => prints including \"-1\"", say, "output with \"-1\"");
    String read = "int read() { return new java.util.Scanner(System.in).nextInt(); }";
    assertPasses("input \"7\\n\"\nnew Beam().read() => 7", read);
    assertPasses("input \"x\\n\"\nnew Beam().read() => throws InputMismatchException", read);
    assertTold("input \"7\"\nnew Beam().read() => throws Error", read, "no exception");
    assertPasses("new int[][] {{1}, {2}} => List.of(List.of(1.0), new double[] {2})", "");
    assertTold("new int[] {1, 2} => List.of(1)", "", "Got:      [1, 2]");
    assertPasses("10.4 => 10 within 0.5", "");
    assertTold("3.0 => exactly 3", "", "Got:      3.0");
    assertTold("new Beam() => null", "", "Got:      Beam@...");
    String test = "void test() { org.junit.jupiter.api.Assertions.assertEquals(1, 2); }";
    assertPasses("new Beam().test() => fails", test);
    assertTold("new Beam().test() => passes", test, "it fails: expected: <1> but was: <2>");
  }

  @Test
  void aCrashHasItsLineAndItsHelp() throws IOException {
    String code = "int at(int i) { return (new int[2])[i]; }";
    assertTold("new Beam().at(2) => 0", code, "a crash at Beam.java:1");
    assertTold("new Beam().at(2) => 0", code, "Help:");
    assertTold(
        "new Beam().say() => prints \"\"",
        "void say() { while (true) System.out.println(1); }",
        "It printed without end");
  }

  @Test
  void aDesignIsReadFromTheClasses() throws IOException {
    String classes =
        """
        private int y; static final int SPEED = 8;
        void move() { step(); }
        void step() { for (int i = 0; i < 2; i++) y -= Math.abs(SPEED); }
        int fill(int n) { return n == 0 ? 0 : again(n); }
        int again(int n) { return fill(n - 1); }
        boolean equals(Beam other) { return other instanceof Fast; }
        Runnable later() { return () -> { switch (y) { case 1: y = 2; break; default: } }; }
        }
        class Fast extends Beam { void move() { super.move(); } void step(int n) {} }
        class Faster extends Fast implements Comparable<Faster> {
          int x; public int compareTo(Faster it) { new Fast(); return 0; }
          public String toString() { return ""; }
        """;
    assertPasses(
        """
        Design beam = Design.of("Beam"), fast = Design.of("Fast"), faster = Design.of("Faster");
        List.of(faster.isA("Beam"), beam.isA("Fast"), faster.isA("Comparable")) => List.of(true, false, true)
        List.of(fast.overrides("move"), fast.overrides("step"), beam.overrides("equals")) => List.of(true, false, false)
        List.of(faster.overrides("compareTo"), faster.overrides("toString")) => List.of(true, true)
        List.of(fast.callsSuper("move"), beam.callsSuper("move")) => List.of(true, false)
        List.of(beam.fieldsArePrivate(), faster.fieldsArePrivate(), beam.fieldCount()) => List.of(true, false, 1)
        List.of(beam.method("move").hasLoop(), beam.method("fill").hasLoop()) => List.of(true, false)
        List.of(beam.method("fill").isRecursive(), beam.method("move").isRecursive()) => List.of(true, false)
        List.of(beam.calls("Math.abs"), beam.usesInstanceof(), fast.usesInstanceof()) => List.of(true, true, false)
        List.of(beam.method("later").hasLambda(), beam.method("later").usesSwitch()) => List.of(true, true)
        List.of(fast.isMade(), beam.isMade(), Design.subclassesOf("Beam").size()) => List.of(true, false, 2)
        List.of(Design.of("Ufo").exists(), Design.of("Ufo").fieldsArePrivate()) => List.of(false, false)
        """,
        classes);
    assertTold(
        "// Beam is abstract\nDesign.of(\"Beam\").isAbstract() => true",
        "",
        "Not yet:  Beam is abstract");
  }

  private void assertRefused(String text, String words) {
    String said =
        assertThrows(TrackException.class, () -> ProvedTask.of(read(text), folder)).getMessage();
    assertTrue(said.contains(words), said);
  }

  private void assertPasses(String cases, String members) throws IOException {
    assertEquals("", judge(cases, members).told());
  }

  private void assertTold(String cases, String members, String words) throws IOException {
    String told = judge(cases, members).told();
    assertTrue(told.contains(words), told);
  }

  private Judgement judge(String cases, String members) throws IOException {
    String text =
        TASK.replace("Beam beam = new Beam();\nbeam.move();\nbeam.y => 392", cases.strip());
    return TaskJudge.judge(read(text), "class Beam { " + members + " }");
  }

  private PracticeTask read(String text) throws IOException {
    Path file = Files.createDirectories(folder.resolve("a-page")).resolve("beam-flies.md");
    return PracticeTasks.read(Track.locate(), Files.writeString(file, text));
  }
}
