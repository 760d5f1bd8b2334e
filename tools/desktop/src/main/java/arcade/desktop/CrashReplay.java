package arcade.desktop;

import arcade.lines.LineReplay;
import arcade.runner.Recording;
import arcade.runner.fault.Fault;
import arcade.session.Session;
import java.util.List;
import java.util.function.IntPredicate;

/** Finds the values at a crash on a JVM, by playing it again with line hooks. */
public final class CrashReplay {
  /** A command's report of a crash waits no longer than this for its values. */
  private static final long MOST_NANOS = 3_000_000_000L;

  private final Fault crash;
  private final DesktopCode code;
  private final Recording recording;
  private final List<String> args;
  private LineReplay replay;
  private IntPredicate shouldContinue;
  private boolean isBrokenOff;

  private CrashReplay(Fault crash, DesktopCode code, Recording recording, List<String> args) {
    this.crash = crash;
    this.code = code;
    this.recording = recording;
    this.args = args;
  }

  /** The crash with its values, or as it is if it has none that can be found in a moment. */
  public static Fault withValues(
      Fault crash, DesktopCode code, Recording recording, List<String> args) {
    long start = System.nanoTime();
    CrashReplay again = new CrashReplay(crash, code, recording, args);
    String values = again.values(frame -> System.nanoTime() - start < MOST_NANOS);
    again.close();
    return values == null ? crash : crash.withValues(values);
  }

  /** A replay that is broken off, as by a move of the mouse, goes on from there next time. */
  public static Session.CrashValueFinder forSession(List<String> args) {
    CrashReplay[] last = {null};
    return (runner, shouldContinue) -> {
      Fault crash = runner.game().fault();
      if (last[0] == null || last[0].crash != crash) {
        if (last[0] != null) {
          last[0].close();
        }
        last[0] =
            new CrashReplay(crash, (DesktopCode) runner.game().code(), runner.recording(), args);
      }
      return last[0].values(shouldContinue);
    };
  }

  /** Null if it was broken off. A replay that does not crash in the same way proves nothing. */
  private String values(IntPredicate wanted) {
    if (crash.kind() != Fault.Kind.CRASH || crash.getCause() instanceof OutOfMemoryError) {
      return "";
    }
    shouldContinue = wanted;
    isBrokenOff = false;
    replay = replay == null ? newReplay() : replay;
    String values = replay.crashValues(crash.frame());
    if (isBrokenOff) {
      return null;
    }
    Fault again = replay.runner().game().fault();
    close();
    return again != null && isLikeCrash(again.getCause(), again.frame()) ? values : "";
  }

  private LineReplay newReplay() {
    return new LineReplay(
            code.withLineHooks(),
            recording,
            args,
            game -> {
              DesktopHost.of(game).recorder.continueWhile(() -> shouldContinue(game.frame()));
              return DesktopHost.of(game).recorder;
            })
        .with(this::shouldContinue);
  }

  private boolean shouldContinue(int frame) {
    isBrokenOff |= !shouldContinue.test(frame);
    return !isBrokenOff;
  }

  private boolean isLikeCrash(Throwable thrown, int frame) {
    return frame == crash.frame() && String.valueOf(thrown).equals(crash.getCause().toString());
  }

  private void close() {
    if (replay != null) {
      replay.close();
      replay = null;
    }
  }
}
