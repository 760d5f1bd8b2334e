package arcade.track.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.track.SmallTrack;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffTest {
  @TempDir Path root;
  private Path one;
  private Path two;

  @BeforeEach
  void makeLessons() throws IOException {
    one = SmallTrack.lesson(root, "lesson01-one");
    two = SmallTrack.lesson(root, "lesson02-two");
  }

  @Test
  void filesAreAddedRemovedChangedOrUnchangedAndStepsStayOut() throws IOException {
    SmallTrack.source(one, "game/Gone.java", "a\n");
    SmallTrack.source(two, "game/New.java", "a\n");
    SmallTrack.source(one, "game/Edited.java", "a\nb\n");
    SmallTrack.source(two, "game/Edited.java", "a\nc\n");
    SmallTrack.source(two, "steps/Step1.java", "a\n");
    assertEquals(
        List.of(
            "game/Edited.java CHANGED",
            "game/Gone.java REMOVED",
            "game/New.java ADDED",
            "game/Sketch.java UNCHANGED"),
        statuses("1", "2"));
  }

  @Test
  void lineEndingsAndAByteOrderMarkAreNoChange() throws IOException {
    SmallTrack.source(one, "game/Sketch.java", "{\n  a\n\n  b\n}\n");
    SmallTrack.source(two, "game/Sketch.java", "\uFEFF{\r\n  a\r\n\r\n  b\r\n}");
    assertEquals(List.of("game/Sketch.java UNCHANGED"), statuses("1", "2"));
  }

  @Test
  void aStepIsHeldAgainstTheOtherSketchWithTheHelpersItImports() throws IOException {
    SmallTrack.source(one, "game/Keys.java", "keys\n");
    SmallTrack.source(one, "game/Game.java", "game\n");
    SmallTrack.source(one, "steps/Step1.java", "import game.Keys;\n");
    assertEquals(
        List.of("game/Game.java ADDED", "game/Keys.java UNCHANGED", "game/Sketch.java CHANGED"),
        statuses("1.1", "1"));
  }

  @Test
  void aMethodComesAndGoesWithItsOwnAnnotation() {
    List<String> both = List.of("{", "@Override", "a", "", "@Override", "b");
    List<String> last = List.of("{", "@Override", "b");
    assertEquals(
        List.of(
            "UNCHANGED 1 1 {",
            "REMOVED 2 1 @Override",
            "REMOVED 3 1 a",
            "REMOVED 4 1 ",
            "UNCHANGED 5 2 @Override",
            "UNCHANGED 6 3 b"),
        numbered(both, last));
    assertEquals(
        List.of(
            "UNCHANGED 1 1 {",
            "ADDED 1 2 @Override",
            "ADDED 1 3 a",
            "ADDED 1 4 ",
            "UNCHANGED 2 5 @Override",
            "UNCHANGED 3 6 b"),
        numbered(last, both));
  }

  private static List<String> numbered(List<String> before, List<String> after) {
    return FileDiff.between("A.java", before, after).lines().stream()
        .map(it -> it.status() + " " + it.oldNumber() + " " + it.newNumber() + " " + it.text())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "abcdefgh, abcdefgh, ''",
    "abcdefgh, Xbcdefgh, aXb",
    "abcdefgh, abcdefg, gh",
    "abcdefgh, aXcdYfgh, abXcdeYf",
    "abcdefgh, aXcdeYgh, abXc efYg"
  })
  void changesShareAHunkWhenTheirContextsTouch(String before, String after, String hunks) {
    FileDiff diff =
        FileDiff.of(
            new FileDiff.Version("f", List.of(before.split(""))),
            new FileDiff.Version("f", List.of(after.split(""))));
    assertEquals(
        hunks,
        diff.hunks(1).stream()
            .map(
                hunk ->
                    hunk.lines().stream().map(FileDiff.Line::text).collect(Collectors.joining()))
            .collect(Collectors.joining(" ")));
  }

  private List<String> statuses(String from, String to) {
    Track track = new Track(root);
    return Diff.between(track.resolve(from), track.resolve(to)).files().stream()
        .map(file -> file.name() + " " + file.status())
        .toList();
  }
}
