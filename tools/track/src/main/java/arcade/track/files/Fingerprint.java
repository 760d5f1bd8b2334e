package arcade.track.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A digest of all that something is made from, to keep it under in a cache. */
public final class Fingerprint {
  private final MessageDigest digest;

  public Fingerprint() {
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256.", e);
    }
  }

  /** Adds some bytes after their length, so that no two lists of parts run together alike. */
  public Fingerprint addBytes(byte[] bytes) {
    digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
    digest.update(bytes);
    return this;
  }

  /** Adds each of these values, as its text. */
  public Fingerprint add(Object... values) {
    for (Object value : values) {
      addBytes(value.toString().getBytes(UTF_8));
    }
    return this;
  }

  /** Ends the digest, and returns it in hexadecimal digits. */
  public String finish() {
    return HexFormat.of().formatHex(digest.digest());
  }
}
