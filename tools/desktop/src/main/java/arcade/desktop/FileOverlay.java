package arcade.desktop;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A temporary folder with a stand-in for any path. It is made only if it is needed. */
final class FileOverlay {
  private final Runnable atExit;
  private Path folder;

  /** If the process ends first, this is run, unless it is null, and then the folder goes. */
  FileOverlay(Runnable atExit) {
    this.atExit = atExit;
  }

  /** Where the stand-in for an absolute path is, or would be. */
  Path of(Path file) throws IOException {
    if (folder == null) {
      folder = Files.createTempDirectory("java-arcade").toRealPath();
      Open.ALL.add(this);
    }
    // The first folder stands for the disk, of which Windows has several.
    String disk = file.getRoot().toString().replace('\\', '/').replace(':', ';').replace('/', '+');
    return folder.resolve(disk).resolve(file.getRoot().relativize(file));
  }

  /** What a stand-in stands for, since a game may keep its name. Any other path is itself. */
  Path behind(Path file) {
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
