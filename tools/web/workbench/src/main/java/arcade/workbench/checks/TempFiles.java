package arcade.workbench.checks;

import arcade.workbench.session.PlayData;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A check's temporary folders. They are in its script's memory, so a game is given copies. */
final class TempFiles {
  private static final File ROOT = new File("/tmp");

  private static int folders;

  private TempFiles() {}

  static Path newFolder() throws IOException {
    return Files.createDirectories(Path.of(ROOT.getPath(), "junit-" + ++folders));
  }

  /** A Map of their files' bytes, by path. */
  static JSObject all() {
    JSObject files = PlayData.noFiles();
    try {
      gather(ROOT, files);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  private static void gather(File place, JSObject files) throws IOException {
    if (place.isDirectory()) {
      for (File inner : place.listFiles()) {
        gather(inner, files);
      }
    } else if (place.exists()) {
      put(files, place.getPath(), Files.readAllBytes(Path.of(place.getPath())));
    }
  }

  @JSBody(
      params = {"files", "name", "bytes"},
      script = "files.set(name, bytes);")
  private static native void put(JSObject files, String name, byte[] bytes);
}
