package arcade.track.output;

import arcade.track.TrackException;
import arcade.track.files.TempFolder;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOPredicate;

/**
 * A file that a command writes: whole or not at all, and over nothing but an earlier one of its own
 * kind. Write the {@link #draft}, and then {@link #commit} it. {@link Outputs} makes them.
 */
public final class Output implements AutoCloseable {
  private static final int MOST_LINKS = 40;

  /**
   * A kind of output.
   *
   * @param name such as "a trace"
   * @param example a good name for one, such as game.trace
   * @param recognises an earlier one by what it holds, never by its name
   * @param keepsEarlier whether people write in them, so that an earlier one has to be kept
   */
  public record Kind(
      String name, String example, IOPredicate<Path> recognises, boolean keepsEarlier) {}

  private final Path named;
  private final Kind kind;
  private final Path target;
  private final Path draft;

  Output(Path named, Kind kind) throws IOException {
    this.named = named;
    this.kind = kind;
    if (Files.isDirectory(named)) {
      throw new TrackException(named + " is a folder. Name a file, such as " + kind.example + ".");
    }
    boolean isDevice =
        Files.exists(named) && !Files.isRegularFile(named)
            || named.toString().matches("/dev/(stdout|stderr|fd/\\d+)");
    target = isDevice ? named : resolveLinks(named);
    if (!Files.isDirectory(target.toAbsolutePath().getParent())) {
      throw new TrackException(
          "Cannot write %s: there is no folder %s. Make it first."
              .formatted(named, target.getParent()));
    }
    draft = isDevice ? named : TempFolder.hiddenIn(target.getParent());
    if (!isDevice) {
      refuseIfAnotherKind();
      checkFolderIsWritable();
    }
  }

  /** Where to write. A device or a pipe, such as /dev/stdout, is its own draft. */
  public Path draft() {
    return draft;
  }

  /** Puts the draft in the file's place, and returns where the earlier file was kept, if it was. */
  public Optional<Path> commit() throws IOException {
    if (draft.equals(target)) {
      return Optional.empty();
    }
    refuseIfAnotherKind();
    if (holdsSomething()
        && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
      Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
    }
    if (kind.keepsEarlier && holdsSomething()) {
      return Optional.of(TempFolder.unlessExiting(this::swap));
    }
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    return Optional.empty();
  }

  /** Throws away a draft that was not committed. */
  @Override
  public void close() throws IOException {
    if (!draft.equals(target)) {
      Files.deleteIfExists(draft);
    }
  }

  private Path swap() throws IOException {
    String name = target.getFileName().toString();
    String stem = FilenameUtils.removeExtension(name);
    Path kept;
    int number = 1;
    do {
      kept = target.resolveSibling(stem + "-earlier-" + number++ + name.substring(stem.length()));
    } while (Files.exists(kept, LinkOption.NOFOLLOW_LINKS));
    Files.move(target, kept);
    try {
      Files.move(draft, target);
    } catch (IOException e) {
      Files.move(kept, target);
      throw e;
    }
    return Files.isSymbolicLink(named) ? kept : named.resolveSibling(kept.getFileName());
  }

  private boolean holdsSomething() throws IOException {
    return Files.exists(target) && Files.size(target) > 0;
  }

  private void refuseIfAnotherKind() throws IOException {
    if (holdsSomething() && !kind.recognises.test(target)) {
      throw new TrackException(
          "%s would be lost: it is not %s. Choose another name, such as %s, or move it away."
              .formatted(named, kind.name, kind.example));
    }
    if (Files.exists(target)) {
      // A file that is read-only, or open in a spreadsheet, is refused here.
      Files.newOutputStream(named, StandardOpenOption.APPEND).close();
    }
  }

  private void checkFolderIsWritable() throws IOException {
    // This comes after every shutdown hook, so that one of those can still save a recording.
    draft.toFile().deleteOnExit();
    try {
      Files.delete(Files.createFile(draft));
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(named.toString());
    }
  }

  /** The file that a name leads to, which need not exist. */
  static Path resolveLinks(Path name) throws IOException {
    Path file = name.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(file); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemLoopException(name + " is a link that leads in a circle.");
      }
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
    if (Files.exists(file)) {
      return file.toRealPath();
    }
    Path parent = file.getParent();
    return parent == null ? file : resolveLinks(parent).resolve(file.getFileName()).normalize();
  }
}
