package arcade.web.jdk.standin;

import java.io.ByteArrayInputStream;

/** A sound's samples. */
public final class AudioInputStream extends ByteArrayInputStream {
  private final AudioFormat format;
  private final int frames;

  AudioInputStream(AudioFormat format, byte[] file, int start, int length) {
    super(file, start, length);
    this.format = format;
    this.frames = length / format.getFrameSize();
  }

  public AudioFormat getFormat() {
    return format;
  }

  public long getFrameLength() {
    return frames;
  }
}
