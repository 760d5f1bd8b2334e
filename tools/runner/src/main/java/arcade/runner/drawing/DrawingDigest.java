package arcade.runner.drawing;

import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PMatrix2D;

/**
 * A running hash of all that a game has drawn, by which two runs are compared. Released recordings
 * are sealed with it, so its arithmetic must never change.
 */
final class DrawingDigest {
  private static final long PRIME = 0x100000001B3L;
  private static final int RADIX = 36;

  private long hash;
  private int matrixHash;

  /** The matrix that applies to the shapes that follow. */
  void setMatrix(PMatrix2D m) {
    matrixHash = mix(m.m00, m.m01, m.m10, m.m11) * 31 + mix(m.m02, m.m12, 0, 0);
  }

  void addShape(float a, float b, float c, float d, int color) {
    add((mix(a, b, c, d) * 31 + color) * 31 + matrixHash);
  }

  /** Two of its pixels tell most pictures apart, at next to no cost. */
  void addPicture(PImage picture) {
    int[] pixels = picture.pixels;
    boolean none = pixels == null || pixels.length == 0 || picture instanceof PGraphics;
    add(none ? 0 : pixels[pixels.length / 3] * 31 + pixels[pixels.length * 5 / 9]);
  }

  void addText(char[] letters, int start, int stop) {
    long result = hash;
    for (int i = start; i < stop; i++) {
      result = next(result, letters[i]);
    }
    hash = result;
  }

  void add(int value) {
    hash = next(hash, value);
  }

  /** Appends the hash so far, as two letters or digits. */
  void appendTo(StringBuilder digests) {
    int folded = (int) ((hash ^ hash >>> 32) & Integer.MAX_VALUE);
    digests.append(Character.forDigit(folded / RADIX % RADIX, RADIX));
    digests.append(Character.forDigit(folded % RADIX, RADIX));
  }

  private static long next(long hash, int value) {
    return (hash ^ hash >>> 29) * PRIME + value;
  }

  /** No weight is a neat multiple of another, so changes to two of the numbers do not cancel. */
  private static int mix(float a, float b, float c, float d) {
    return Float.floatToRawIntBits(a + b * 1.618034f + c * 2.718282f + d * 0.577216f);
  }
}
