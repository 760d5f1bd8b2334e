package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.checks.Prover;
import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.exercises.Exercises;
import arcade.workbench.ExercisesPage.Said;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A teacher's own checks in a page, and games that go wrong under them. */
@Tag("browser")
class PageChecksTest {
  private static final String PLAYS_TWICE =
      """
      @Test void plays() {
        new Play(1).step(2);
        new Play(1).step(5);
        Expect.expect(false, "Expected  %,d of \\"é😀\\",\\tbut no.", 1000);
      }
      """;
  private static final String KEEPS_ORDER =
      """
      static String log = "";
      @TempDir Path folder;
      @BeforeAll static void first() { log += "a"; }
      @BeforeEach void before() { log += "b"; }
      @AfterEach void after() { log += "c"; }
      @Test @Order(2) void two(@TempDir Path other) { log += other.equals(folder) ? "?" : "2"; }
      @Test @Order(1) void one() { log += "1"; }
      @Test @Disabled void never() { log += "!"; }
      @Test void any() { log += "x"; }
      @Test void some() { log += "y"; }
      @AfterAll static void last() { throw Expect.failure(log); }
      """;
  private static final String USES_JUNIT =
      """
      @Test @DisplayName("The \\"dot\\"") void dot() {
        Play game = new Play(1);
        game.step(20);
        assertTrue(Play.classMentions("Sketch", "circle"));
        assertEquals(0xFF222A54, game.pixel(1, 1));
        assertEquals(0, game.pixel(20, 30), "its colour");
      }
      """;
  private static final String GOES_WRONG =
      "@Test void wrong(@TempDir Path folder) { throw new IllegalStateException(\"mine\"); }";

  @TempDir static Path root;
  @TempDir Path scratch;

  private static ExercisesPage page;
  private static Exercises lesson;

  @BeforeAll
  static void open() throws IOException {
    lesson = OwnLesson.with(root, PLAYS_TWICE, KEEPS_ORDER, USES_JUNIT, GOES_WRONG);
    page = new ExercisesPage();
  }

  @AfterAll
  static void close() {
    page.close();
  }

  @Test
  void teachersChecksRunAsUnderJunit() throws IOException {
    Map<String, byte[]> game = OwnLesson.game("", "");
    List<Verdict> desktop = new Prover(lesson, scratch).examine(game, lesson.all());
    List<Verdict> inPage =
        page.examine(lesson, game, lesson.all()).stream().map(Said::verdict).toList();
    assertEquals(desktop.subList(0, 3), inPage.subList(0, 3));
    assertEquals(Verdict.Outcome.CHECK_FAILED, inPage.get(3).outcome());
    assertEquals("wrong(Path): java.lang.IllegalStateException: mine", inPage.get(3).reason());
  }

  @Test
  void crashHasTheDesktopsWordsAndWhatWasPrinted() throws IOException {
    Map<String, byte[]> game =
        OwnLesson.game(
            "println(\"é\\t\\u001b\" + frameCount); int[] a = {1, 2}; a[frameCount - 1]++;", "");
    Said said = firstCheckOf(game);
    assertEquals(new Prover(lesson, scratch).examine(game, lesson.all()).get(0), said.verdict());
    assertEquals(
        List.of("é\t?1", "é\t?2", "(The check starts the game afresh.)", "é\t?1", "é\t?2", "é\t?3"),
        said.printed());
    assertEquals(3, said.frames());
  }

  @Test
  void badPictureIsToldFromAnotherBadFileByItsStack() throws IOException {
    String fails =
        "static void load() { throw new java.io.UncheckedIOException(\"No.\", new java.io.IOException()); }";
    for (String type : List.of("Pictures", "Mazes")) {
      Map<String, byte[]> game =
          OwnLesson.game(type + ".load();", "} class " + type + " {" + fails);
      Verdict page = firstCheckOf(game).verdict();
      assertEquals(type.equals("Pictures") ? Cause.BAD_ASSET : Cause.BAD_FILE, page.cause());
      assertEquals(new Prover(lesson, scratch).examine(game, lesson.all()).get(0), page);
    }
  }

  @Test
  void endlessLoopIsNamedAndCanBeWatchedUpToItsFrame() throws IOException {
    Said said = firstCheckOf(OwnLesson.game("while (frameCount == 4) {}", ""));
    assertTrue(
        said.verdict().reason().startsWith("The game got stuck at Sketch.java:11 in frame 4"),
        said.toString());
    assertEquals(3, said.frames());
  }

  @Test
  void hangThatNoGuardSeesEndsItsCheckAndNotTheNext() throws IOException {
    String method = "int slow(int n) { return n < 2 ? n : slow(n - 1) + slow(n - 2); }";
    Map<String, byte[]> game = OwnLesson.game("println(\"here\"); slow(90);", method);
    List<Said> said = page.examine(lesson, game, lesson.all().subList(0, 2), 4);
    assertEquals(
        "The game got stuck at Sketch.java:13 and ran out of time. Does a loop never end?",
        said.get(0).verdict().reason());
    assertEquals(List.of("here"), said.get(0).printed());
    assertTrue(said.get(1).verdict().reason().startsWith("ab1cb2cb"), said.toString());
  }

  @Test
  void floodOfPrintIsStopped() throws IOException {
    Said said = firstCheckOf(OwnLesson.game("println(\"x\".repeat(4_000_000));", ""));
    assertEquals(
        "The game printed too much at Sketch.java:11: over 20 MB of output in one check.",
        said.verdict().reason());
  }

  private static Said firstCheckOf(Map<String, byte[]> game) throws IOException {
    return page.examine(lesson, game, lesson.all().subList(0, 1)).get(0);
  }
}
