package arcade.desktop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The files that a play has saved to disk, as they were before, so that a rewind finds them so. */
public final class SavedFiles {
  /** Which of a game's saves reach the disk. None does while it catches up. */
  public enum Reach {
    /** A check. */
    NOTHING,

    /** A replay, whose game may be there to make pictures. */
    PICTURES,

    /** A player's game, in the frames that are played for the first time. */
    EVERYTHING
  }

  final Reach reach;

  /** Empty if there was no such file. */
  final Map<Path, Optional<byte[]>> originals = new ConcurrentHashMap<>();

  public SavedFiles(Reach reach) {
    this.reach = reach;
  }

  /** Has the game saved a file at this absolute path? */
  public boolean contains(Path file) {
    return originals.containsKey(file);
  }

  /** What each file held before the play first saved it, if there was such a file. */
  public Map<Path, byte[]> earlierContents() {
    Map<Path, byte[]> earlier = new TreeMap<>();
    originals.forEach((file, bytes) -> bytes.ifPresent(it -> earlier.put(file, it)));
    return earlier;
  }

  /** A new play begins, with the files as they are now. */
  public void forget() {
    originals.clear();
  }

  void keep(Path file) throws IOException {
    if (reach == Reach.EVERYTHING && !contains(file) && !Files.isDirectory(file)) {
      originals.put(
          file,
          Files.isRegularFile(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty());
    }
  }
}
