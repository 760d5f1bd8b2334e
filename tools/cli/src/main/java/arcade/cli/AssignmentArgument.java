package arcade.cli;

import arcade.exercises.Edition;
import arcade.exercises.assignment.Assignment;
import arcade.marking.handin.AssignmentOpener;
import arcade.marking.handin.DiskNode;
import arcade.track.Sources;
import arcade.track.TrackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;

/** Opens the assignment that a word names, or that a student's copy began as. */
final class AssignmentArgument {
  private AssignmentArgument() {}

  /** Empty if the word names anything else. */
  static Optional<Assignment> named(String word) throws IOException {
    Optional<Path> path = existing(word);
    return path.isPresent() && AssignmentOpener.isOne(new DiskNode(path.get()))
        ? Optional.of(open(path.get()))
        : Optional.empty();
  }

  /** For a word that must otherwise be a lesson's: no file is that, so it has to be one. */
  static Optional<Assignment> inPlaceOfLesson(String word) throws IOException {
    Optional<Path> file = existing(word).filter(Files::isRegularFile);
    return file.isPresent() ? Optional.of(open(file.get())) : named(word);
  }

  /** The class's file that came along in a copy, or in a zip of one. */
  static Optional<Assignment> carriedBy(String word) throws IOException {
    Optional<Path> copy = existing(word);
    return copy.isEmpty()
        ? Optional.empty()
        : naming(
            copy.get().resolve(Assignment.PLACE_IN_COPY),
            () -> AssignmentOpener.carriedBy(new DiskNode(copy.get())));
  }

  /** Did the copy in this folder begin as one? Its code can delete only the second sign of that. */
  static boolean isCopyOfOne(Path folder) {
    return Files.exists(folder.resolve(Assignment.PLACE_IN_COPY)) || idIn(folder).isPresent();
  }

  /** That of the assignment which the copy in this folder names. */
  static Optional<String> idIn(Path folder) {
    return Optional.of(folder.resolve(Edition.FILE))
        .filter(Files::isRegularFile)
        .flatMap(file -> Assignment.idIn(Sources.read(file)));
  }

  private static Assignment open(Path path) throws IOException {
    return naming(path, () -> AssignmentOpener.open(new DiskNode(path)));
  }

  private static <T> T naming(Path path, IOSupplier<T> reader) throws IOException {
    try {
      return reader.get();
    } catch (TrackException e) {
      throw new TrackException(Terminal.plain(path + " cannot be used. " + e.getMessage()));
    }
  }

  /** A number is a lesson's, whatever file has that name. */
  private static Optional<Path> existing(String word) {
    try {
      return word.matches("[\\d.]*\\d|")
          ? Optional.empty()
          : Optional.of(Path.of(word)).filter(Files::exists);
    } catch (InvalidPathException notAPath) {
      return Optional.empty();
    }
  }
}
