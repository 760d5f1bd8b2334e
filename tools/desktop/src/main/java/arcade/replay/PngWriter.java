package arcade.replay;

import arcade.desktop.DesktopHost;
import arcade.headless.Drawing;
import arcade.runner.Game;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Saves the last frame of a replay as a PNG file. After a crash, that is as far as it got. */
public final class PngWriter implements FrameListener {
  private final Path file;
  private Game seen;

  public PngWriter(Path file) {
    this.file = file;
  }

  @Override
  public void onFrame(Game game, List<Drawing> drawings) {
    seen = game;
  }

  @Override
  public void close() throws IOException {
    if (seen != null) {
      try (OutputStream bytes = Files.newOutputStream(file);
          ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
        ImageIO.write(DesktopHost.of(seen).picture(), "png", out);
      }
    }
  }
}
