package arcade.track.files;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOSupplier;

/** A temporary folder that is deleted when it is closed or the process ends, even by Ctrl+C. */
public final class TempFolder implements AutoCloseable {
  private static final Set<Path> OPEN = new HashSet<>();
  private static boolean ending;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(TempFolder::end));
  }

  private final Path folder;

  /** One in the system's temporary folder. */
  public TempFolder() throws IOException {
    this(TempFolder::makeTemporary);
  }

  private TempFolder(IOSupplier<Path> maker) throws IOException {
    folder =
        unlessExiting(
            () -> {
              Path made = maker.get();
              OPEN.add(made);
              return made;
            });
  }

  /** A hidden one in this folder, from where a file can be moved without being copied. */
  public static TempFolder in(Path parent) throws IOException {
    return new TempFolder(() -> Files.createDirectory(hiddenIn(parent)));
  }

  public Path folder() {
    return folder;
  }

  /** The place for a file with a name such as game/Alien.java, whose folders now exist. */
  public Path place(String name) throws IOException {
    Path file = folder.resolve(name);
    unlessExiting(() -> Files.createDirectories(file.getParent()));
    return file;
  }

  @Override
  public void close() {
    delete(folder);
    synchronized (OPEN) {
      OPEN.remove(folder);
    }
  }

  /** A name that is not in use. Java's own temporary files could be read by their owner alone. */
  public static Path hiddenIn(Path parent) {
    return parent.resolve(".arcade-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
  }

  /** Does all of a short piece of work before the process can end, or else none of it. */
  public static <T> T unlessExiting(IOSupplier<T> work) throws IOException {
    synchronized (OPEN) {
      if (ending) {
        throw new InterruptedIOException("Stopped.");
      }
      return work.get();
    }
  }

  private static Path makeTemporary() throws IOException {
    try {
      return Files.createTempDirectory("java-arcade").toAbsolutePath();
    } catch (IOException e) {
      throw new IOException(
          "The temporary folder %s is full, missing or read-only."
              .formatted(System.getProperty("java.io.tmpdir")),
          e);
    }
  }

  private static void end() {
    List<Path> left;
    synchronized (OPEN) {
      ending = true;
      left = List.copyOf(OPEN);
    }
    left.forEach(TempFolder::delete);
  }

  /** Other threads run on while the process ends, and may add or remove a file meanwhile. */
  private static void delete(Path folder) {
    for (int tries = 0; tries < 5 && Files.exists(folder); tries++) {
      FileUtils.deleteQuietly(folder.toFile());
    }
  }
}
