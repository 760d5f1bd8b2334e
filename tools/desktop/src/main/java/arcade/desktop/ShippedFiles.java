package arcade.desktop;

import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;

/** A game's assets as plain files, since a page lets File and Files read those by their names. */
final class ShippedFiles {
  private ShippedFiles() {}

  /** The file or folder of this relative name, or null. */
  static Path find(ClassLoader assets, Path name) {
    for (URL folder : assets instanceof URLClassLoader own ? own.getURLs() : new URL[0]) {
      try {
        Path file = Path.of(folder.toURI()).resolve(name);
        if (Files.exists(file)) {
          return file;
        }
      } catch (URISyntaxException e) {
        throw new IllegalStateException(e);
      }
    }
    return null;
  }
}
