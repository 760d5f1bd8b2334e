package arcade.help.crashes;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileLogTest {
  private static final Path ASSETS = Path.of("../../assets");

  private final FileLog log = new FileLog();

  @Test
  void everyAssetReachesTheGameAsItIs() throws IOException {
    try (Stream<Path> files = Files.walk(ASSETS)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertPassed(file.getFileName().toString(), Files.readAllBytes(file));
      }
    }
  }

  @Test
  void pictureThatIsCutAnywhereBeforeItsEndIsWithheld() throws IOException {
    byte[] whole = Files.readAllBytes(ASSETS.resolve("shooter/alien.png"));
    for (int length = 4; length < whole.length - 4; length++) {
      assertWithheld("cat.png", Arrays.copyOf(whole, length), "is empty or cut short");
    }
    assertWithheld("cat.png", new byte[0], "is empty or cut short");
    assertPassed("cat.png", Arrays.copyOf(whole, whole.length + 100));
  }

  @ParameterizedTest
  @CsvSource({
    "1, 2, 44100, 16", "1, 1, 4000, 8", "1, 2, 48000, 24", "1, 1, 192000, 32",
    "3, 2, 44100, 32", "3, 1, 44100, 64", "6, 1, 8000, 8", "7, 1, 8000, 8"
  })
  void commonKindOfSoundIsWithheldOnlyIfItIsCut(int encoding, int channels, int rate, int bits) {
    byte[] whole = wav(encoding, channels, rate, bits);
    assertPassed("hit.wav", whole);
    for (int length = 12; length < whole.length; length++) {
      assertWithheld("hit.wav", Arrays.copyOf(whole, length), "is empty or cut short");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2, 1,  22050,  4, is damaged or compressed",
    "1, 1,  22050,  0, is damaged or compressed",
    "1, 1, 384000,  8, has 1 channel(s) at 384000 Hz",
    "1, 1,      0,  8, has 1 channel(s) at 0 Hz",
    "1, 0,  22050, 16, has 0 channel(s) at 22050 Hz",
    "1, 6,  48000,  8, has 6 channel(s) at 48000 Hz"
  })
  void soundThatNoDeviceIsSureToPlayIsWithheld(
      int encoding, int channels, int rate, int bits, String cause) {
    assertWithheld("hit.wav", wav(encoding, channels, rate, bits), cause);
  }

  @Test
  void extensibleSoundIsWithheldIfItWouldMakeJavaDivideByZero() {
    String hex =
        "524946463e00000057415645666d742028000000feff01002256000044ac0000%s1000"
            + "16001000040000000100000000001000800000aa00389b7164617461020000000040";
    assertPassed("hit.wav", HexFormat.of().parseHex(hex.formatted("0200")));
    assertWithheld("hit.wav", HexFormat.of().parseHex(hex.formatted("0000")), "is damaged");
  }

  @Test
  void fileOfAnotherKindIsExplainedOnlyIfTheGameStopsAtIt() {
    assertPassed("hit.wav", "ID3 and then an MP3".getBytes(US_ASCII));
    assertTrue(helpAfter("hit.wav").contains("another kind of file inside"));
    assertEquals("", helpAfter("maze.txt"));
  }

  @Test
  void spoiltHeaderIsPassedOrExplained() {
    Random random = new Random(1);
    for (int trial = 0; trial < 5000; trial++) {
      byte[] file = wav(1, 2, 44100, 16);
      file[random.nextInt(file.length)] = (byte) random.nextInt();
      file[random.nextInt(file.length)] = -1;
      assertEquals(log.note("hit.wav", file) == file, log.damage.isEmpty());
    }
  }

  private void assertPassed(String name, byte[] bytes) {
    assertSame(bytes, log.note(name, bytes), name);
  }

  private void assertWithheld(String name, byte[] bytes, String cause) {
    assertEquals(0, log.note(name, bytes).length);
    assertTrue(helpAfter(name).startsWith(name + " " + cause), helpAfter(name));
  }

  private String helpAfter(String name) {
    Throwable refusal = new UncheckedIOException(name + " cannot be read.", new IOException());
    return CrashExplainer.help(refusal, log, List::of);
  }

  private static byte[] wav(int encoding, int channels, int rate, int bits) {
    int frameBytes = channels * bits / 8;
    int length = 48;
    ByteBuffer file = ByteBuffer.allocate(44 + length).order(LITTLE_ENDIAN);
    file.put("RIFF".getBytes(US_ASCII)).putInt(36 + length);
    file.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16);
    file.putShort((short) encoding).putShort((short) channels).putInt(rate);
    file.putInt(rate * frameBytes).putShort((short) frameBytes).putShort((short) bits);
    return file.put("data".getBytes(US_ASCII)).putInt(length).array();
  }
}
