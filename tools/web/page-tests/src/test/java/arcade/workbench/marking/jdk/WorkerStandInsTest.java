package arcade.workbench.marking.jdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the stand-ins that are plain Java to the JDK's classes. */
class WorkerStandInsTest {
  private final Random random = new Random(1);

  @Test
  void digestIsTheJdksAtEveryLength() throws NoSuchAlgorithmException {
    for (int length = 0; length < 200; length++) {
      byte[] bytes = new byte[length];
      random.nextBytes(bytes);
      Sha256Digest digest = Sha256Digest.getInstance("SHA-256");
      digest.update(bytes);
      assertArrayEquals(MessageDigest.getInstance("SHA-256").digest(bytes), digest.digest());
    }
  }

  @Test
  void strayBytesSpoilJustWhatTheyDoOnAJvm() throws CharacterCodingException {
    byte[] edges = HexFormat.of().parseHex("22417f808f909fa0bfc0c2dfe0e1edeff0f1f4f5ff");
    CharsetDecoder decoder = new Utf8Decoder(UTF_8).onMalformedInput(CodingErrorAction.REPLACE);
    for (int i = 0; i < 50_000; i++) {
      byte[] bytes = new byte[random.nextInt(7)];
      for (int at = 0; at < bytes.length; at++) {
        bytes[at] = edges[random.nextInt(edges.length)];
      }
      assertEquals(
          new String(bytes, UTF_8),
          decoder.decode(ByteBuffer.wrap(bytes)).toString(),
          () -> HexFormat.of().formatHex(bytes));
    }
  }
}
