package arcade.marking.results;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A teacher's file that should be a marks file or a gradebook.
 *
 * @param name what a message calls it
 * @param bytes only its start, if it is too large
 */
public record SheetFile(String name, byte[] bytes, boolean isFolder) {
  private static final int LARGEST = 20_000_000;

  /** It closes the stream. */
  public static SheetFile read(String name, InputStream bytes) throws IOException {
    try (bytes) {
      return new SheetFile(name, bytes.readNBytes(LARGEST + 1), false);
    }
  }

  public static SheetFile at(Path file) throws IOException {
    return Files.isDirectory(file)
        ? new SheetFile(file.toString(), new byte[0], true)
        : read(file.toString(), Files.newInputStream(file));
  }

  boolean isTooLarge() {
    return bytes.length > LARGEST;
  }

  @Override
  public String toString() {
    return name;
  }
}
