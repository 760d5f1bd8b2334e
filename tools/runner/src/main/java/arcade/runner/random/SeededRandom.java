package arcade.runner.random;

import java.util.Random;
import java.util.function.IntSupplier;

/** Java's own generator, number for number, except for the rolls that a check has loaded. */
public class SeededRandom extends Random {
  private static final long serialVersionUID = 1;

  /** Processing would roll again for ever if rounding took its answer to the upper end. */
  private static final double HIGHEST_FLOAT = 0.9999;

  private final transient RandomSource randomSource;

  /** While true, one of Java's methods is making a single answer out of several rolls. */
  private boolean composing;

  public SeededRandom(RandomSource randomSource, long seed) {
    super(seed);
    this.randomSource = randomSource;
  }

  @Override
  public float nextFloat() {
    double roll = loadedRoll();
    return roll < 0 ? super.nextFloat() : (float) Math.min(roll, HIGHEST_FLOAT);
  }

  @Override
  public double nextDouble() {
    double roll = loadedRoll();
    return roll < 0 ? super.nextDouble() : roll;
  }

  @Override
  public boolean nextBoolean() {
    double roll = loadedRoll();
    return roll < 0 ? super.nextBoolean() : roll >= 0.5;
  }

  @Override
  public int nextInt() {
    double roll = loadedRoll();
    return roll < 0 ? super.nextInt() : (int) (roll * Integer.MAX_VALUE);
  }

  @Override
  public int nextInt(int bound) {
    double roll = bound > 0 ? loadedRoll() : RandomSource.FAIR;
    return roll < 0 ? fairInt(() -> super.nextInt(bound)) : (int) (roll * bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    double roll = origin < bound ? loadedRoll() : RandomSource.FAIR;
    return roll < 0
        ? fairInt(() -> super.nextInt(origin, bound))
        : (int) Math.floor(origin + roll * ((double) bound - origin));
  }

  /** Never loaded: Java draws pairs until one fits, which a constant roll might never do. */
  @Override
  public double nextGaussian() {
    composing = true;
    double answer = super.nextGaussian();
    composing = false;
    return answer;
  }

  private int fairInt(IntSupplier roll) {
    composing = true;
    try {
      return roll.getAsInt();
    } finally {
      composing = false;
    }
  }

  private double loadedRoll() {
    return composing || randomSource == null ? RandomSource.FAIR : randomSource.loadedRoll();
  }
}
