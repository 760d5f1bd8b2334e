package arcade.runner;

import arcade.help.crashes.CrashCause;
import arcade.runner.fault.Fault;
import arcade.runner.fault.GameAbort;
import arcade.runner.input.Input;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Iterator;
import java.util.List;

/** A console program's System.in, out and err. They stop one that reads or prints without end. */
public final class ConsoleStreams {
  /** The limit for what is printed, and again for what is read. */
  public static final int MOST_BYTES = 10_000_000;

  private static final int MOST_READS_AFTER_END = 10_000;

  final InputStream in = new LineInput();
  final PrintStream out;
  final PrintStream err;

  /** Null unless the program was ended where it had to wait for a line. */
  String waitingAt;

  private final GameContext context;
  private final ConsoleDevice device;
  private final Iterator<Recording.Event> recorded;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private int bytesPrinted;
  private int bytesRead;

  ConsoleStreams(GameContext context, ConsoleDevice device, List<Recording.Event> events) {
    this.context = context;
    this.device = device;
    recorded = events.iterator();
    out = new PrintStream(new CountedOutput(false), true, device.charset());
    err = new PrintStream(new CountedOutput(true), true, device.charset());
  }

  String printed() {
    return new String(printed.toByteArray(), device.charset());
  }

  private Input.Line takeLine() {
    Input.Line line = nextLine();
    if (line == null) {
      waitingAt = Fault.placeInGame();
      throw context.stop(new GameAbort(null, 0));
    }
    bytesRead += line.bytes().length;
    if (bytesRead > MOST_BYTES || context.frame == Recording.MOST_FRAMES && !line.isEnd()) {
      throw stop("it read over 1,000,000 lines, or 10 MB", CrashCause.READS_ON);
    }
    context.beginFrameAfter(line.millis());
    return line;
  }

  private Input.Line nextLine() {
    while (recorded.hasNext()) {
      if (recorded.next().input() instanceof Input.Line line) {
        return line;
      }
    }
    return device.nextLine();
  }

  private GameAbort stop(String why, CrashCause help) {
    return context.stop(new GameAbort(Fault.overLimit(why, help, context), 0));
  }

  /** One read never gives more than one line, as in a terminal. */
  private final class LineInput extends InputStream {
    private byte[] line = {};
    private int next;
    private boolean ended;
    private boolean closed;
    private int readsAfterEnd;

    @Override
    public int read() throws IOException {
      return hasMore() ? line[next++] & 0xff : -1;
    }

    @Override
    public int read(byte[] into, int from, int most) throws IOException {
      if (most > 0 && !hasMore()) {
        return -1;
      }
      int count = Math.min(most, available());
      System.arraycopy(line, next, into, from, count);
      next += count;
      return count;
    }

    @Override
    public int available() {
      return line.length - next;
    }

    @Override
    public void close() {
      closed = true;
    }

    private boolean hasMore() throws IOException {
      context.throwIfStopped();
      if (closed) {
        throw new IOException("Stream closed");
      }
      if (next == line.length && !ended) {
        line = takeLine().bytes();
        next = 0;
        ended = line.length == 0;
      }
      if (ended && ++readsAfterEnd > MOST_READS_AFTER_END) {
        throw stop("it kept reading after the input had ended", CrashCause.READS_ON);
      }
      return !ended;
    }
  }

  private final class CountedOutput extends OutputStream {
    private final boolean isError;
    private final OutputStream target;

    CountedOutput(boolean isError) {
      this.isError = isError;
      target = device.output(isError);
    }

    @Override
    public void write(int oneByte) throws IOException {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      context.throwIfStopped(); // A finally block still runs after System.exit, but is not heard.
      bytesPrinted += length;
      if (bytesPrinted > MOST_BYTES) {
        throw stop("it printed over 10 MB", CrashCause.STUCK_PROGRAM);
      }
      if (!isError) {
        printed.write(bytes, from, length);
      }
      target.write(bytes, from, length);
      target.flush();
    }
  }
}
