package arcade.benchmark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From measurements to the page. Nothing is timed here. */
class ResultsTest {
  private static final ResultTable TABLE =
      new ResultTable(
          "speed", "$1 a run.", List.of(List.of("what", "ratio"), List.of("a start", "2")));

  @Test
  void measurementsTakeTurnsAndTheirMediansAreCompared() throws IOException {
    Iterator<Double> clock = List.of(9.0, 2.0, 1.0, 4.0, 3.0, 90.0).iterator();
    ResultRow row = new Rounds().compare("game", clock::next, "empty", clock::next, 0.7);
    assertEquals(
        List.of("game", "3.00 s", "empty", "4.00 s", "0.75", "0.70", "MISSED"), row.cells());
  }

  @Test
  void aRowHoldsUpToItsLimitAndNotWithoutAFigure() {
    assertTrue(new ResultRow("a", 3, "b", 2, "s", 1.5).holds());
    assertFalse(new ResultRow("a", 3.001, "b", 2, "s", 1.5).holds());
    assertFalse(new ResultRow("a", 0, "b", 0, "s", 1.5).holds());
  }

  @Test
  void aSmallRatioIsAFraction() {
    assertEquals(
        List.of("a", "2.00 s", "b", "2,000 s", "1/1000", "1/200", "holds"),
        new ResultRow("a", 2, "b", 2000, "s", 0.005).cells());
  }

  @Test
  void aTableReplacesOnlyItsOwnPlace(@TempDir Path folder) throws IOException {
    String page = "Words.\n// begin speed\n%s// end speed\n// begin other\nkept\n// end other\n";
    Path file = Files.writeString(folder.resolve("page.adoc"), page.formatted("old\n"));
    TABLE.writeInto(file);
    String table =
        """
        $1 a run.

        [%header%autowidth]
        |===
        | what    | ratio
        | a start | 2
        |===
        """;
    assertEquals(page.formatted(table), Files.readString(file));
  }

  @Test
  void aPageWithNoPlaceIsLeftAlone(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("page.adoc"), "Words.\n");
    assertThrows(IOException.class, () -> TABLE.writeInto(file));
    assertEquals("Words.\n", Files.readString(file));
  }
}
