package arcade.track.files;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Lists folders. A missing one is empty, and hidden files, left by editors, do not count. */
public final class Folders {
  private Folders() {}

  /** The entries whose names match a regular expression, sorted. */
  public static List<Path> list(Path folder, String names) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !isHidden(entry) && entry.getFileName().toString().matches(names))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Every file in and below a folder, under a name such as game/Alien.java. */
  public static SortedMap<String, Path> files(Path folder) {
    SortedMap<String, Path> found = new TreeMap<>();
    if (Files.isDirectory(folder)) {
      try (Stream<Path> entries = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
        entries
            .filter(file -> Files.isRegularFile(file) && !isHidden(file))
            .forEach(file -> found.put(nameWithin(folder, file), file));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return found;
  }

  /** A file's path from a folder above it, with forward slashes on every system. */
  public static String nameWithin(Path folder, Path file) {
    return folder.relativize(file).toString().replace(File.separatorChar, '/');
  }

  /** A file's path as a terminal or an editor can find it: from the current folder, if below. */
  public static String shortName(Path file) {
    Path here = Path.of("").toAbsolutePath();
    return (file.startsWith(here) ? here.relativize(file) : file).toString();
  }

  private static boolean isHidden(Path entry) {
    return entry.getFileName().toString().startsWith(".");
  }
}
