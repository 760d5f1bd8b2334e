package arcade.exercises;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.TrackException;
import arcade.track.diff.FileDiff;
import arcade.track.diff.FileDiff.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnswerDiffTest {
  private static final String FILE = "+++ game/A.java\n";

  @TempDir Path folder;

  @Test
  void editFindsItsPlaceThoughLinesWereAddedAndANeighbourChanged() throws IOException {
    assertEquals(
        "new a B c X d", apply("new a B c d", FILE + "@@ -1,4 +1,5 @@\n a\n b\n c\n+X\n d"));
  }

  @Test
  void hunksNeedNoNumbersNorTheRightIndentationAndMayMakeAFile() throws IOException {
    assertEquals("\ta X b Y", apply("\ta b c", FILE + "     a\n+X\n@@\n-  c\n+Y"));
    assertEquals("X Y", apply("", FILE + "+X\n+Y"));
  }

  @Test
  void theLinesAroundChooseBetweenEqualLines() throws IOException {
    assertEquals("a x b Y c", apply("a x b x c", FILE + " b\n-x\n+Y"));
  }

  @Test
  void twoAnswersMayAddAtTheSamePlace() throws IOException {
    assertEquals("a X Y Z", apply("a b", FILE + " a\n+X", FILE + "-b\n+Z", FILE + "+Y\n b"));
  }

  @Test
  void twoAnswersMayNotChangeTheSameLine() {
    refused("another answer changes too", "a b", FILE + "-b\n+X", FILE + "-b\n+Y");
  }

  @Test
  void editIsNeverPlacedByAGuess() {
    refused("fits no single place", "a x b x", FILE + "-x\n+Y");
    refused("fits no single place", "a b", FILE + " a\n-gone\n+Y");
    refused("fits no single place", "a }", FILE + " renamed\n }\n+Y");
    refused("fits no single place", "a b", FILE + "+Y");
  }

  @Test
  void lineWithoutASignIsRefused() {
    refused("must start with +, - or a space: b", "a b", FILE + "-a\nb");
  }

  @Test
  void readsWhatTheDiffCommandPrintsAsWindowsSavesIt() throws IOException {
    String diff =
        "\uFEFFFrom a to b\n\n--- a/game/A.java\n+++ b/game/A.java\n@@ -1 +1 @@\n-a\n+X\n\n";
    assertEquals("X b", apply("a b", diff.replace("\n", "\r\n")));
  }

  private void refused(String phrase, String before, String... diffs) {
    String message = assertThrows(TrackException.class, () -> apply(before, diffs)).getMessage();
    assertTrue(message.contains(phrase), message);
  }

  /** Each word stands for a line. */
  private String apply(String before, String... diffs) throws IOException {
    List<AnswerDiff> changes = new ArrayList<>();
    for (String diff : diffs) {
      changes.add(AnswerDiff.read(Files.writeString(folder.resolve("a.diff"), diff)));
    }
    return AnswerDiff.merge(Map.of("game/A.java", before.replace(' ', '\n')), changes)
        .get(0)
        .lines()
        .stream()
        .filter(line -> line.status() != Status.REMOVED)
        .map(FileDiff.Line::text)
        .collect(Collectors.joining(" "));
  }
}
