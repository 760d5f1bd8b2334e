package arcade.endurance;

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
public record Endurance(List<String> figures, List<String> faults) {
  public static final List<String> COLUMNS =
      List.of("new games", "references held, early", "late", "heap, early", "late");
  public static final int SHORTEST_RUN = 20_000;

  private static final int FRAMES_A_GAME_AT_MOST = 10_000;

  /** The fonts' and the canvas's caches fill and empty within this. */
  private static final long HEAP_SLACK_BYTES = 512 * 1024;

  /** Can a run have this many frames? */
  public static boolean allows(int frames) {
    return frames >= SHORTEST_RUN && frames % Marathon.STRIDE == 0;
  }

  /** Plays the game twice, each time for this many frames. */
  public static Endurance of(Program game, long seed, int frames) throws IOException {
    try {
      GameCode code = ProgramLoader.load(game);
      Recording play = Marathon.playOf(code, seed, frames);
      Marathon first = Marathon.run(code, play);
      Marathon second = Marathon.run(code, play);
      // The second is judged: what the compiler left goes during the first, and would hide a leak.
      return new Endurance(figuresOf(second), faultsOf(first, second, frames));
    } catch (Fault crash) {
      return new Endurance(
          COLUMNS.stream().map(column -> "").toList(), List.of(crash.getMessage()));
    }
  }

  private static List<String> figuresOf(Marathon run) {
    return List.of(
        String.format(Locale.ROOT, "%,d", run.newGames()),
        String.format(Locale.ROOT, "%,d", run.references().earlyPeak()),
        String.format(Locale.ROOT, "%,d", run.references().latePeak()),
        String.format(Locale.ROOT, "%.1f MB", run.heap().earlyPeak() / 1048576.0),
        String.format(Locale.ROOT, "%.1f MB", run.heap().latePeak() / 1048576.0));
  }

  private static List<String> faultsOf(Marathon first, Marathon second, int frames) {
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
    if (first.trace() != second.trace()) {
      faults.add("The same play drew something else the second time.");
    }
    return faults;
  }
}
