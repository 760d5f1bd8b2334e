package arcade.desktop;

import arcade.runner.Recording;
import arcade.runner.Recording.Saved;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The files as they were when a play began: those from its recording, and those to record. */
final class OriginalFiles {
  private static final Set<String> PICTURES =
      Set.of("png", "jpg", "jpeg", "gif", "tif", "tiff", "tga", "bmp");
  private static final Set<String> OTHER_MEDIA =
      Set.of("svg", "wav", "aif", "aiff", "au", "mp3", "ttf", "otf", "vlw");

  /** In a recording, it starts the name of a file in the current folder and not the game's. */
  private static final String HERE = "./";

  private final Path folder;
  private final SavedFiles saved;
  private final Map<Path, Optional<byte[]>> recorded = new HashMap<>();

  /** Each file that it has looked for, with its name in a recording. */
  private final Map<String, Path> requested = new LinkedHashMap<>();

  OriginalFiles(Path folder, SavedFiles saved) {
    this.folder = folder;
    this.saved = saved;
  }

  static boolean isPicture(Path file) {
    return PICTURES.contains(extensionOf(file));
  }

  /** Takes the files of a recording, with a way to resolve a name in the current folder. */
  void restore(List<Saved> files, UnaryOperator<Path> absolute) {
    for (Saved file : files) {
      try {
        Path name = Path.of(file.name());
        Path place = file.name().startsWith(HERE) ? absolute.apply(name) : folder.resolve(name);
        recorded.putIfAbsent(place.normalize(), Optional.ofNullable(file.bytes()));
      } catch (InvalidPathException ofAnotherSystem) {
        continue; // The game cannot ask for it here.
      }
    }
  }

  /** The game has looked for a file. A recording holds no pictures, sounds or fonts. */
  void noteRequested(Path named, Path file) {
    if (!isPicture(file) && !OTHER_MEDIA.contains(extensionOf(file))) {
      requested.putIfAbsent(nameOf(named, file), file);
    }
  }

  /** The files that the game has looked for, as many as fit in a recording. */
  List<Saved> forRecording() {
    List<Saved> files = new ArrayList<>();
    long room = Recording.MOST_SAVED_BYTES;
    for (Map.Entry<String, Path> file : requested.entrySet()) {
      Optional<byte[]> bytes = contentOf(file.getValue());
      bytes = bytes == null ? readIfSmall(file.getValue()) : bytes;
      Saved held = bytes == null ? null : new Saved(file.getKey(), bytes.orElse(null));
      if (held != null && held.size() <= room) {
        room -= held.size();
        files.add(held);
      }
    }
    return files;
  }

  /** The files for which {@link #contentOf} is not null, in a new set. */
  Set<Path> paths() {
    Set<Path> paths = new HashSet<>(recorded.keySet());
    paths.addAll(saved.originals.keySet());
    return paths;
  }

  /** Null if the file is still as it was when the play began, and empty if there was none. */
  Optional<byte[]> contentOf(Path file) {
    return recorded.getOrDefault(file, saved.originals.get(file));
  }

  private String nameOf(Path named, Path file) {
    String name = file.toString();
    if (!named.isAbsolute()) {
      name = HERE.concat(named.normalize().toString());
    } else if (file.startsWith(folder)) {
      name = folder.relativize(file).toString();
    }
    return name.replace(File.separatorChar, '/');
  }

  /** Null for what a recording cannot hold, and empty if there is no such file. */
  private static Optional<byte[]> readIfSmall(Path file) {
    try {
      if (!Files.exists(file)) {
        return Optional.empty();
      }
      boolean small = Files.isRegularFile(file) && Files.size(file) <= Recording.MOST_SAVED_BYTES;
      return small ? Optional.of(Files.readAllBytes(file)) : null;
    } catch (IOException unreadable) {
      return null;
    }
  }

  private static String extensionOf(Path file) {
    String name = file.toString();
    return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }
}
