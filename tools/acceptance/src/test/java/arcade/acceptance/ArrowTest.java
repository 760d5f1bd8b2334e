package arcade.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.acceptance.support.Captions;
import arcade.acceptance.support.Cli;
import arcade.acceptance.support.Command;
import arcade.acceptance.support.Desktop;
import arcade.acceptance.support.Reference;
import arcade.acceptance.support.Replays;
import arcade.acceptance.support.Result;
import arcade.acceptance.support.Running;
import arcade.acceptance.support.Scratch;
import arcade.headless.Drawing;
import arcade.replay.RecordingFile;
import arcade.runner.drawing.TraceFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lesson 04 is the original's game, from its title to a second game, with or without sound. */
class ArrowTest {
  private static final Path SECOND_GAME =
      Scratch.REPOSITORY.resolve("docs/recordings/lesson04-arrow-second-game.keys");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"arrow-2", "arrow-4"})
  void agreesWithTheOriginal(String name) throws IOException {
    Reference reference = new Reference(name);
    reference.assertAgrees(
        Replays.trace(4, RecordingFile.read(reference.keysIn(folder)).recording()));
  }

  @Test
  void goodPlayOutlastsItsRecording() throws IOException {
    Captions game = Captions.of("4", "lesson04-arrow");
    assertEquals(List.of(), game.framesWhereAppears("GAME OVER"));
    assertTrue(game.in(2208).contains("SCORE 750"));
  }

  @Test
  void playGoesFromTheTitleThroughGameOverIntoASecondGame() throws IOException {
    Captions game = Captions.of("4", "lesson04-arrow-second-game");
    assertTrue(game.in(60).contains("ENTER or click to start"));
    assertEquals(List.of(61, 1550), game.framesWhereAppears("SCORE 0"));
    assertEquals(List.of(1310), game.framesWhereAppears("GAME OVER"));
    assertEquals(List.of(1490), game.framesWhereAppears("ENTER or click to play again"));
    assertTrue(game.in(1549).containsAll(List.of("GAME OVER", "SCORE 100")));
  }

  @Test
  void secondGameIsLikeTheFirstUntilTheDiceBringAnotherEnemy() throws IOException {
    List<List<Drawing>> frames = Replays.frames(4, RecordingFile.read(SECOND_GAME).recording());
    for (int n = 1; n < 128; n++) {
      assertEquals(withoutLuck(frames.get(59 + n)), withoutLuck(frames.get(1548 + n)), "n = " + n);
    }
  }

  @Test
  void badSoundIsNamedBeforeTheGameStarts() throws IOException {
    Path sound = Scratch.copyOfLesson("4", folder).resolve("src/main/resources/game_over.wav");
    Files.write(sound, Arrays.copyOf(Files.readAllBytes(sound), 1000));
    Cli.run("replay", folder, SECOND_GAME).failed(2, "game_over.wav is empty or cut short");
    Files.writeString(sound, "not a sound");
    Cli.run("replay", folder, SECOND_GAME).failed(2, "game_over.wav is damaged");
    Files.writeString(sound, "");
    Cli.run("replay", folder, SECOND_GAME).failed(2, "game_over.wav is empty");
    Files.delete(sound);
    Cli.run("replay", folder, SECOND_GAME).failed(2, "game_over.wav is missing");
  }

  @Test
  @Tag("window")
  void inAWindowItPrintsNoErrorButNamesAMissingSound() throws IOException {
    Path sound = Scratch.copyOfLesson("4", folder).resolve("src/main/resources/hit.wav");
    try (Desktop desktop = new Desktop();
        Running game = Command.arcade("play", folder).on(desktop).start()) {
      desktop.awaitWindow(game);
      desktop.xdotool("key", "Return", "space", "m");
      Result played = desktop.quit(game).succeeded();
      assertEquals("", played.err().replaceAll("Building the arcade tool.*\\R", ""));

      Files.delete(sound);
      Command.arcade("play", folder).on(desktop).run().failed(2, "hit.wav is missing");
    }
  }

  /** A frame, apart from the best score and which picture an enemy rolled. */
  private static List<String> withoutLuck(List<Drawing> frame) {
    return frame.stream()
        .map(drawing -> TraceFormat.line(drawing).replaceAll("enemy_.|BEST .*", ""))
        .toList();
  }
}
