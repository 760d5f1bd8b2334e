package arcade.track.files;

import java.nio.file.Path;
import java.util.stream.Stream;

/** Where the tools keep things for one user of this computer. */
public final class UserFolder {
  private UserFolder() {}

  /** The folder for one kind of thing. It may not exist yet. */
  public static Path of(String kind) {
    Path caches =
        Stream.of(System.getenv("XDG_CACHE_HOME"), System.getenv("LOCALAPPDATA"))
            .filter(name -> name != null && !name.isEmpty())
            .map(Path::of)
            .findFirst()
            .orElse(Path.of(System.getProperty("user.home"), ".cache"));
    return caches.resolve("java-arcade").resolve(kind);
  }
}
