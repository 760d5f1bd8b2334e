package arcade.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * A comment at the end of a picture's file, so that replay never overwrites a picture that it did
 * not make.
 */
final class PictureMarker {
  private static final String TEXT = "Java Arcade replay";

  static final PictureMarker PNG =
      new PictureMarker(chunk("tEXt", "Software\0" + TEXT), chunk("IEND", ""));
  static final PictureMarker GIF = new PictureMarker(comment(), new byte[] {0x3B});

  private final byte[] signedEnd;
  private final int plainEnd;

  /** It goes before the bytes that every file of the format ends with. */
  private PictureMarker(byte[] signature, byte[] end) {
    signedEnd = ByteBuffer.allocate(signature.length + end.length).put(signature).put(end).array();
    plainEnd = end.length;
  }

  void putOn(Path file) throws IOException {
    try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "rw")) {
      bytes.seek(bytes.length() - plainEnd);
      bytes.write(signedEnd);
    }
  }

  boolean isOn(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      bytes.skipNBytes(Files.size(file) - signedEnd.length);
      return Arrays.equals(signedEnd, bytes.readAllBytes());
    }
  }

  private static byte[] chunk(String type, String data) {
    byte[] body = (type + data).getBytes(US_ASCII);
    CRC32 sum = new CRC32();
    sum.update(body);
    return ByteBuffer.allocate(body.length + 2 * Integer.BYTES)
        .putInt(data.length())
        .put(body)
        .putInt((int) sum.getValue())
        .array();
  }

  private static byte[] comment() {
    return ByteBuffer.allocate(TEXT.length() + 4)
        .put(new byte[] {0x21, (byte) 0xFE, (byte) TEXT.length()})
        .put(TEXT.getBytes(US_ASCII))
        .array();
  }
}
