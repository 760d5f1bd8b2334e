package arcade.web.jdk.standin;

import arcade.web.runtime.ScriptHost;
import java.util.Arrays;
import org.teavm.jso.typedarrays.Int8Array;

/** A clip that the page plays. */
final class PageClip implements Clip {
  private ScriptHost.Voice voice;

  @Override
  public void open(AudioFormat format, byte[] samples, int offset, int length) {
    Int8Array bytes =
        Int8Array.copyFromJavaArray(Arrays.copyOfRange(samples, offset, offset + length));
    voice = ScriptHost.get().voice(bytes, format.getChannels(), format.getSampleRate());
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
    voice.play(false);
  }

  @Override
  public void loop(int count) {
    if (count > 0) {
      throw new UnsupportedOperationException("A page loops a clip for ever, or not at all.");
    }
    voice.play(count < 0);
  }

  @Override
  public void stop() {
    voice.stop();
  }

  @Override
  public void setFramePosition(int frame) {
    voice.seek(frame);
  }
}
