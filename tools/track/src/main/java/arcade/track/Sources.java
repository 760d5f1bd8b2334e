package arcade.track;

import arcade.track.files.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Finds and reads Java source files. */
public final class Sources {
  private Sources() {}

  /** The Java files in and below a folder, sorted. Hidden ones, left by editors, do not count. */
  public static List<Path> under(Path folder) {
    return Folders.files(folder).values().stream()
        .filter(file -> file.toString().endsWith(".java"))
        .toList();
  }

  /**
   * A file's text, whichever editor saved it. It is UTF-8 unless a byte-order mark says otherwise,
   * and a stray byte spoils only its own letter.
   */
  public static String read(Path file) {
    try {
      return textOf(Files.readAllBytes(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The same, for a stream, which it closes. */
  public static String read(InputStream stream) throws IOException {
    try (stream) {
      return textOf(stream.readAllBytes());
    }
  }

  /** The same, for a file that has been read already. */
  public static String textOf(byte[] file) throws IOException {
    BOMInputStream bytes =
        BOMInputStream.builder()
            .setByteArray(file)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    return new String(bytes.readAllBytes(), bytes.hasBOM() ? bytes.getBOMCharsetName() : "UTF-8");
  }
}
