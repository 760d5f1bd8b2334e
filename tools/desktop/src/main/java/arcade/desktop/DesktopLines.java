package arcade.desktop;

import arcade.lines.LineRecorder;
import arcade.lines.LineReplay;
import arcade.lines.LineReport;
import arcade.runner.Recording;
import java.util.List;

/** Line reports on a JVM. */
public final class DesktopLines {
  private DesktopLines() {}

  /** Weaves a game or a console program again, with line hooks. It prints and saves nothing. */
  public static LineReplay of(DesktopCode code, Recording recording, List<String> args) {
    return new LineReplay(
        code.withLineHooks(), recording, args, game -> DesktopHost.of(game).recorder);
  }

  /** A frame's report, or null if the game never gets there. The query may be empty. */
  public static LineReport report(LineReplay replay, int frame, String query) {
    return replay.record(frame, query) ? ((LineRecorder) replay.controls()).endReport() : null;
  }
}
