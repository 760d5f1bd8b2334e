package arcade.window;

import arcade.desktop.SavedFiles;
import arcade.track.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Notices when the contents of some files have changed. It polls, because no file events arrive
 * from a shared drive, or from Windows inside WSL.
 */
final class SourceWatch {
  /** What editors and systems leave beside a file. */
  private static final Pattern TEMPORARY_FILES =
      Pattern.compile(
          "(?i)[.#~].*|.*[~#]|4913|Thumbs\\.db|desktop\\.ini|.*___jb_\\w+___"
              + "|.*\\.(sw[a-px]|tmp|temp|bak|orig|part|crswap|kate-swp|class)");

  /** Some drives keep times only to two seconds, so a file saved lately may change unseen. */
  private static final long COARSEST_NANOS = 2_500_000_000L;

  private static final long LARGEST_READ = 5_000_000;

  private record Stamp(long size, Object time, Object key) {}

  private record FileState(Stamp stamp, long since, int contents) {}

  private final List<Path> places;
  private final Predicate<Path> ignored;
  private Map<Path, FileState> seen = new HashMap<>();

  /** Each place is a file or a folder. */
  SourceWatch(List<Path> places, Predicate<Path> ignored) {
    this.places = places;
    this.ignored = ignored;
    hasChanged();
  }

  /** Watches a game's sources, its assets and the files that its args name, but not its saves. */
  static SourceWatch of(Program program, List<String> args, SavedFiles saved) {
    List<Path> places = new ArrayList<>(program.lesson().assets());
    places.add(program.lesson().sourceFolder());
    places.add(program.lesson().folder().resolve("data"));
    args.stream().map(File::new).filter(File::isFile).forEach(it -> places.add(it.toPath()));
    return new SourceWatch(places, file -> saved.contains(file.toAbsolutePath().normalize()));
  }

  /** Has a file come, gone or changed since the last call? */
  boolean hasChanged() {
    Map<Path, FileState> before = seen;
    seen = new HashMap<>();
    places.forEach(place -> scan(place, before));
    return Stream.concat(before.keySet().stream(), seen.keySet().stream())
        .filter(file -> differ(before.get(file), seen.get(file)))
        .anyMatch(ignored.negate());
  }

  private static boolean differ(FileState before, FileState now) {
    return before == null || now == null || before.contents != now.contents;
  }

  private void scan(Path place, Map<Path, FileState> before) {
    try {
      Files.walkFileTree(
          place,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          Integer.MAX_VALUE,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes about) {
              return isTemporary(folder) && !folder.equals(place)
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes about) {
              if (about.isRegularFile() && (file.equals(place) || !isTemporary(file))) {
                seen.put(file, stateOf(file, about, before.get(file)));
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException gone) {
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException interrupted) {
      seen.putAll(before); // A drive that has dropped out may well be back for the next look.
    }
  }

  private static FileState stateOf(Path file, BasicFileAttributes about, FileState before) {
    Stamp stamp = new Stamp(about.size(), about.lastModifiedTime(), about.fileKey());
    long now = System.nanoTime();
    boolean same = before != null && before.stamp.equals(stamp);
    if (same && now - before.since > COARSEST_NANOS) {
      return before;
    }
    boolean old = System.currentTimeMillis() - about.lastModifiedTime().toMillis() > 60_000;
    long since = same ? before.since : before == null && old ? now - COARSEST_NANOS : now;
    try {
      boolean small = about.size() <= LARGEST_READ;
      return new FileState(
          stamp, since, small ? Arrays.hashCode(Files.readAllBytes(file)) : stamp.hashCode());
    } catch (IOException locked) {
      return new FileState(stamp, now, before == null ? 0 : before.contents);
    }
  }

  private static boolean isTemporary(Path path) {
    return TEMPORARY_FILES.matcher(String.valueOf(path.getFileName())).matches();
  }
}
