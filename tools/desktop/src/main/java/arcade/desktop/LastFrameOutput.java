package arcade.desktop;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.IntSupplier;

/** Takes what a game prints while it catches up, and keeps only that of its present frame. */
final class LastFrameOutput extends OutputStream {
  private static final int MOST_BYTES = 1 << 16;

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private final IntSupplier frame;
  private int keptFrame;

  LastFrameOutput(IntSupplier frame) {
    this.frame = frame;
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) {
    if (keptFrame != frame.getAsInt() || kept.size() > MOST_BYTES) {
      keptFrame = frame.getAsInt();
      kept.reset();
    }
    kept.write(bytes, from, length);
  }

  String text() {
    return keptFrame == frame.getAsInt() ? kept.toString(StandardCharsets.UTF_8) : "";
  }
}
