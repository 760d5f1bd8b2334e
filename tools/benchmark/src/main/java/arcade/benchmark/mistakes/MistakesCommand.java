package arcade.benchmark.mistakes;

import arcade.benchmark.BenchmarkOptions;
import arcade.benchmark.ResultTable;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "mistakes",
    description = "Makes beginners' mistakes in the lessons. Exits 1 if too few are explained.")
public final class MistakesCommand implements Callable<Integer> {
  @Mixin private BenchmarkOptions options;

  @Option(
      names = "--each",
      paramLabel = "N",
      description = "Of each kind. Default: ${DEFAULT-VALUE}.")
  private int each = 20;

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Option(names = "--all", description = "Prints every message, not only those that miss.")
  private boolean all;

  @Override
  public Integer call() throws IOException {
    List<MistakeTrial> trials = MistakeTrial.run(options.lessons(), each, seed);
    trials.stream()
        .filter(it -> all || !it.isOnTheLine() || !it.hasHelp())
        .forEach(it -> System.err.println(it.report()));
    double onTheLine = MistakeTrial.share(trials, MistakeTrial::isOnTheLine);
    double withHelp = MistakeTrial.share(trials, MistakeTrial::hasHelp);
    List<List<String>> lines =
        List.of(
            List.of("the first message", "share", "at least"),
            List.of("is on the right line", percent(onTheLine), percent(MistakeTrial.GOAL)),
            List.of("has a `Help:`", percent(withHelp), percent(MistakeTrial.GOAL)));
    String caption =
        "%d mistakes of %d kinds, with seed %d, on JDK %d."
            .formatted(
                trials.size(), MistakeKind.values().length, seed, Runtime.version().feature());
    options.show(new ResultTable("mistakes", caption, lines));
    return Math.min(onTheLine, withHelp) >= MistakeTrial.GOAL ? 0 : 1;
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }
}
