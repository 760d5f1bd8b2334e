package arcade.track.output;

import arcade.track.TrackException;
import arcade.track.files.TempFolder;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOPredicate;

/** An {@link Output} of many files, none of which appears until all have been written. */
public final class OutputFolder implements AutoCloseable {
  private final IOPredicate<Path> mayReplace;

  /** The folder, or else the nearest one above it that exists. */
  private final Path base;

  private final Path within;
  private final TempFolder draft;

  OutputFolder(Path named, IOPredicate<Path> mayReplace) throws IOException {
    this.mayReplace = mayReplace;
    Path target = Output.resolveLinks(named);
    Path existing = target;
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    if (!Files.isDirectory(existing)) {
      throw new TrackException(existing + " is not a folder. Choose another name.");
    }
    base = existing;
    within = base.relativize(target);
    try {
      draft = TempFolder.in(base);
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(named.toString());
    }
  }

  /** Where to write the file with a name such as game/Alien.java. */
  public Path draft(String name) throws IOException {
    return draft.place(within.resolve(name).toString());
  }

  /** Moves the drafts into the folder, which is made if need be. Other files in it stay. */
  public void commit() throws IOException {
    List<Path> drafts;
    try (Stream<Path> entries = Files.list(draft.folder())) {
      drafts = entries.toList();
    }
    for (Path entry : drafts) {
      Path place = base.resolve(entry.getFileName());
      if (Files.exists(place) && !(Files.isRegularFile(place) && mayReplace.test(place))) {
        throw new TrackException(place + " would be lost. Move it away, or choose another folder.");
      }
    }
    TempFolder.unlessExiting(
        () -> {
          for (Path entry : drafts) {
            Files.move(entry, base.resolve(entry.getFileName()), StandardCopyOption.ATOMIC_MOVE);
          }
          return drafts;
        });
  }

  @Override
  public void close() {
    draft.close();
  }
}
