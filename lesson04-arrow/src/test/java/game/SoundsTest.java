package game;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import game.Window.BadFileException;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.LineUnavailableException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import processing.core.PApplet;

/** The Sounds helper, on a fake device. */
class SoundsTest {
  private static final int PCM = 1;
  private static final int ADPCM = 2;
  private static final byte[] BEEP = wav(PCM, 1, 22050, 16, "0040004000400040");

  private final FakeDevice.Log device = new FakeDevice.Log();
  private final Map<String, byte[]> files = new HashMap<>(Map.of("a.wav", BEEP));
  private final Sounds sounds =
      new Sounds(
          new PApplet() {
            @Override
            public InputStream createInput(String file) {
              return files.containsKey(file) ? new ByteArrayInputStream(files.get(file)) : null;
            }
          });

  @BeforeEach
  void plugInTheDevice() {
    System.setProperty("javax.sound.sampled.Clip", FakeDevice.class.getName());
    FakeDevice.log = device;
  }

  @Test
  void playOpensAClipOnceAndStartsItFromTheBeginningEachTime() {
    sounds.play("a");
    assertHears("open", "stop", "setFramePosition 0", "start");
    sounds.play("a");
    assertHears("stop", "setFramePosition 0", "start");
  }

  @Test
  void loopStartsOnceAndStopsOnce() {
    sounds.loop("a", true);
    assertHears("open", "loop -1");
    sounds.loop("a", true);
    assertHears();
    sounds.loop("a", false);
    assertHears("stop");
    sounds.loop("a", false);
    assertHears();
  }

  @Test
  void muteStopsWhatPlaysAndStartsNothing() {
    sounds.loop("a", true);
    assertHears("open", "loop -1");
    sounds.toggleMute();
    assertTrue(sounds.isMuted());
    assertHears("stop");
    sounds.play("a");
    sounds.loop("a", true);
    assertHears();
  }

  @Test
  void loopComesBackWhenMuteEnds() {
    sounds.loop("a", true);
    sounds.toggleMute();
    sounds.toggleMute();
    assertFalse(sounds.isMuted());
    sounds.loop("a", true);
    assertHears("open", "loop -1", "stop", "stop", "loop -1");
  }

  @Test
  void withNoDeviceItIsSilent() {
    device.refusal = new IllegalArgumentException("No line matching Clip is supported.");
    sounds.play("a");
    sounds.loop("a", true);
    sounds.toggleMute();
    assertHears();
  }

  @Test
  void withABusyDeviceItIsSilent() {
    device.refusal = new LineUnavailableException();
    sounds.play("a");
    assertHears();
  }

  /** Each sample is at half of full height, which is 16384 in 16 bits. */
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "16-bit stereo, 1, 2, 44100, 16, 00400040",
    "8-bit,         1, 1,  4000,  8, C0C0",
    "24-bit stereo, 1, 2, 48000, 24, 000040000040",
    "32-bit,        1, 1, 192000, 32, 0000004000000040",
    "float stereo,  3, 2, 44100, 32, 0000003F0000003F",
    "double,        3, 1, 44100, 64, 000000000000E03F000000000000E03F",
    "mu-law,        7, 1,  8000,  8, 8F8F"
  })
  void everyCommonKindOfWavReachesTheDeviceIn16Bits(
      String kind, int encoding, int channels, int rate, int bits, String samples) {
    files.put("a.wav", wav(encoding, channels, rate, bits, samples));
    sounds.load("a");
    assertHears("open");
    assertTrue(new AudioFormat(rate, 16, channels, true, false).matches(device.format));
    assertEquals(4, device.samples.length);
    assertEquals(16384, ByteBuffer.wrap(device.samples).order(LITTLE_ENDIAN).getShort(2), 400);
  }

  @Test
  void missingFileIsNamed() {
    assertRefused(null, "is missing");
  }

  @Test
  void fileThatJavaCannotReadIsNamed() {
    assertRefused(new byte[0], "cannot be read");
    assertRefused(Arrays.copyOf(BEEP, 30), "cannot be read");
    assertRefused("ID3 and then an MP3".getBytes(US_ASCII), "cannot be read");
    assertRefused(wav(ADPCM, 1, 22050, 4, "0000"), "cannot be read");
  }

  private void assertRefused(byte[] bytes, String fault) {
    String name = "bad" + files.size();
    files.put(bytes == null ? "other.wav" : name + ".wav", bytes);
    String message = assertThrows(BadFileException.class, () -> sounds.load(name)).getMessage();
    assertTrue(message.startsWith("The sound " + name + ".wav " + fault), message);
  }

  /** Checks all that the device has heard since the last time. */
  private void assertHears(String... calls) {
    assertEquals(List.of(calls), device.calls);
    device.calls.clear();
  }

  private static byte[] wav(int encoding, int channels, int rate, int bits, String hexSamples) {
    byte[] samples = HexFormat.of().parseHex(hexSamples);
    int frameSize = channels * bits / 8;
    ByteBuffer file = ByteBuffer.allocate(44 + samples.length).order(LITTLE_ENDIAN);
    file.put("RIFF".getBytes(US_ASCII)).putInt(36 + samples.length);
    file.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16);
    file.putShort((short) encoding).putShort((short) channels).putInt(rate);
    file.putInt(rate * frameSize).putShort((short) frameSize).putShort((short) bits);
    return file.put("data".getBytes(US_ASCII)).putInt(samples.length).put(samples).array();
  }
}
