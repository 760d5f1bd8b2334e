package arcade.web.jdk.standin;

/** The form of a sound's samples. */
public final class AudioFormat {
  private final float rate;
  private final int channels;

  /** The site's build turns every sound into signed 16-bit samples, low byte first. */
  public AudioFormat(float rate, int bits, int channels, boolean signed, boolean bigEndian) {
    if (bits != Short.SIZE || !signed || bigEndian) {
      throw new IllegalArgumentException("A page plays only signed little-endian 16-bit sound.");
    }
    this.rate = rate;
    this.channels = channels;
  }

  public float getSampleRate() {
    return rate;
  }

  public int getChannels() {
    return channels;
  }

  public int getFrameSize() {
    return channels * Short.BYTES;
  }
}
