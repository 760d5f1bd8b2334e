package arcade.marking;

import static arcade.marking.SampleClasses.KEY_CHECK;
import static arcade.marking.SampleClasses.SKETCH;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.checks.CheckRunner;
import arcade.checks.CheckSuite;
import arcade.checks.Verdict;
import arcade.exercises.Exercises;
import arcade.marking.evidence.KnownCode;
import arcade.marking.handin.Roster;
import arcade.marking.handin.Student;
import arcade.marking.results.ClassReport;
import arcade.marking.results.MarkScheme;
import arcade.marking.results.MarkSheet;
import arcade.track.Lesson;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.output.Outputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Marks one class in which nearly everybody's game goes wrong when A is pressed, but not B. */
@Tag("slow")
class MarkerTest {
  private static final Lesson LESSON = Track.locate().resolve("3").lesson();

  @TempDir static Path folder;
  private static final Map<String, List<Verdict>> ROWS = new HashMap<>();

  @BeforeAll
  static void markTheClass() throws IOException {
    HandInFixtures.file(folder.resolve("checks/ACheck.java"), KEY_CHECK.formatted("A"));
    HandInFixtures.file(folder.resolve("checks/BCheck.java"), KEY_CHECK.formatted("B"));
    SampleClasses.goingWrong(folder.resolve("class"));
    checkOwn("boasts", "raw().println(\"x done \\ndone\\n done \"); Runtime.getRuntime().halt(0);");
    checkOwn("floodsRaw", "PrintStream raw = raw(); while (true) raw.print(\"x\".repeat(999));");
    checkOwn(
        "spawns",
        ("Process child = new ProcessBuilder(System.getProperty(\"java.home\") + \"/bin/java\","
                + " \"%s\").start(); throw new Error(\"pid \" + child.pid());")
            .formatted(
                inJava(
                    HandInFixtures.file(
                        folder.resolve("Nap.java"),
                        "class Nap { public static void main(String[] a) throws Exception {"
                            + " Thread.sleep(120_000); } }"))));
    mark("class", "checks").forEach(row -> ROWS.put(row.student().name(), row.verdicts()));
  }

  @Test
  void goodGameIsUntouchedByTheOthers() {
    assertEquals(List.of(Verdict.DONE, Verdict.DONE), ROWS.get("good"));
  }

  @Test
  void gameThatNeedsMoreThanTheUsualMemoryGetsIt() {
    assertEquals(List.of(Verdict.DONE, Verdict.DONE), ROWS.get("needsMemory"));
  }

  @Test
  void handInThatBringsDownTheCompilerCostsOnlyItsOwnRow() {
    assertFalse(ROWS.get("tooDeep").get(0).done());
  }

  @ParameterizedTest
  @CsvSource({
    "loops, STUCK, got stuck at Sketch.java:10",
    "exits, UNMET_EXPECTATION, System.exit",
    "boasts, UNMET_EXPECTATION, System.exit",
    "floods, TOO_MUCH_OUTPUT, printed too much at Sketch.java:10",
    "floodsRaw, TOO_MUCH_OUTPUT, printed too much",
    "hoards, OUT_OF_MEMORY, ran out of memory",
    "saves, TOO_MUCH_SAVED, over 20 MB",
    "threads, TOO_MANY_THREADS, over 200 threads",
    "timers, TOO_MANY_THREADS, over 200 threads",
    "recurses, CRASH, StackOverflowError",
    "quits, UNMET_EXPECTATION, it quit in frame 1"
  })
  void faultCostsOnlyTheCheckThatMeetsIt(String student, Verdict.Cause cause, String phrase) {
    Verdict first = ROWS.get(student).get(0);
    assertEquals(cause, first.cause());
    assertTrue(first.reason().contains(phrase), first.reason());
    assertEquals(Verdict.DONE, ROWS.get(student).get(1));
  }

  @Test
  void compileErrorIsTheReasonInEveryColumn() {
    Verdict broken = ROWS.get("broken").get(0);
    String start = "The game does not compile: Sketch.java:10: error: illegal start of expression";
    assertTrue(broken.reason().startsWith(start + "\nHelp: "), broken.reason());
    assertEquals(List.of(broken, broken), ROWS.get("broken"));
  }

  @Test
  void classPageShowsWhoDoesNotCompileCrashesOrGetsStuck() throws IOException {
    MarkSheet marks = MarkSheet.empty(new MarkScheme("ab", List.of("A", "B"), List.of(), 0));
    for (String name : List.of("broken", "loops", "recurses", "good")) {
      marks.put(
          new MarkedHandIn(
              new Student(name, ""), ROWS.get(name), List.of(), true, "", "", List.of()));
    }
    try (Outputs outputs = new Outputs()) {
      ClassReport report =
          new ClassReport(
              folder.resolve("report"), LESSON.title(), marks, new KnownCode(), outputs);
      report.finish();
      report.commit();
    }
    String page = Files.readString(folder.resolve("report/index.html"));
    for (String phrase :
        List.of(
            "<dt>broken<dd>Sketch.java:10",
            "✗ does not compile",
            "✗ crashes",
            "✗ gets stuck",
            "A</strong> stopped the most: 2 of 4")) {
      assertTrue(page.contains(phrase), phrase);
    }
  }

  @Test
  void processThatAGameStartedIsEnded() throws Exception {
    long pid =
        Long.parseLong(ROWS.get("spawns").get(0).reason().replaceAll("(?s).*pid (\\d+).*", "$1"));
    for (int tries = 0; tries < 300 && isRunning(pid); tries++) {
      TimeUnit.MILLISECONDS.sleep(100);
    }
    assertFalse(isRunning(pid));
  }

  @Test
  void teachersTestMayNameTheGamesClassesAndAMissingOneCostsOneColumn() throws IOException {
    HandInFixtures.file(folder.resolve("small/Ana/Sketch.java"), SKETCH.formatted(""));
    String test = "package game; class %s { @org.junit.jupiter.api.Test void rule() { %s } }";
    HandInFixtures.file(folder.resolve("own/A.java"), test.formatted("A", "new Comet();"));
    HandInFixtures.file(folder.resolve("own/B.java"), test.formatted("B", "Sketch.starts++;"));
    HandInFixtures.file(
        folder.resolve("own/C.java"),
        test.formatted("C", "org.junit.jupiter.api.Assumptions.abort();"));
    List<Verdict> verdicts = mark("small", "own").get(0).verdicts();
    assertEquals(List.of(false, true, false), verdicts.stream().map(Verdict::done).toList());
    assertTrue(verdicts.get(0).reason().contains("class Comet"), verdicts.get(0).reason());
  }

  @Test
  void checkThatGoesWrongForOneGameIsNotTheirMarkAndForAllStopsTheMarking() throws IOException {
    HandInFixtures.file(folder.resolve("pair/Ana/Sketch.java"), SKETCH.formatted("starts = 5;"));
    HandInFixtures.file(folder.resolve("pair/Bo/Sketch.java"), SKETCH.formatted(""));
    String test =
        "class A { @org.junit.jupiter.api.Test void rule() {\n int[] few = new int[%d];"
            + " few[new arcade.check.Play(1).tap(arcade.headless.Key.A).number(\"STARTS\")]++; } }";
    HandInFixtures.file(folder.resolve("shaky/A.java"), test.formatted(2));
    List<MarkedHandIn> rows = mark("pair", "shaky");
    assertTrue(rows.get(0).lookAt().get(0).startsWith("Not marked. The check A"));
    assertEquals(List.of(), rows.get(1).lookAt());
    HandInFixtures.file(folder.resolve("shaky/A.java"), test.formatted(0));
    String message = assertThrows(TrackException.class, () -> mark("pair", "shaky")).getMessage();
    assertTrue(message.contains("any of the 2 games") && message.contains("A.java:2"), message);
  }

  /** An ended process that nobody has collected yet is listed, but has no command. */
  private static boolean isRunning(long pid) {
    return ProcessHandle.of(pid).flatMap(it -> it.info().command()).isPresent();
  }

  private static String inJava(Path path) {
    return path.toString().replace('\\', '/');
  }

  /** A user's own copy is not confined, so it can go wrong in more ways. */
  private static void checkOwn(String name, String onA) throws IOException {
    Path copy = HandInFixtures.file(folder.resolve(name + "/pom.xml"), "<project/>").getParent();
    HandInFixtures.file(copy.resolve("src/main/java/game/Sketch.java"), SKETCH.formatted(onA));
    CheckSuite checks = CheckSuite.in(folder.resolve("checks"), new Exercises(LESSON));

    ROWS.put(name, new CheckRunner(checks, false).run(Lesson.copyAt(copy).game(), checks.all()));
  }

  private static List<MarkedHandIn> mark(String submissions, String checks) throws IOException {
    CheckSuite own = CheckSuite.in(folder.resolve(checks), new Exercises(LESSON));
    List<MarkedHandIn> all = new ArrayList<>();
    try (Roster roster = Roster.read(folder.resolve(submissions), file -> false)) {
      new Marker(Track.locate(), new CheckRunner(own, true)).mark(roster.handIns(), all::add);
    }
    return all;
  }
}
