package arcade.track.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.stream.Stream;

/** Jars of compiled classes, kept outside the track so that the track can be read-only. */
public final class ClassCache {
  private static final Duration KEPT_FOR = Duration.ofDays(14);

  /** Writes a new jar. */
  public interface JarWriter {
    void write(Path jar) throws IOException;
  }

  private final Path folder;

  public ClassCache(Path folder) {
    this.folder = folder;
  }

  /** The cache in the user's own cache folder. */
  public static ClassCache forThisUser() {
    return new ClassCache(UserFolder.of("classes"));
  }

  /** The jar with this key, written now if it is not there. No reader sees half a jar. */
  public Path jar(String key, JarWriter writer) throws IOException {
    Path jar = folder.resolve(key + ".jar");
    if (jar.toFile().setLastModified(System.currentTimeMillis()) || Files.exists(jar)) {
      return jar;
    }
    Path draft;
    try {
      draft = Files.createTempFile(Files.createDirectories(folder), "draft", ".jar");
    } catch (IOException cannotWriteHere) {
      Path once = Files.createTempFile("java-arcade", ".jar");
      once.toFile().deleteOnExit();
      writer.write(once);
      return once;
    }
    try {
      writer.write(draft);
      Files.move(draft, jar, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      // Windows refuses the move when another process has just made and opened the same jar.
      if (!Files.exists(jar)) {
        throw e;
      }
    } finally {
      Files.deleteIfExists(draft);
    }
    forgetUnused();
    return jar;
  }

  private void forgetUnused() throws IOException {
    long oldest = System.currentTimeMillis() - KEPT_FOR.toMillis();
    try (Stream<Path> jars = Files.list(folder)) {
      jars.map(Path::toFile).filter(jar -> jar.lastModified() < oldest).forEach(File::delete);
    }
  }
}
