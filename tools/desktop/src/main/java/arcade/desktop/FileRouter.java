package arcade.desktop;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import arcade.desktop.SavedFiles.Reach;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Decides whether a game's read or write goes to the disk or to a copy in the {@link FileOverlay}.
 * Every path is absolute. {@link GameFiles} does the locking.
 */
final class FileRouter {
  private final Path folder;
  private final SavedFiles saved;
  private final OriginalFiles originals;
  private final FileOverlay overlay;

  /** The actual path of each file that this game has saved, or has an overlay copy of. */
  private final Map<Path, Path> places = new HashMap<>();

  /** The overlay copies that it may still have open, with their sizes when it last caught up. */
  private final Map<Path, Long> diverted = new HashMap<>();

  private boolean catchingUp;
  private boolean repeating;

  FileRouter(Path folder, SavedFiles saved, OriginalFiles originals, FileOverlay overlay) {
    this.folder = folder;
    this.saved = saved;
    this.originals = originals;
    this.overlay = overlay;
  }

  void setCatchingUp(boolean now) {
    setMode(now, repeating);
  }

  void setRepeating(boolean now) {
    setMode(catchingUp, now);
  }

  void close() {
    setMode(true, true);
    overlay.close();
  }

  /** The path at which this game's version of a file is. */
  Path toRead(Path file) throws IOException {
    if (places.containsKey(file)) {
      return places.get(file);
    } else if (originals.contentOf(file) != null) {
      return copyToOverlay(file);
    }
    return overlay.hasFolder(file) && !Files.exists(file) ? overlay.of(file) : file;
  }

  Path toList(Path file) throws IOException {
    Set<Path> children = originals.paths();
    children.addAll(places.keySet());
    children.removeIf(it -> !file.equals(it.getParent()) || it.equals(places.get(it)));
    if (children.isEmpty() && toRead(file).equals(file)) {
      return file;
    }
    String[] names = file.toFile().list();
    for (String name : names == null ? new String[0] : names) {
      children.add(file.resolve(name));
    }
    for (Path child : children) {
      copyToOverlay(child);
    }
    return overlay.of(file);
  }

  Path toWrite(Path file) throws IOException {
    boolean picture = saved.reach == Reach.PICTURES && OriginalFiles.isPicture(file);
    // Processing would put a temporary file beside the folder.
    if (file.equals(folder) || !isLive() && (!picture || catchingUp)) {
      Path place = copyToOverlay(file);
      diverted.putIfAbsent(file, place.toFile().length());
      return place;
    }
    Path before = toRead(file);
    saved.keep(file);
    if (file.getParent() != null && Files.isDirectory(toRead(file.getParent()))) {
      Files.createDirectories(file.getParent());
    }
    if (!picture && !Files.exists(file) && Files.exists(before)) {
      Files.copy(before, file);
    }
    diverted.remove(file);
    places.put(file, file);
    return file;
  }

  /** Copies this game's version of a file to the overlay, unless that has been done. */
  private Path copyToOverlay(Path file) throws IOException {
    Path place = overlay.of(file);
    if (!place.equals(places.get(file))) {
      Optional<byte[]> original = places.containsKey(file) ? null : originals.contentOf(file);
      boolean exists = original == null ? Files.exists(file) : original.isPresent();
      if (exists || file.getParent() != null && Files.isDirectory(toRead(file.getParent()))) {
        Files.createDirectories(place.getParent());
      }
      if (exists && original != null) {
        Files.write(place, original.get());
      } else if (exists && Files.isDirectory(file)) {
        Files.createDirectories(place);
      } else if (exists && Files.isRegularFile(file)) {
        Files.copy(file, place, REPLACE_EXISTING);
      }
      places.put(file, place);
    }
    return place;
  }

  /**
   * A writer that was opened while catching up writes to an overlay copy. What it adds in live play
   * is real, so the copy is then saved to the disk.
   */
  private void setMode(boolean nowCatchingUp, boolean nowRepeating) {
    boolean wasLive = isLive();
    catchingUp = nowCatchingUp;
    repeating = nowRepeating;
    if (wasLive == isLive()) {
      return;
    }
    for (Map.Entry<Path, Long> entry : diverted.entrySet()) {
      Path file = entry.getKey();
      long size = places.get(file).toFile().length();
      if (entry.setValue(size) < size && wasLive && Files.isRegularFile(places.get(file))) {
        try {
          saved.keep(file);
          Files.createDirectories(file.getParent());
          Files.write(file, Files.readAllBytes(places.get(file)));
        } catch (IOException e) {
          System.err.println("The game cannot save " + file + ": " + e);
        }
      }
    }
  }

  private boolean isLive() {
    return saved.reach == Reach.EVERYTHING && !catchingUp && !repeating;
  }
}
