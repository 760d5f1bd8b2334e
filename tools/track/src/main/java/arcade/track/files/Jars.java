package arcade.track.files;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Finds the jars that this process runs from, and makes new ones. A folder may stand for a jar. */
public final class Jars {
  private Jars() {}

  /** The one that a class was loaded from. */
  public static Path holding(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** All that are on this process's class path. */
  public static List<Path> onClassPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> !entry.isEmpty())
        .map(entry -> Path.of(entry).toAbsolutePath())
        .toList();
  }

  /** The files in a jar or a folder whose names, such as game/Alien.class, match a pattern. */
  public static SortedMap<String, byte[]> read(Path place, String names) throws IOException {
    Predicate<String> wanted = Pattern.compile(names).asMatchPredicate();
    SortedMap<String, byte[]> files = new TreeMap<>();
    for (Map.Entry<String, Path> file : Folders.files(place).entrySet()) {
      if (wanted.test(file.getKey())) {
        files.put(file.getKey(), Files.readAllBytes(file.getValue()));
      }
    }
    if (Files.isRegularFile(place)) {
      try (ZipFile jar = new ZipFile(place.toFile())) {
        for (ZipEntry entry : Collections.list(jar.entries())) {
          if (!entry.isDirectory() && wanted.test(entry.getName())) {
            files.put(entry.getName(), jar.getInputStream(entry).readAllBytes());
          }
        }
      }
    }
    return files;
  }

  /** A zip of these files, at one of Deflater's levels. The same files give the same bytes. */
  public static byte[] zip(Map<String, byte[]> files, int level) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(level);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  /** A place for a class loader. */
  public static URL url(Path place) throws IOException {
    return url(place.toUri());
  }

  /** A class loader would take a ! for the end of a jar's name, and ignore a share's server. */
  static URL url(URI place) throws IOException {
    String plain = place.toString().replace("!", "%21");
    return URI.create(plain.replaceFirst("^file://(?!/)", "file:////")).toURL();
  }

  /** Opens a new jar in place of a file. It is written when it is closed. */
  public static FileSystem create(Path file) throws IOException {
    Files.delete(file); // The zip file system will not open an empty file.
    return FileSystems.newFileSystem(file, Map.of("create", "true"));
  }
}
