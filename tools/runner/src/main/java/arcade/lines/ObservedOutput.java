package arcade.lines;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** Takes the place of System.out or System.err, passes everything on, and tells a listener. */
final class ObservedOutput extends PrintStream {
  final PrintStream original;

  ObservedOutput(PrintStream original, Consumer<String> listener) {
    super(new Copier(original, listener), true, StandardCharsets.UTF_8);
    this.original = original;
  }

  private static final class Copier extends OutputStream {
    private final PrintStream original;
    private final Consumer<String> listener;

    Copier(PrintStream original, Consumer<String> listener) {
      this.original = original;
      this.listener = listener;
    }

    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
      original.write(bytes, from, length);
      listener.accept(new String(bytes, from, length, StandardCharsets.UTF_8));
    }

    @Override
    public void flush() {
      original.flush();
    }
  }
}
