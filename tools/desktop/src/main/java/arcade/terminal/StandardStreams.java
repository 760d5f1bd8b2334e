package arcade.terminal;

import arcade.runner.ConsoleDevice;
import arcade.runner.ConsoleStreams;
import arcade.runner.FrameClock;
import arcade.runner.Recording;
import arcade.runner.input.Input;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** This process's own standard input and output, whether typed or piped, for a console program. */
final class StandardStreams implements ConsoleDevice {
  /** A play that is not recorded keeps this many lines, so that a crash can be played again. */
  private static final int LINES_FOR_A_CRASH = 100_000;

  /** The lines that have been read. */
  final List<Recording.Event> events = Collections.synchronizedList(new ArrayList<>());

  private final InputStream in = System.in;
  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private final boolean repeatable;

  StandardStreams(boolean repeatable) {
    this.repeatable = repeatable;
  }

  @Override
  public OutputStream output(boolean isError) {
    return isError ? err : out;
  }

  /** That of System.out, which Java 17 has no method for. */
  @Override
  public Charset charset() {
    return Charset.forName(
        System.getProperty("sun.stdout.encoding", Charset.defaultCharset().name()));
  }

  @Override
  public boolean needsRepeatableClock() {
    return repeatable;
  }

  @Override
  public Input.Line nextLine() {
    long start = System.nanoTime();
    byte[] bytes = readLine();
    Input.Line line =
        new Input.Line(bytes, (System.nanoTime() - start) / FrameClock.NANOS_PER_MILLI);
    if (repeatable || events.size() < LINES_FOR_A_CRASH) {
      events.add(new Recording.Event(Math.min(events.size() + 1, Recording.MOST_FRAMES), line));
    }
    return line;
  }

  private byte[] readLine() {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      for (int next = in.read(); next >= 0; next = in.read()) {
        line.write(next);
        if (next == '\n' || line.size() > ConsoleStreams.MOST_BYTES) {
          break;
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line.toByteArray();
  }
}
