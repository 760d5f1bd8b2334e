package arcade.desktop;

import arcade.lines.LineControls;
import arcade.lines.LineRecorder;
import arcade.lines.LineReplay;
import arcade.lines.LineReport;
import arcade.runner.Game;
import arcade.runner.Recording;
import arcade.runner.fault.LoopTimeout;
import java.util.List;
import java.util.function.Function;

/** Line reports on a JVM. */
public final class DesktopLines {
  private static final double SECONDS_WITH_GAP = 0.5;

  private DesktopLines() {}

  /** Weaves a game or a console program again, with line hooks. It prints and saves nothing. */
  public static LineReplay of(DesktopCode code, Recording recording, List<String> args) {
    return new LineReplay(
        code.withLineHooks(), recording, args, game -> DesktopHost.of(game).recorder);
  }

  /**
   * The same, but a loop gets little more time once its report has a gap, where further lines add
   * nothing. So it may call a slow loop stuck, and only a play without recording can tell.
   */
  public static LineReplay withEarlyTimeout(
      DesktopCode code, Recording recording, List<String> args) {
    LoopTimeout timeout = new LoopTimeout();
    Function<Game, LineControls> controlsOf =
        game -> {
          LineRecorder recorder = DesktopHost.of(game).recorder;
          recorder.continueWhile(
              () -> {
                if (recorder.hasGap()) {
                  timeout.set(SECONDS_WITH_GAP);
                }
                return true;
              });
          return recorder;
        };
    return new LineReplay(code.withLineHooks(), recording, args, controlsOf).with(timeout);
  }

  /** A frame's report, or null if the game never gets there. The query may be empty. */
  public static LineReport report(LineReplay replay, int frame, String query) {
    return replay.record(frame, query) ? ((LineRecorder) replay.controls()).endReport() : null;
  }
}
