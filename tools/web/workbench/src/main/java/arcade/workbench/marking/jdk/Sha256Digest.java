package arcade.workbench.marking.jdk;

import static java.lang.Integer.rotateRight;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** MessageDigest, for short texts. The browser's own has to be waited for, and needs https. */
public final class Sha256Digest {
  private static final int[] PRIMES =
      IntStream.rangeClosed(2, 311)
          .filter(n -> IntStream.range(2, n).noneMatch(part -> n % part == 0))
          .toArray();

  private final ByteArrayOutputStream message = new ByteArrayOutputStream();

  private Sha256Digest() {}

  public static Sha256Digest getInstance(String algorithm) {
    if (!algorithm.equals("SHA-256")) {
      throw new IllegalArgumentException("A page has no " + algorithm);
    }
    return new Sha256Digest();
  }

  public void update(byte[] bytes) {
    message.write(bytes, 0, bytes.length);
  }

  public byte[] digest() {
    ByteBuffer padded = ByteBuffer.allocate((message.size() + 72) / 64 * 64);
    padded.put(message.toByteArray()).put((byte) 0x80);
    padded.putLong(padded.capacity() - Long.BYTES, message.size() * 8L).rewind();
    int[] hash = IntStream.range(0, 8).map(i -> fractionOf(Math.sqrt(PRIMES[i]))).toArray();
    while (padded.hasRemaining()) {
      addBlock(padded, hash);
    }
    ByteBuffer digest = ByteBuffer.allocate(32);
    IntStream.of(hash).forEach(digest::putInt);
    return digest.array();
  }

  private static void addBlock(ByteBuffer bytes, int[] hash) {
    int[] words = new int[64];
    int[] v = hash.clone();
    for (int i = 0; i < words.length; i++) {
      if (i < 16) {
        words[i] = bytes.getInt();
      } else {
        int early = mixed(words[i - 15], 7, 18) ^ words[i - 15] >>> 3;
        int late = mixed(words[i - 2], 17, 19) ^ words[i - 2] >>> 10;
        words[i] = words[i - 16] + early + words[i - 7] + late;
      }
      int first = v[7] + (mixed(v[4], 6, 11) ^ rotateRight(v[4], 25)) + words[i];
      first += (v[4] & v[5] ^ ~v[4] & v[6]) + fractionOf(Math.cbrt(PRIMES[i]));
      int second = mixed(v[0], 2, 13) ^ rotateRight(v[0], 22);
      second += v[0] & v[1] ^ v[0] & v[2] ^ v[1] & v[2];
      v = new int[] {first + second, v[0], v[1], v[2], v[3] + first, v[4], v[5], v[6]};
    }
    for (int i = 0; i < hash.length; i++) {
      hash[i] += v[i];
    }
  }

  private static int mixed(int word, int one, int other) {
    return rotateRight(word, one) ^ rotateRight(word, other);
  }

  /** The first 32 bits after the point. */
  private static int fractionOf(double root) {
    return (int) (long) (root % 1 * 0x1p32);
  }
}
