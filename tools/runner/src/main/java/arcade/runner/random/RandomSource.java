package arcade.runner.random;

import java.util.Random;
import java.util.function.IntToDoubleFunction;

/**
 * The source of all of a game's random numbers. Each is a "roll", and comes from the seed unless a
 * check has chosen it, which the kit calls loading the dice.
 */
public final class RandomSource {
  /** What loaded dice answer for a roll that they leave alone. */
  public static final double FAIR = -1;

  /** Keeps the other generators from repeating the sketch's own, which gets the seed unchanged. */
  private static final long SALT = 0x9E3779B97F4A7C15L;

  private final Random seeds;
  private IntToDoubleFunction dice;
  private int rolls;

  public RandomSource(long seed) {
    seeds = new Random(seed * SALT + 1);
  }

  /** The seed for a generator that was given none. */
  public long nextSeed() {
    return seeds.nextLong();
  }

  /** From a roll's index in its frame, the dice give a value from 0 to under 1, or FAIR. */
  public void load(IntToDoubleFunction dice) {
    this.dice = dice;
  }

  public void beginFrame() {
    rolls = 0;
  }

  double loadedRoll() {
    return dice == null ? FAIR : dice.applyAsDouble(rolls++);
  }
}
