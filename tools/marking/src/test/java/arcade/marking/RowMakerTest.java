package arcade.marking;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.exercises.Copy;
import arcade.exercises.Edition;
import arcade.marking.evidence.ClassEvidence;
import arcade.marking.evidence.KnownCode;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.HandInOpener;
import arcade.marking.handin.OpenGame;
import arcade.track.Lesson;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a hand-in to its result, with nothing compiled or checked. */
class RowMakerTest {
  private static final Track TRACK = Track.locate();

  @TempDir Path folder;

  @Test
  void classHasGoneOnlyFromAWholeGame() throws IOException {
    String ufo = Edition.today(TRACK.resolve("3")).sources().get("game/Ufo.java");
    HandInFixtures.file(
        folder.resolve("Ana/Ufo.java"), ufo.replaceFirst("(class Ufo[^{]*\\{)", "$1 int fuel;"));
    assertEquals("`Ufo` has a new field `fuel`", designOf(marked("3", folder.resolve("Ana"))));
    Path whole = copyOf("3");
    Files.delete(whole.resolve("src/main/java/game/Guard.java"));
    assertEquals("`Guard` has gone", designOf(marked("3", whole)));
  }

  @Test
  void ownGameMayBeginAsAnyGame() throws IOException {
    for (String word : List.of("starter-pophop", "starter-pophop.1", "3")) {
      MarkedHandIn marked = marked("starter", copyOf(word));
      assertEquals("", marked.wrongLesson(), word);
    }
    assertEquals(
        "This is work on starter, not on lesson03-inheritance.",
        marked("3", copyOf("starter")).wrongLesson());
  }

  private Path copyOf(String word) throws IOException {
    Path copy = Files.createTempDirectory(folder, "copy").resolve("Bo");
    Copy.write(TRACK.resolve(word), copy, List.of());
    return copy;
  }

  private static MarkedHandIn marked(String word, Path work) throws IOException {
    Lesson lesson = TRACK.resolve(word).lesson();
    HandIn handIn = HandIn.at(work);
    try (OpenGame game = new HandInOpener(TRACK, lesson).open(handIn)) {
      return new RowMaker(Coursework.of(lesson, List.of(), List.of()), true)
          .checked(handIn, game.assembled().orElseThrow(), List.of(), "");
    }
  }

  private static String designOf(MarkedHandIn marked) {
    ClassEvidence evidence = new ClassEvidence(new KnownCode());
    evidence.add(marked.student(), marked.code());
    return evidence.of(marked.student()).design();
  }
}
