package arcade.book;

import static arcade.book.SmallBookTrack.MINE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A lesson's exercises on a page. */
class ExercisesMacroTest {
  private static final String EXERCISE = MINE + "/exercises/1-big/";

  private SmallBookTrack track;

  @BeforeEach
  void makeTrack(@TempDir Path folder) throws IOException {
    track = new SmallBookTrack(folder);
    track.write(
        EXERCISE + "task.md", "# Big\n\nEffort: 5 minutes\n\nUse `a * b * c`, a List<Dot>.");
    track.write(EXERCISE + "hint.md", "Look at `Dot`.");
    track.write(EXERCISE + "solution.diff", "+++ game/Dot.java\n-return 10;\n+    return 20;");
    track.write(MINE + "/exercises/challenge.md", "# More\n\nEffort: a day\n\nGo on.");
  }

  @Test
  void taskIsShownAndItsHintAndSolutionAreFolded() throws IOException {
    assertEquals(List.of(), track.buildWith("== Exercises\n\nexercises::7[]"));
    Document page = track.page("notes");
    assertEquals(
        List.of("Exercise 1: Big", "Challenge: More"), page.select("article h3").eachText());
    assertEquals("Use a * b * c, a List<Dot>.", page.expectFirst("#exercise-big + p + p").text());
    assertEquals("Look at Dot.", page.select("details:not([open]) > p").text());
    assertEquals("return 20;", page.select("details:not([open]) .change .new").text());
  }

  @Test
  void rubricIsTheOneThatMarkingReads() throws IOException {
    track.write(MINE + "/rubric.txt", "2 Tidy: `draw` changes nothing.\n");
    assertEquals(List.of(), track.buildWith("rubric::7[]"));
    assertEquals(
        List.of("Tidy", "draw changes nothing."),
        track.page("notes").select(".table td").eachText());
  }

  @Test
  void solutionThatNoLongerFitsIsAFault() throws IOException {
    track.edit(MINE, "Dot.java", "return 10;", "return 12;");
    String faults = track.buildWith("exercises::7[]").toString();
    assertTrue(faults.contains("solution.diff fits no single place in game/Dot.java"), faults);
  }
}
