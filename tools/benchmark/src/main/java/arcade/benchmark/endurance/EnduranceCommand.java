package arcade.benchmark.endurance;

import arcade.benchmark.BenchmarkOptions;
import arcade.benchmark.MachineInfo;
import arcade.benchmark.ResultTable;
import arcade.track.Lesson;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "endurance",
    description = "Plays each game at random, twice. Exits 1 if one crashes, grows or differs.")
public final class EnduranceCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private BenchmarkOptions options;

  @Option(names = "--frames", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int frames = 1_000_000;

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Override
  public Integer call() throws IOException {
    if (!EnduranceResult.allows(frames)) {
      throw new ParameterException(
          spec.commandLine(), "--frames must be a multiple of 400, and at least 20000.");
    }
    List<List<String>> lines =
        new ArrayList<>(List.of(line("game", EnduranceResult.COLUMNS, "result")));
    boolean passed = true;
    for (Lesson lesson : options.lessons()) {
      System.err.println("Playing " + lesson.name());
      EnduranceResult endurance = EnduranceResult.of(lesson.game(), seed, frames);
      endurance.faults().forEach(System.err::println);
      passed &= endurance.faults().isEmpty();
      String result = endurance.faults().isEmpty() ? "passed" : "FAILED";
      lines.add(line(lesson.name(), endurance.figures(), result));
    }
    String caption =
        String.format(
            Locale.ROOT,
            "%,d frames of each game, twice, with seed %d. Measured on %s.",
            frames,
            seed,
            MachineInfo.describe());
    options.show(new ResultTable("endurance", caption, lines));
    return passed ? 0 : 1;
  }

  private static List<String> line(String first, List<String> middle, String last) {
    return Stream.of(List.of(first), middle, List.of(last)).flatMap(List::stream).toList();
  }
}
