package arcade.web.jdk.standin;

import java.io.IOException;
import java.io.InputStream;

/** Reads WAV files as the site's build writes them: a plain header, and then 16-bit samples. */
public final class AudioSystem {
  private static final int CHANNELS_AT = 22;
  private static final int RATE_AT = 24;
  private static final int LENGTH_AT = 40;
  private static final int SAMPLES_AT = 44;

  private AudioSystem() {}

  public static AudioInputStream getAudioInputStream(InputStream in)
      throws IOException, UnsupportedAudioFileException {
    byte[] file = in.readAllBytes();
    if (file.length < SAMPLES_AT || number(file, LENGTH_AT, 4) != file.length - SAMPLES_AT) {
      throw new UnsupportedAudioFileException();
    }
    int channels = number(file, CHANNELS_AT, 2);
    AudioFormat format = new AudioFormat(number(file, RATE_AT, 4), 16, channels, true, false);
    return new AudioInputStream(format, file, SAMPLES_AT, file.length - SAMPLES_AT);
  }

  public static AudioInputStream getAudioInputStream(AudioFormat wanted, AudioInputStream sound) {
    AudioFormat format = sound.getFormat();
    if (wanted.getSampleRate() != format.getSampleRate()
        || wanted.getChannels() != format.getChannels()) {
      throw new IllegalArgumentException("A page cannot change a sound's rate or channels.");
    }
    return sound;
  }

  public static Clip getClip() {
    return new PageClip();
  }

  private static int number(byte[] file, int place, int bytes) {
    return bytes == 0 ? 0 : file[place] & 0xff | number(file, place + 1, bytes - 1) << 8;
  }
}
