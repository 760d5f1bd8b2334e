package arcade.track;

import arcade.track.files.Fingerprint;
import arcade.track.files.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The copies that this user has made, or has said are theirs. The list is kept outside them, since
 * whoever hands in a folder can put anything into it.
 */
public final class OwnCopies {
  private OwnCopies() {}

  /** Returns false if the list cannot be written. */
  public static boolean add(Path folder) {
    try {
      Path entry = entryOf(folder);
      Files.createDirectories(entry.getParent());
      Files.writeString(entry, folder.toAbsolutePath() + "\n");
      return true;
    } catch (IOException cannotWriteHere) {
      return false;
    }
  }

  public static boolean contains(Path folder) throws IOException {
    return Files.exists(entryOf(folder));
  }

  /** Nobody edits mvnw, so its time tells a copy from another that is later put in its place. */
  private static Path entryOf(Path folder) throws IOException {
    long made = folder.resolve("mvnw").toFile().lastModified();
    return UserFolder.of("own").resolve(new Fingerprint().add(folder.toRealPath(), made).finish());
  }
}
