package arcade.runner;

import arcade.runner.drawing.DrawnArea;
import arcade.runner.fault.Fault;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.input.Input;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/**
 * One run of a main, in this JVM or in this script. All of it happens in {@link #start}, since a
 * main cannot be left between frames. Frame 0 lasts until it has read its first line, and each line
 * begins another. To give it a line that it could not wait for, run it again with one more.
 */
public final class ConsoleProgram extends HostedGame {
  private final ConsoleStreams streams;

  public ConsoleProgram(
      GameCode code,
      Host host,
      ConsoleDevice device,
      Recording recording,
      LoopTimeout loopTimeout,
      List<String> args) {
    super(code, new GameContext(host, recording, loopTimeout, args));
    context.isConsole = true;
    if (!device.needsRepeatableClock()) {
      context.clock.useRealTime();
    }
    streams = new ConsoleStreams(context, device, recording.events());
  }

  /** The one to run if nobody chooses: the only one, or else the only one called Main. */
  public static Optional<String> usualMain(List<String> mains) {
    List<String> named =
        mains.stream().filter(it -> it.equals("Main") || it.endsWith(".Main")).toList();
    List<String> left = named.isEmpty() ? mains : named;
    return left.size() == 1 ? Optional.of(left.get(0)) : Optional.empty();
  }

  /** Has it read the real time, which no replay can give it again? */
  public boolean hasReadRealTime() {
    return context.clock.wasRealTimeRead;
  }

  @Override
  public void start(boolean digesting) {
    InputStream in = System.in;
    PrintStream out = System.out;
    PrintStream err = System.err;
    System.setIn(streams.in);
    System.setOut(streams.out);
    System.setErr(streams.err);
    try {
      context.runCatchingFaults(() -> context.host.runMain(context));
    } finally {
      System.setIn(in);
      System.setOut(out);
      System.setErr(err);
    }
  }

  @Override
  public String printed() {
    return streams.printed();
  }

  @Override
  public String waitingAt() {
    return streams.waitingAt;
  }

  @Override
  public Fault fault() {
    return context.stopped() == null ? null : context.stopped().fault;
  }

  @Override
  public boolean isOver() {
    return true;
  }

  @Override
  public int width() {
    return 0;
  }

  @Override
  public int height() {
    return 0;
  }

  @Override
  public int pixel(int x, int y) {
    return 0;
  }

  @Override
  public List<DrawnArea> drawnAreas() {
    return List.of();
  }

  @Override
  public CharSequence digests() {
    return "";
  }

  @Override
  protected boolean step(
      List<Input> inputs, IntToDoubleFunction dice, boolean paint, boolean list) {
    throw new IllegalStateException("A console program is over once it has been started.");
  }

  @Override
  protected void setCatchingUp(boolean catchingUp) {
    context.host.setRepeating(catchingUp);
  }

  @Override
  protected void quit() {}
}
