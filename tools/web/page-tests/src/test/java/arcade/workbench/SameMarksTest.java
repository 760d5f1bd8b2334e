package arcade.workbench;

import static arcade.marking.SampleClasses.KEY_CHECK;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.Copy;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.marking.HandInFixtures;
import arcade.marking.SampleClasses;
import arcade.track.Track;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the page's marks file to the command's, for each class that the tests mark. It takes some
 * minutes, so it runs only with -Dclasses=all. MarkingPageTest always compares one class.
 */
@Tag("browser")
@EnabledIfSystemProperty(named = "classes", matches = "all")
class SameMarksTest {
  private static final Track TRACK = Track.locate();
  private static final Path RELEASED = TRACK.root().resolve("tools/acceptance/src/test/resources");
  private static final String TEST =
      "package game; class %s { @org.junit.jupiter.api.Test void rule() throws Exception { %s } }";

  @TempDir static Path scratch;
  @TempDir Path folder;
  private static MarkingPageDriver page;

  @BeforeAll
  static void open() {
    page = new MarkingPageDriver(scratch);
  }

  @AfterAll
  static void close() {
    page.close();
  }

  /** A page has no threads, and its compiler has a smaller stack. */
  @Test
  void gamesThatGoWrong() throws IOException {
    String work =
        page.assignment(
            "3", Map.of("ACheck", KEY_CHECK.formatted("A"), "BCheck", KEY_CHECK.formatted("B")));
    assertSameMarks(work, SampleClasses.goingWrong(folder), "threads", "timers", "tooDeep");
  }

  @Test
  void gamesThatReachOut() throws IOException {
    String forgiving = "try { %s } catch (Throwable e) {}";
    Map<String, String> checks =
        Map.of(
            "ACheck", TEST.formatted("ACheck", forgiving.formatted("Rule.act(new Sketch());")),
            "BCheck",
                TEST.formatted("BCheck", forgiving.formatted("new arcade.check.Play(1).step();")),
            "Helper", "package game; class Helper { static int one() { return 1; } }");
    assertSameMarks(
        page.assignment("3", checks),
        SampleClasses.reachingOut(folder, TRACK.root().resolve("target/canary")));
  }

  @Test
  void checksThatNameTheGamesClassesOrGoWrong() throws IOException {
    SampleClasses.onA(folder, "Ana", "starts = 5;");
    SampleClasses.onA(folder, "Bo", "} static class Comet { int fall = 1 / starts;");
    SampleClasses.onA(folder, "Cy", "} static class Comet { Comet() { while (starts == 0) {} }");
    String few =
        "int[] few = new int[2]; few[new arcade.check.Play(1).tap(arcade.headless.Key.A).number(\"STARTS\")]++;";
    Map<String, String> checks =
        Map.of(
            "ACheck", TEST.formatted("ACheck", "new Sketch.Comet();"),
            "BCheck",
                TEST.formatted(
                    "BCheck", "org.junit.jupiter.api.Assertions.assertEquals(1, ++Sketch.starts);"),
            "CCheck", TEST.formatted("CCheck", "org.junit.jupiter.api.Assumptions.abort();"),
            "DCheck", TEST.formatted("DCheck", few));
    assertSameMarks(page.assignment("3", checks), folder);
  }

  @Test
  void consolePrograms() throws IOException {
    String work = page.assignment("console", Map.of("AddsCheck", SampleClasses.ADDS_CHECK));
    assertSameMarks(work, SampleClasses.adders(folder));
  }

  @ParameterizedTest
  @ValueSource(strings = {"dogs-teacher", "comet-teacher"})
  void assignmentsFromTheWorkbench(String name) throws IOException {
    Path file = MarkingPageDriver.sample(name);
    assertSameMarks(file.toString(), MarkingPageDriver.classFor(file, folder));
  }

  @Test
  void teachersCheckOfTheGuide() throws IOException {
    String check = Files.readString(TRACK.root().resolve("docs/own-checks/BrakeCheck.java"));
    Files.copy(RELEASED.resolve("release-2/copy.zip"), folder.resolve("Cy.zip"));
    assertSameMarks(
        page.assignment("3", Map.of("BrakeCheck", check)), SampleClasses.braking(folder));
  }

  @Test
  void lowMarks() throws IOException {
    HandInFixtures.solvedShooter(folder.resolve("=1+1"), 0);
    HandInFixtures.solvedShooter(folder.resolve("Gil Li/work"), 4);
    assertSameMarks("3", SampleClasses.lowMarks(folder));
  }

  @Test
  void photo() throws IOException {
    assertSameMarks("3", SampleClasses.withAPhoto(folder));
  }

  @Test
  void workWithNoChecks() throws IOException {
    assertSameMarks("starter", SampleClasses.ownGames(folder));
  }

  /** Nobody passes, so the lesson's own solution is tried. */
  @Test
  void classThatHasDoneNothing() throws IOException {
    HandInFixtures.solvedShooter(folder.resolve("Ana"), 0);
    assertSameMarks("3", folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "1", "2", "4", "5", "6"})
  void solvedAndEarlierCopies(String lesson) throws IOException {
    List<Exercise> all = new Exercises(TRACK.resolve(lesson).lesson()).all();
    Copy.write(
        TRACK.resolve(lesson), folder.resolve("Di"), all.stream().map(Exercise::solution).toList());
    if (lesson.equals("6")) {
      Files.copy(RELEASED.resolve("release-2/download.zip"), folder.resolve("Cy.zip"));
    }
    if (lesson.matches("[56]")) {
      SampleClasses.ofFirstEdition(folder, TRACK.resolve(lesson));
    }
    assertSameMarks(lesson, folder);
  }

  /** The students who are named must be "Not marked" in the page, whatever the command finds. */
  private static void assertSameMarks(String work, Path handIns, String... notMarked)
      throws IOException {
    Path zip = page.zipOf(handIns);
    List<CSVRecord> inPage = rowsOf(page.marks(work, zip));
    // On a JVM, a game's folder lies in the temporary one. In a page it is at the top.
    String above = "change " + Path.of(System.getProperty("java.io.tmpdir"), "marks.csv");
    String marks = MarkingPageDriver.marksOfCommand(work, zip);
    List<CSVRecord> ofCommand = rowsOf(marks.replace(above, "change /marks.csv"));
    assertEquals(ofCommand.size(), inPage.size());
    assertAll(
        IntStream.range(0, inPage.size())
            .mapToObj(
                i ->
                    () -> {
                      List<String> row = inPage.get(i).toList();
                      if (List.of(notMarked).contains(row.get(0))) {
                        assertTrue(
                            row.stream().anyMatch(cell -> cell.startsWith("Not marked.")),
                            row::toString);
                      } else {
                        assertEquals(ofCommand.get(i).toList(), row);
                      }
                    }));
  }

  private static List<CSVRecord> rowsOf(String marks) throws IOException {
    return CSVFormat.DEFAULT.parse(new StringReader(marks)).getRecords();
  }
}
