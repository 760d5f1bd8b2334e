package arcade.benchmark;

import arcade.track.Track;
import arcade.track.TrackException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind tools/benchmark/run. */
@Command(
    name = "tools/benchmark/run",
    description = "Measures speed and memory against their limits. Exits 1 if one is missed.",
    subcommands = {EnduranceCommand.class, MistakesCommand.class, WorkbenchCommand.class})
public final class Benchmark implements Callable<Integer> {
  private static final int CANNOT_MEASURE = 2;

  /** The kinds of row, in the table's order. */
  enum Kind {
    edit,
    live,
    hour,
    reloads,
    start,
    frames,
    memory,
    replay,
    export,
    maze,
    check,
    mark
  }

  @Mixin private Options options;

  @Parameters(paramLabel = "ROWS", description = "Only these: ${COMPLETION-CANDIDATES}.")
  private List<Kind> kinds = new ArrayList<>();

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "How many runs each median is taken from. Default: ${DEFAULT-VALUE}.")
  private int rounds = 3;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Benchmark())
            .setExecutionExceptionHandler(
                (problem, command, parsed) -> {
                  boolean explained =
                      problem instanceof IOException || problem instanceof TrackException;
                  if (explained) {
                    System.err.println(problem.getMessage());
                  } else {
                    problem.printStackTrace();
                  }
                  return CANNOT_MEASURE;
                })
            .execute(args));
  }

  @Override
  public Integer call() throws IOException {
    if (rounds < 1) {
      throw new TrackException("--rounds must be 1 or more.");
    }
    String machine = Machine.describe();
    String loadBefore = Machine.load();
    long start = System.nanoTime();
    List<Row> rows = new ArrayList<>();
    String screen;
    try (Workshop shop = new Workshop(Track.locate(), options.lessons())) {
      screen = shop.screen();
      for (Kind kind : Kind.values()) {
        if (kinds.isEmpty() || kinds.contains(kind)) {
          System.err.println(secondsSince(start) + " s: measuring " + kind);
          rows.addAll(measure(kind, shop));
        }
      }
    }
    List<List<String>> lines = new ArrayList<>(List.of(Row.HEADING));
    rows.forEach(row -> lines.add(row.cells()));
    String caption =
        "Measured on %s, with %s. The run took %d s.\nThe load average was %s before it and %s after."
            .formatted(machine, screen, secondsSince(start), loadBefore, Machine.load());
    options.show(new Table("speed", caption, lines));
    return rows.stream().allMatch(Row::holds) ? 0 : 1;
  }

  private List<Row> measure(Kind kind, Workshop shop) throws IOException {
    Rounds plan = new Rounds(rounds);
    return switch (kind) {
      case edit -> new CommandRows(shop).edit(plan);
      case live -> new LiveRows(shop).live(plan);
      case hour -> new LiveRows(shop).hour();
      case reloads -> new LiveRows(shop).reloads();
      case start -> new CommandRows(shop).start(plan);
      case frames -> new WindowRows(shop).frames(plan);
      case memory -> new WindowRows(shop).memory();
      case replay -> new CommandRows(shop).replay(plan);
      case export -> new CommandRows(shop).export(plan);
      case maze -> new MazeRows(shop).measure(plan);
      case check -> new MarkingRows(shop).check(plan);
      case mark -> new MarkingRows(shop).mark();
    };
  }

  private static long secondsSince(long nanos) {
    return TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - nanos);
  }
}
