package arcade.cli;

import static arcade.cli.Ran.arcade;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.Track;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The blank game and its copies, under each command. */
class StarterTest {
  private static final Path ROOT = Track.locate().root();

  @TempDir Path folder;
  private Path copy;

  @BeforeEach
  void makeACopyWithTheSameName() {
    copy = folder.resolve("starter");
    arcade("new", "starter", copy).succeeded().says("your own copy of starter", "To play");
  }

  @Test
  void copyHasEveryPictureAndSoundAndTheTest() throws IOException {
    assertEquals(
        Folders.files(ROOT.resolve("assets")).keySet(),
        Folders.files(copy.resolve("src/main/resources")).keySet());
    assertEquals(
        List.of("game/GameTest.java"),
        List.copyOf(Folders.files(copy.resolve("src/test/java")).keySet()));
    assertFalse(Files.readString(copy.resolve("README.md")).matches("(?s).*(@|exercise).*"));
  }

  @Test
  void steeringToTheStarScores() throws IOException {
    Path keys = Files.writeString(folder.resolve("a.keys"), "seed 1\nframes 31\n1 down RIGHT\n");
    Path trace = folder.resolve("trace.txt");
    arcade("replay", copy, keys, "--trace", trace).succeeded();
    assertTrue(Files.readAllLines(trace).contains("text SCORE 1"));
  }

  @Test
  void diffShowsWhatTheStudentChanged() throws IOException {
    edit("SPEED = 5", "SPEED = 9");
    arcade("diff", copy).succeeded().says("+  private static final double SPEED = 9;");
    arcade("diff", "starter").failed(2, "Nothing comes before starter");
  }

  @Test
  void checkOnlyCompiles() throws IOException {
    arcade("check", copy).succeeded().says("nothing to check");
    edit("SPEED = 5;", "SPEED = 5");
    arcade("check", copy).failed(1, "Player.java");
  }

  @Test
  void sourcesAloneGetTheStartersPictures() throws IOException {
    Path keys = Files.writeString(folder.resolve("a.keys"), "seed 1\nframes 1\n");
    arcade("replay", copy.resolve("src/main/java"), keys).succeeded();
  }

  @Test
  void copyIsNeitherCopiedAgainNorPutInsideTheStarter() {
    arcade("new", copy, folder.resolve("again")).failed(2, "is a copy already");
    arcade("new", 3, ROOT.resolve("starter/src/mine")).failed(2, "would become part of");
  }

  @Test
  void picturesAreScaledTurnedAndMirroredAboutTheirCentres() throws IOException {
    edit(
        "game.pictures.draw(\"shooter/ufo\", x, y);",
        """
        Pictures spy = new Pictures(game.sketch) {
          @Override
          public void draw(String name, double x, double y) {
            game.sketch.line((float) x, (float) y, 10, 1);
          }
        };
        spy.draw("", 100, 200, 2, 0);
        spy.draw("", 100, 200, 2, 0, true);
        spy.draw("", 100, 200, 1, Math.PI / 2, true);
        spy.draw("", 0, 0);
        """);
    Path keys = Files.writeString(folder.resolve("a.keys"), "seed 1\nframes 1\n");
    Path trace = folder.resolve("trace.txt");
    arcade("replay", copy, keys, "--trace", trace).succeeded();
    assertEquals(
        List.of(
            "line 100.00 200.00 120.00 202.00",
            "line 100.00 200.00 80.00 202.00",
            "line 100.00 200.00 99.00 190.00",
            "line 0.00 0.00 10.00 1.00"),
        Files.readAllLines(trace).stream().filter(it -> it.startsWith("line")).toList());
  }

  private void edit(String old, String fresh) throws IOException {
    Path player = copy.resolve("src/main/java/game/Player.java");
    Files.writeString(player, Files.readString(player).replace(old, fresh));
  }
}
