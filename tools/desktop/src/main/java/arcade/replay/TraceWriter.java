package arcade.replay;

import arcade.headless.Drawing;
import arcade.runner.Game;
import arcade.runner.drawing.TraceFormat;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes a trace, a frame at a time. */
public final class TraceWriter implements FrameListener {
  private final Output output;
  private Writer out;

  private interface Output {
    Writer open() throws IOException;
  }

  /** Writes to a file, which is left alone until there is a frame to write. */
  public TraceWriter(Path file) {
    output = () -> Files.newBufferedWriter(file);
  }

  public TraceWriter(Writer writer) {
    output = () -> writer;
  }

  @Override
  public void onFrame(Game game, List<Drawing> drawings) throws IOException {
    if (out == null) {
      out = output.open();
      out.write("size " + game.width() + " " + game.height() + "\n");
    }
    out.write("frame " + game.frame() + "\n");
    for (Drawing drawing : drawings) {
      out.write(TraceFormat.line(drawing));
      out.write('\n');
    }
  }

  @Override
  public void close() throws IOException {
    if (out != null) {
      out.close();
    }
  }
}
