package arcade.acceptance;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.acceptance.support.Cli;
import arcade.acceptance.support.Command;
import arcade.acceptance.support.Desktop;
import arcade.acceptance.support.Replays;
import arcade.acceptance.support.Running;
import arcade.acceptance.support.Scratch;
import arcade.headless.Drawing;
import arcade.headless.Key;
import arcade.replay.RecordingFile;
import arcade.runner.Recording;
import arcade.runner.input.Input;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shooter in a real window, with real key events, while it is being recorded. */
@Tag("window")
class RealKeysTest {
  /** Added to a copy's Sketch: reports each frame, and saves the last one as the window had it. */
  private static final String PROBE =
      """
        public void handleDraw() {
          %s
          super.handleDraw();
          System.out.println(focused ? "in front" : "behind");
        }

        public void dispose() {
          save("live.png");
          super.dispose();
        }

        public static void main(""";

  /**
   * The first rolls from this seed bring no enemy, so the cannon lives however long a test takes.
   */
  private static final String NO_ENEMIES = "randomSeed(0);";

  @TempDir Path folder;
  private final Desktop desktop = new Desktop();
  private Running game;
  private String window;

  @AfterEach
  void closeEverything() {
    if (game != null) {
      game.close();
    }
    desktop.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "2", "3"})
  void theCannonMovesWhileFiring(String lesson) throws IOException {
    open(lesson, NO_ENEMIES);
    desktop.xdotool("keydown", "Left", "key", "space");
    awaitFrames(10);
    desktop.xdotool("key", "space", "keyup", "Left");
    List<List<Drawing>> frames = quitAndReplay();

    List<Float> shots = shots(frames);
    assertEquals(2, shots.size());
    assertTrue(shots.get(1) < shots.get(0) - 50, shots::toString);
  }

  @Test
  void aTapShorterThanAFrameFires() throws IOException {
    open("3", NO_ENEMIES);
    for (int tap = 0; tap < 5; tap++) {
      desktop.xdotool("key", "--delay", 0, "space");
      awaitFrames(3);
    }
    assertEquals(5, shots(quitAndReplay()).size());
    String keys = Files.readString(folder.resolve("game.keys"));
    assertTrue(Pattern.compile("(\\d+) down SPACE\n\\1 up SPACE").matcher(keys).find(), keys);
  }

  @Test
  void aHeldKeyIsRecordedWithItsRepeatsButFiresOnce() throws IOException {
    open("3", NO_ENEMIES);
    desktop.xdotool("keydown", "space");
    awaitFrames(75);
    desktop.xdotool("keyup", "space");
    assertEquals(1, shots(quitAndReplay()).size());
    assertTrue(
        recording().events().stream()
                .filter(it -> it.input().equals(new Input.Down(Key.SPACE)))
                .count()
            > 1);
  }

  @Test
  void noKeyIsStuckAfterFocusIsLost() throws IOException {
    open("3", NO_ENEMIES);
    desktop.xdotool("keydown", "Left");
    awaitFrames(3);
    desktop.xdotool("windowminimize", "--sync", window);
    desktop.xdotool("keyup", "Left", "windowactivate", window);
    game.await("it had lost focus and had it again", () -> game.out().contains("behind\nin front"));
    desktop.xdotool("keydown", "Right");
    awaitFrames(5);
    desktop.xdotool("keyup", "Right");
    awaitFrames(50);
    desktop.xdotool("key", "space");

    float cannonX = shots(quitAndReplay()).get(0);
    assertTrue(cannonX > 10, "A stuck LEFT would have dragged the cannon to the wall.");
  }

  @Test
  void aGameWithEnemiesAndNoGivenSeedReplaysToTheSameLastFrame() throws IOException {
    open("3", "");
    for (String arrow : List.of("Left", "Right", "Right", "Left")) {
      desktop.xdotool("keydown", arrow, "key", "space", "key", "space");
      awaitFrames(40);
      desktop.xdotool("keyup", arrow);
    }
    assertTrue(quitAndReplay().size() > 160);
  }

  @Test
  void closingTheWindowSavesTheRecording() throws IOException {
    open("3", NO_ENEMIES);
    desktop.xdotool("key", "alt+F4");
    game.finish().succeeded();
    assertTrue(recording().frames() > 1);
  }

  @Test
  void beingInterruptedSavesTheRecording() throws IOException {
    open("3", NO_ENEMIES);
    desktop.xdotool("key", "space");
    awaitFrames(10);
    // Java ends in the same way on Ctrl-C, but a background job is made to ignore that signal.
    ProcessHandle.of(game.pid()).orElseThrow().destroy();
    game.finish();
    assertEquals(1, shots(Replays.frames(folder, recording())).size());
  }

  private void open(String lesson, String beforeEachFrame) throws IOException {
    Path sketch = Scratch.copyOfLesson(lesson, folder).resolve("src/main/java/game/Sketch.java");
    Scratch.replace(sketch, "public static void main(", PROBE.formatted(beforeEachFrame));
    game = Command.arcade("play", ".", "--record", "game.keys").in(folder).on(desktop).start();
    window = desktop.awaitWindow(game);
    game.await("it had focus", () -> game.out().endsWith("in front\n"));
    awaitFrames(3);
  }

  private void awaitFrames(int count) {
    long end = game.out().lines().count() + count;
    game.await(count + " more frames", () -> game.out().lines().count() >= end);
  }

  /**
   * Asserts that ESC exits with 0, and that a replay ends in the very pixels that the window had.
   */
  private List<List<Drawing>> quitAndReplay() throws IOException {
    awaitFrames(5);
    desktop.quit(game).succeeded();
    Cli.run("replay", folder, folder.resolve("game.keys"), "--png", folder.resolve("replay.png"))
        .succeeded();
    assertArrayEquals(pixels("live.png"), pixels("replay.png"));
    return Replays.frames(folder, recording());
  }

  private Recording recording() throws IOException {
    return RecordingFile.read(folder.resolve("game.keys")).recording();
  }

  private int[] pixels(String name) throws IOException {
    BufferedImage image = ImageIO.read(folder.resolve(name).toFile());
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  /** Where each beam was fired from. A new beam is first drawn with its tip at 533. */
  private static List<Float> shots(List<List<Drawing>> frames) {
    return frames.stream()
        .flatMap(List::stream)
        .filter(drawing -> drawing instanceof Drawing.Line line && line.y1() == 533)
        .map(drawing -> ((Drawing.Line) drawing).x1())
        .toList();
  }
}
