package arcade.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.acceptance.support.Captions;
import arcade.headless.Drawing;
import arcade.replay.ProgramLoader;
import arcade.replay.Replay;
import arcade.runner.Game;
import arcade.runner.Recording;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RollerRecordingsTest {
  @Test
  void goodPlayCrushesAFishAndIsNeverCaught() throws IOException {
    Captions game = Captions.of("5", "lesson05-roller");
    assertEquals(List.of(790), game.framesWhereAppears("100"));
    assertEquals(List.of(), game.framesWhereAppears("Caught!"));
    assertTrue(game.in(2247).containsAll(List.of("SCORE 01270", "TO PAINT 35")));
  }

  @Test
  void wholeGameShowsCrushesAClearedStageLostLivesAndGameOver() throws IOException {
    Captions game = Captions.of("5", "lesson05-roller-whole-game");
    assertEquals(List.of(901), game.framesWhereAppears("100"));
    assertEquals(List.of(1054), game.framesWhereAppears("200"));
    assertEquals(List.of(3553), game.framesWhereAppears("STAGE CLEAR"));
    assertEquals(List.of(3673), game.framesWhereAppears("STAGE 2"));
    assertEquals(List.of(4996, 5609, 6209), game.framesWhereAppears("Caught!"));
    assertEquals(List.of(6329), game.framesWhereAppears("GAME OVER"));
    assertTrue(game.in(6449).containsAll(List.of("SCORE 00000", "BEST 02590", "STAGE 1")));
  }

  @Test
  void studentsMazeIsPlayedEnlargedInTheMiddleOfTheWindow(@TempDir Path folder) throws Exception {
    Path maze = Files.writeString(folder.resolve("my maze.txt"), "\uFEFF#B..#\r\n");
    Recording oneFrame = new Recording(1, 1, List.of());
    Game game =
        Replay.run(
            ProgramLoader.load(Track.locate().resolve("5")),
            List.of(maze.toString()),
            oneFrame,
            (it, drawings) -> {});
    assertTrue(game.drawings().contains(new Drawing.Image("brush_0", 336, 320, 64, 64)));
  }

  @Test
  void brushThatStandsStillIsCaught() throws IOException {
    Captions game = Captions.of("5", "lesson05-roller-standing-still");
    assertEquals(List.of(510), game.framesWhereAppears("Caught!"));
    assertTrue(game.in(510).contains("SCORE 00010"));
  }
}
