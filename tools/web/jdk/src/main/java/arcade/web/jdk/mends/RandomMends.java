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

  @Adds
  public boolean nextBoolean() {
    return next(1) != 0;
  }

  @Adds
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    int bits = next(31);
    if (Integer.bitCount(bound) == 1) {
      return (int) ((long) bound * bits >> 31);
    }
    while (isInLastPart(bits, bound)) {
      bits = next(31);
    }
    return bits % bound;
  }

  @Adds
  public int nextInt(int origin, int bound) {
    if (origin >= bound) {
      throw new IllegalArgumentException("bound must be greater than origin");
    }
    int span = bound - origin;
    int bits = nextInt();
    if (Integer.bitCount(span) == 1) {
      return origin + (bits & span - 1);
    }
    while (span > 0 ? isInLastPart(bits >>> 1, span) : bits < origin || bits >= bound) {
      bits = nextInt();
    }
    return span > 0 ? origin + (bits >>> 1) % span : bits;
  }

  /** The last span of the range is incomplete, and a value from it would favour low results. */
  private static boolean isInLastPart(int bits, int span) {
    return bits - bits % span > Integer.MAX_VALUE - span + 1;
  }
}
