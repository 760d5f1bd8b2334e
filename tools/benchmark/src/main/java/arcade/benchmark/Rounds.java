package arcade.benchmark;

import arcade.track.TrackException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOSupplier;
import picocli.CommandLine.Option;

/**
 * Repeats a measurement. A figure and its baseline are taken in the same round, so that a slow
 * spell of the machine affects both.
 */
public final class Rounds {
  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "How many runs each median is taken from. Default: ${DEFAULT-VALUE}.")
  private int count = 3;

  public static double median(List<Double> figures) {
    List<Double> sorted = figures.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  /** The median of each figure that a round names. */
  Map<String, Double> medians(IOSupplier<Map<String, Double>> round) throws IOException {
    if (count < 1) {
      throw new TrackException("--rounds must be 1 or more.");
    }
    List<Map<String, Double>> results = new ArrayList<>();
    while (results.size() < count) {
      results.add(round.get());
    }
    Map<String, Double> medians = new HashMap<>();
    for (String name : results.get(0).keySet()) {
      medians.put(name, median(results.stream().map(it -> it.get(name)).toList()));
    }
    return medians;
  }

  /** A row that holds the median seconds of one thing against those of another. */
  ResultRow compare(
      String what,
      IOSupplier<Double> figure,
      String against,
      IOSupplier<Double> baseline,
      double limit)
      throws IOException {
    Map<String, Double> medians =
        medians(() -> Map.of(what, figure.get(), against, baseline.get()));
    return ResultRow.ofSeconds(medians, what, against, limit);
  }
}
