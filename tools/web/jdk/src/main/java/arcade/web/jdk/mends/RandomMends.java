package arcade.web.jdk.mends;

/** Makes java.util.Random give the numbers that its specification asks for. */
@Mends("java/util/Random")
abstract class RandomMends {
  long seed;
  boolean haveStoredGaussian;

  protected abstract int next(int bits);

  public abstract int nextInt();

  public void setSeed(long chosen) {
    seed = (chosen ^ 0x5DEECE66DL) & (1L << 48) - 1;
    haveStoredGaussian = false;
  }

  public boolean nextBoolean() {
    return next(1) != 0;
  }

  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    int roll = next(31);
    if (Integer.bitCount(bound) == 1) {
      return (int) ((long) bound * roll >> 31);
    }
    while (isInLastPart(roll, bound)) {
      roll = next(31);
    }
    return roll % bound;
  }

  public int nextInt(int origin, int bound) {
    if (origin >= bound) {
      throw new IllegalArgumentException("bound must be greater than origin");
    }
    int span = bound - origin;
    int roll = nextInt();
    if (Integer.bitCount(span) == 1) {
      return origin + (roll & span - 1);
    }
    while (span > 0 ? isInLastPart(roll >>> 1, span) : roll < origin || roll >= bound) {
      roll = nextInt();
    }
    return span > 0 ? origin + (roll >>> 1) % span : roll;
  }

  /** The rolls do not divide evenly into spans, and those left over would favour low answers. */
  private static boolean isInLastPart(int roll, int span) {
    return roll - roll % span > Integer.MAX_VALUE - span + 1;
  }
}
