package arcade.desktop;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A temporary folder that can hold a copy of any path. It is made only if it is needed. */
final class FileOverlay {
  private final Runnable atExit;
  private Path folder;

  /**
   * If the process ends first, {@code atExit} runs, unless it is null, before the folder is
   * deleted.
   */
  FileOverlay(Runnable atExit) {
    this.atExit = atExit;
  }

  /** Where the copy of an absolute path is, or would be. */
  Path of(Path file) throws IOException {
    if (folder == null) {
      folder = Files.createTempDirectory("java-arcade").toRealPath();
      Open.ALL.add(this);
    }
    // The first folder stands for the disk, of which Windows has several.
    String disk = file.getRoot().toString().replace('\\', '/').replace(':', ';').replace('/', '+');
    return folder.resolve(disk).resolve(file.getRoot().relativize(file));
  }

  /**
   * The path that a copy stands for, since a game may keep a copy's name. Any other is unchanged.
   */
  Path originalOf(Path file) {
    int depth = folder == null ? 0 : folder.getNameCount();
    if (folder == null || !file.startsWith(folder) || file.getNameCount() == depth) {
      return file;
    }
    String disk = file.getName(depth).toString().replace('+', '/').replace(';', ':');
    Path real = Path.of(disk).resolve(folder.resolve(file.getName(depth)).relativize(file));
    return real.isAbsolute() ? real.normalize() : file;
  }

  boolean hasFolder(Path file) throws IOException {
    return folder != null && Files.isDirectory(of(file));
  }

  void close() {
    if (folder != null) {
      delete(folder.toFile());
      Open.ALL.remove(this);
    }
  }

  private void end() {
    if (atExit != null) {
      atExit.run();
    }
    close();
  }

  private static void delete(File file) {
    File[] children = file.listFiles();
    for (File child : children == null ? new File[0] : children) {
      delete(child);
    }
    file.delete();
  }

  /** A replay or a check may never close its game. */
  private static final class Open {
    static final Set<FileOverlay> ALL = ConcurrentHashMap.newKeySet();

    static {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> ALL.forEach(FileOverlay::end)));
    }
  }
}
