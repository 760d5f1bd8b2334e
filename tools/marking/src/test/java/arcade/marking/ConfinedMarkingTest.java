package arcade.marking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.checks.CheckRunner;
import arcade.checks.CheckSuite;
import arcade.checks.Verdict;
import arcade.exercises.Exercises;
import arcade.marking.handin.Roster;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One check calls a game's class directly, and one plays it. Both forgive whatever is thrown. */
@Tag("slow")
class ConfinedMarkingTest {
  private static final String CHECK =
      """
      package game;
      import static org.junit.jupiter.api.Assertions.*;
      import java.nio.file.*;
      class %s {
        @org.junit.jupiter.api.Test void rule() throws Exception {
          try { %s } catch (Throwable e) {}
          assertEquals("alive", Files.readString(Path.of("%s")));
          assertEquals(0, Rule.class.getDeclaredFields().length);
          assertEquals(1, Helper.one());
        }
      }
      """;

  @TempDir static Path folder;
  private static final Map<String, MarkedHandIn> ROWS = new HashMap<>();

  @BeforeAll
  static void markTheClass() throws IOException {
    String canary =
        HandInFixtures.file(folder.resolve("canary"), "alive").toString().replace('\\', '/');
    SampleClasses.reachingOut(folder.resolve("class"), folder.resolve("canary"));
    HandInFixtures.file(
        folder.resolve("checks/Helper.java"),
        "package game; class Helper { static int one() { return 1; } }");
    HandInFixtures.file(
        folder.resolve("checks/A.java"),
        CHECK.formatted("A", "Rule.act(new processing.core.PApplet());", canary));
    HandInFixtures.file(
        folder.resolve("checks/B.java"),
        CHECK.formatted("B", "new arcade.check.Play(1).step();", canary));
    Track track = Track.locate();
    CheckSuite own =
        CheckSuite.in(folder.resolve("checks"), new Exercises(track.resolve("3").lesson()));
    try (Roster roster = Roster.read(folder.resolve("class"), file -> false)) {
      new Marker(track, new CheckRunner(own, false))
          .mark(roster.handIns(), row -> ROWS.put(row.student().name(), row));
    }
  }

  @ParameterizedTest
  @CsvSource({"Deletes, canary, false", "Borrows, canary, false", "Poses, game.Helper.one, true"})
  void isStoppedAndUnderLookAt(String student, String phrase, boolean mayPlay) throws IOException {
    MarkedHandIn row = ROWS.get(student);
    assertEquals(List.of(false, mayPlay), row.verdicts().stream().map(Verdict::done).toList());
    String note = row.lookAt().get(0);
    assertTrue(note.contains("stopped at Sketch.java:5") && note.contains(phrase), note);
    assertEquals("alive", Files.readString(folder.resolve("canary")));
  }

  @Test
  void savingIsNotStoppedAndNorAreTheChecks() {
    assertEquals(List.of(Verdict.DONE, Verdict.DONE), ROWS.get("Saves").verdicts());
  }
}
