package arcade.runner.hooks;

import arcade.runner.Replaces;
import arcade.runner.random.SeededRandom;
import java.security.SecureRandom;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;

/** A generator that a game makes for itself. */
@Replaces({Random.class, ThreadLocalRandom.class, SecureRandom.class})
public class WovenRandom extends SeededRandom {
  private static final long serialVersionUID = 1;

  private static WovenRandom current;

  public WovenRandom() {
    this(CurrentGame.context.randomSource.nextSeed());
  }

  public WovenRandom(long seed) {
    super(CurrentGame.context.randomSource, seed);
  }

  /** As ThreadLocalRandom's. It also stands behind Math.random and its like. */
  public static WovenRandom current() {
    current = current == null ? new WovenRandom() : current;
    return current;
  }
}
