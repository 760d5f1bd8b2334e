package arcade.workbench.checks;

import arcade.workbench.session.PlayData;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A check's temporary folders. They are in its script's memory, so a game is given copies. */
final class TempFiles {
  private static final String ROOT = "/tmp";

  private static int folders;

  /** It is set with the first folder, so that tests which have none are linked with no files. */
  private static Supplier<JSObject> gatherer;

  private TempFiles() {}

  static Path newFolder() {
    gatherer = TempFiles::gatherAll;
    try {
      return Files.createDirectories(Path.of(ROOT, "junit-check-" + ++folders));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A Map of their files' bytes, by path. */
  static JSObject all() {
    return gatherer == null ? PlayData.noFiles() : gatherer.get();
  }

  private static JSObject gatherAll() {
    JSObject files = PlayData.noFiles();
    try {
      gather(new File(ROOT), files);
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
