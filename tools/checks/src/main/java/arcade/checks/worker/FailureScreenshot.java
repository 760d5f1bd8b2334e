package arcade.checks.worker;

import arcade.check.Play.Moment;
import arcade.desktop.DesktopHost;
import arcade.runner.Game;
import arcade.runner.Permissions;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import javax.imageio.ImageIO;

/** The screen at which a check failed, on its way from a worker through a file. */
final class FailureScreenshot {
  /** A larger one could use up the worker's memory, and so change a verdict. */
  private static final long MOST_PIXELS = 4_000_000;

  private FailureScreenshot() {}

  /** Saves a play's screen in the worker's folder, for the job's test with this index. */
  static void save(Moment moment, int test) throws IOException {
    Game game = moment.runner().game();
    if (game.frame() > 0 && (long) game.width() * game.height() <= MOST_PIXELS) {
      BufferedImage picture = DesktopHost.of(game).picture();
      if (picture != null) {
        ImageIO.write(picture, "png", Path.of(nameOf(test)).toFile());
      }
    }
  }

  /** What was saved, in Base64; or nothing. */
  static String read(Path folder, int test) throws IOException {
    Path file = folder.resolve(nameOf(test));
    return Files.isRegularFile(file)
        ? Base64.getEncoder().encodeToString(Files.readAllBytes(file))
        : "";
  }

  private static String nameOf(int test) {
    return Permissions.RESERVED_PREFIX + "-screen-" + test + ".png";
  }
}
