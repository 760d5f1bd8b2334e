package arcade.benchmark.endurance;

import java.util.Arrays;
import java.util.stream.LongStream;

/** Something that was measured at even intervals through a run. */
record Samples(long[] samples) {
  /** The most that it was in the first quarter. */
  long earlyPeak() {
    return quarter(0).max().orElseThrow();
  }

  /** The most that it was in the last quarter. */
  long latePeak() {
    return quarter(3).max().orElseThrow();
  }

  /**
   * A game fills and empties, so single samples say little. It has grown if it no longer comes down
   * to its early peak, or if it now peaks at over twice that.
   */
  boolean grew(long slack) {
    long floor = quarter(3).min().orElseThrow();
    return floor > earlyPeak() + slack || latePeak() > 2 * earlyPeak() + slack;
  }

  private LongStream quarter(int index) {
    return Arrays.stream(samples, samples.length * index / 4, samples.length * (index + 1) / 4);
  }
}
