package arcade.checks;

import arcade.checks.CheckSuite.Check;
import arcade.replay.RecordingFile;
import arcade.runner.Recording;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A folder in which a worker leaves what helps to debug each check that fails.
 *
 * @param withPlay whether the play that failed is wanted, as well as what the game printed
 */
public record FailureLogs(String folder, boolean withPlay) implements Serializable {
  public static final String PRINTED = "printed.txt";
  public static final String PLAY = "play.keys";
  public static final String WORDS = "words.txt";

  /** A check's play, up to the frame that failed. Its words name files in this folder. */
  public record FailedPlay(Recording recording, List<String> words) {}

  /** The last lines that the game printed before a check failed, fit for a terminal. */
  public List<String> printedIn(Check check) throws IOException {
    Path file = folderOf(check.className()).resolve(PRINTED);
    return Files.exists(file) ? Files.readAllLines(file) : List.of();
  }

  /** There is none if the check failed before its game had played a frame. */
  public Optional<FailedPlay> playOf(Check check) throws IOException {
    Path ofCheck = folderOf(check.className());
    if (!Files.exists(ofCheck.resolve(PLAY))) {
      return Optional.empty();
    }
    Recording recording = RecordingFile.read(ofCheck.resolve(PLAY)).recording();
    return Optional.of(new FailedPlay(recording, Files.readAllLines(ofCheck.resolve(WORDS))));
  }

  public Path folderOf(String className) {
    return Path.of(folder, className);
  }
}
