package arcade.runner;

import arcade.help.crashes.FileLog;
import arcade.runner.drawing.DrawingLog;
import arcade.runner.drawing.DrawingOwners;
import arcade.runner.fault.EndlessLoopDetector;
import arcade.runner.fault.Fault;
import arcade.runner.fault.GameAbort;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.random.RandomSource;
import java.util.List;
import java.util.function.Consumer;

/**
 * What one game instance gets in place of the real clock, random numbers and process. Its hooks
 * reach it through {@link arcade.runner.hooks.CurrentGame}.
 */
public final class GameContext {
  private static final int RESERVE_BYTES = 1 << 20;

  /** Freed to make room for the report of a game that has filled the memory. */
  private static byte[] reserve;

  /** A call into the game's own code. */
  interface Work {
    void run() throws ReflectiveOperationException;
  }

  public final Host host;
  public final RandomSource randomSource;
  public final FrameClock clock;
  public final DrawingOwners owners = new DrawingOwners();
  public final DrawingLog log = new DrawingLog(owners);
  public final EndlessLoopDetector loops;
  public final FileLog fileLog = new FileLog();

  /** The sketch's args, in a copy that the game cannot change. */
  public final List<String> args;

  /** The saved files that the recording holds, which the game finds in place of those on disk. */
  public final List<Recording.Saved> saved;

  public int frame;

  /** Is it a {@link ConsoleProgram}'s? */
  public boolean isConsole;

  private Thread playingThread;
  private int objectCount;
  private volatile GameAbort stop;

  GameContext(Host host, Recording recording, LoopTimeout loopTimeout, List<String> args) {
    this.args = args;
    saved = recording.saved();
    this.host = host;
    randomSource = new RandomSource(recording.seed());
    clock = new FrameClock(recording.setting(), host);
    loops = new EndlessLoopDetector(this, loopTimeout);
  }

  /** For a game's classes that a check or a test uses directly, with no runner. */
  public static GameContext withoutFrames(Host host, LoopTimeout loopTimeout) {
    return new GameContext(host, new Recording(0, Recording.Setting.USUAL), loopTimeout, List.of());
  }

  /** Numbers the game's objects as they are made, from 1. */
  public int nextObjectNumber() {
    return ++objectCount;
  }

  /** Is this the thread that plays the frames, and not one that the game has started? */
  public boolean onPlayingThread() {
    return Thread.currentThread() == playingThread;
  }

  /** Does what System.exit would, to this game alone. */
  public void exit(int status) {
    throw stop(new GameAbort(null, status));
  }

  /** Ends a confined game that was about to do this, and gives the listener the fault's message. */
  public GameAbort forbid(String action, Consumer<String> listener) {
    Fault fault = Fault.forbidden(action, this);
    listener.accept(fault.getMessage());
    return stop(new GameAbort(fault, 0));
  }

  /** Throws if the game is over, which ends its threads and defeats its catch blocks. */
  public void throwIfStopped() {
    if (stop != null) {
      throw stop;
    }
  }

  /** Does one frame's work. If that throws, the game is stopped with a fault. */
  void runCatchingFaults(Work work) {
    reserve = reserve == null && stop == null ? new byte[RESERVE_BYTES] : reserve;
    beginFrame();
    try {
      work.run();
    } catch (Throwable thrown) {
      reserve = thrown instanceof OutOfMemoryError ? null : reserve;
      if (stop == null) {
        stop(new GameAbort(Fault.crash(thrown, this), 0));
      }
    }
  }

  /** A console program has read a line, after this wait. A loop that reads is not stuck. */
  void beginFrameAfter(long millis) {
    frame++;
    clock.nextFrameAfter(millis * FrameClock.NANOS_PER_MILLI);
    loops.forgetTimeSpent();
  }

  void close() {
    stop(new GameAbort(null, 0));
    host.close();
  }

  /** Loops are timed from now, on this thread. */
  public void beginFrame() {
    playingThread = Thread.currentThread();
    randomSource.beginFrame();
    loops.beginFrame();
    owners.beginFrame(frame);
  }

  public GameAbort stop(GameAbort reason) {
    stop = stop == null ? reason : stop;
    return stop;
  }

  /** Null while it may go on. */
  public GameAbort stopped() {
    return stop;
  }
}
