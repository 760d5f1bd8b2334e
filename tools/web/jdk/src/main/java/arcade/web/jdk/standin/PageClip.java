package arcade.web.jdk.standin;

import arcade.web.runtime.ScriptHost;
import java.util.Arrays;
import org.teavm.jso.typedarrays.Int8Array;

/** A clip that the page plays. */
final class PageClip implements Clip {
  private ScriptHost.Sound sound;

  @Override
  public void open(AudioFormat format, byte[] samples, int offset, int length) {
    Int8Array bytes =
        Int8Array.copyFromJavaArray(Arrays.copyOfRange(samples, offset, offset + length));
    sound = ScriptHost.get().newSound(bytes, format.getChannels(), format.getSampleRate());
  }

  @Override
  public void open(AudioInputStream sound) {
    byte[] samples = sound.readAllBytes();
    open(sound.getFormat(), samples, 0, samples.length);
  }

  @Override
  public void close() {
    stop();
  }

  @Override
  public void start() {
    sound.play(false);
  }

  @Override
  public void loop(int count) {
    if (count > 0) {
      throw new UnsupportedOperationException("A page loops a clip for ever, or not at all.");
    }
    sound.play(count < 0);
  }

  @Override
  public void stop() {
    sound.stop();
  }

  @Override
  public void setFramePosition(int frame) {
    sound.seek(frame);
  }
}
