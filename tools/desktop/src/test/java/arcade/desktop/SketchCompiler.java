package arcade.desktop;

import static org.junit.jupiter.api.Assertions.assertNull;

import arcade.headless.Drawing;
import arcade.replay.ProgramLoader;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.track.Lesson;
import arcade.track.Program;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Small sketches for tests, compiled and woven as a student's would be. */
public final class SketchCompiler {
  private SketchCompiler() {}

  /** A game.Sketch with these members, starting on line 2. */
  public static DesktopCode code(String members) {
    try {
      return code(Files.createTempDirectory(Path.of("target"), "sketch"), members);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The same in a folder, which is also where it reads and saves its files. */
  public static DesktopCode code(Path folder, String members) throws IOException {
    return ProgramLoader.load(write(folder, members));
  }

  /** Only saves it. */
  public static Program write(Path folder, String members) throws IOException {
    Files.writeString(folder.resolve("pom.xml"), "<project/>");
    Files.writeString(
        Files.createDirectories(folder.resolve("src/main/java/game")).resolve("Sketch.java"),
        "package game; import java.time.*; import java.util.*; import processing.core.*;"
            + " import processing.data.*; import processing.event.*;"
            + " public class Sketch extends PApplet {\n"
            + members
            + "\n}\n");
    return Lesson.copyAt(folder).game();
  }

  /** A game with the seed 42 that has yet to play its first frame. */
  public static Runner start(GameCode code, String... words) {
    Recording blank = new Recording(42, 0, List.of());
    return new Runner(code, blank, List.of(words)).withDrawings().withDigests().start();
  }

  /** Plays a frame, which must not crash. */
  public static List<Drawing> step(Runner runner) {
    runner.step();
    assertNull(runner.game().fault());
    return runner.game().drawings();
  }

  /** The texts of the last frame. */
  public static List<String> texts(Runner runner) {
    return runner.game().drawings().stream()
        .filter(Drawing.Text.class::isInstance)
        .map(it -> ((Drawing.Text) it).text())
        .toList();
  }

  public static int[] pixels(Runner runner) {
    BufferedImage picture = DesktopHost.of(runner.game()).picture();
    int width = picture.getWidth();
    return picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
  }
}
