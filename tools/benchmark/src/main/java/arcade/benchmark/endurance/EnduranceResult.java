package arcade.benchmark.endurance;

import arcade.replay.ProgramLoader;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.fault.Fault;
import arcade.track.Program;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * How a game stood up to two runs of the same random play.
 *
 * @param figures a cell for each of {@link #COLUMNS}
 * @param faults empty if it passed
 */
record EnduranceResult(List<String> figures, List<String> faults) {
  static final List<String> COLUMNS =
      List.of("new games", "references held, early", "late", "heap, early", "late");
  static final int SHORTEST_RUN = 20_000;

  private static final int FRAMES_A_GAME_AT_MOST = 10_000;

  /** The fonts' and the canvas's caches fill and empty within this. */
  private static final long HEAP_SLACK_BYTES = 512 * 1024;

  /** Can a run have this many frames? */
  static boolean allows(int frames) {
    return frames >= SHORTEST_RUN && frames % EnduranceRun.REFERENCE_SAMPLES == 0;
  }

  /** Plays the game twice, each time for this many frames. */
  static EnduranceResult of(Program game, long seed, int frames) throws IOException {
    try {
      GameCode code = ProgramLoader.load(game);
      Recording play = EnduranceRun.recordRandomPlay(code, seed, frames);
      EnduranceRun first = EnduranceRun.run(code, play);
      EnduranceRun second = EnduranceRun.run(code, play);
      // The compiler's memory is freed during the first run, which would hide a leak there.
      return new EnduranceResult(figuresOf(second), faultsOf(first, second, frames));
    } catch (Fault crash) {
      return new EnduranceResult(
          COLUMNS.stream().map(column -> "").toList(), List.of(crash.getMessage()));
    }
  }

  private static List<String> figuresOf(EnduranceRun run) {
    return List.of(
        String.format(Locale.ROOT, "%,d", run.newGames()),
        String.format(Locale.ROOT, "%,d", run.references().earlyPeak()),
        String.format(Locale.ROOT, "%,d", run.references().latePeak()),
        String.format(Locale.ROOT, "%.1f MB", run.heap().earlyPeak() / 1048576.0),
        String.format(Locale.ROOT, "%.1f MB", run.heap().latePeak() / 1048576.0));
  }

  private static List<String> faultsOf(EnduranceRun first, EnduranceRun second, int frames) {
    List<String> faults = new ArrayList<>();
    if (second.newGames() < frames / FRAMES_A_GAME_AT_MOST) {
      faults.add("Too few games ended and began again.");
    }
    if (second.references().grew(0)) {
      faults.add("The game holds on to more and more.");
    }
    if (second.heap().grew(HEAP_SLACK_BYTES)) {
      faults.add("The heap grows.");
    }
    if (first.drawingsHash() != second.drawingsHash()) {
      faults.add("The same play drew something else the second time.");
    }
    return faults;
  }
}
