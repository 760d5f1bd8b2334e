package arcade.checks.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.check.Play;
import arcade.checks.FailureLogs;
import arcade.checks.OutputTail;
import arcade.desktop.DesktopHost;
import arcade.replay.RecordingFile;
import arcade.runner.Recording;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Inside a worker, takes what a game prints, and writes the {@link FailureLogs}. */
final class FailureLogWriter extends OutputStream {
  private final FailureLogs logs;

  /** Copies of the files that plays were given, since JUnit deletes a test's own at its end. */
  private final Map<String, String> copies = new HashMap<>();

  private OutputTail printed = new OutputTail();
  private Path folder;
  private boolean written;

  FailureLogWriter(FailureLogs logs) {
    this.logs = logs;
  }

  synchronized void checkStarts(String className) throws IOException {
    folder = Files.createDirectories(logs.folderOf(className));
    printed = new OutputTail();
    written = false;
  }

  @Override
  public synchronized void write(int oneByte) {
    printed.add(oneByte);
  }

  /** Only a check's first failure is written. The play is null if it is not about one. */
  synchronized void checkFails(Play.Moment play) {
    if (folder == null || written) {
      return;
    }
    written = true;
    try {
      Files.write(folder.resolve(FailureLogs.PRINTED), printed.lines(), UTF_8);
      if (play != null && logs.withPlay()) {
        save(play);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  synchronized void playStarts(List<String> words) {
    printed.playStarts();
    try {
      for (String word : words) {
        if (logs.withPlay() && new File(word).isFile()) {
          Path file = Path.of(word);
          Path copy = Files.createTempDirectory(folder, "file").resolve(file.getFileName());
          copies.put(word, Files.copy(file, copy).toString());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void save(Play.Moment play) throws IOException {
    Recording seen = play.toWatch().orElse(null);
    if (seen != null) {
      List<Recording.Saved> found = DesktopHost.of(play.runner().game()).files.originalFiles();
      new RecordingFile(
              new Recording(seen.seed(), seen.setting(), seen.frames(), seen.events(), found))
          .write(folder.resolve(FailureLogs.PLAY));
      Files.write(
          folder.resolve(FailureLogs.WORDS),
          play.words().stream().map(word -> copies.getOrDefault(word, word)).toList());
    }
  }
}
