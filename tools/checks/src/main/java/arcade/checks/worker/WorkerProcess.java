package arcade.checks.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.checks.Verdict;
import arcade.checks.worker.WorkerMessage.Word;
import arcade.track.files.Jars;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * A {@link WorkerMain} seen from outside, under the limits that a game cannot talk its way past.
 */
public final class WorkerProcess implements AutoCloseable {
  private static final int MOST_OUTPUT = 1_000_000;
  private static final int LOOK_EVERY_MILLIS = 200;
  private static final int MOST_FROZEN_LOOKS = 3_000;

  /** An exit code above this tells of a signal, such as from a computer that is out of memory. */
  private static final int SIGNALLED = 128;

  private final Process process;
  private final BlockingQueue<WorkerMessage> answers = new LinkedBlockingQueue<>();
  private final Set<ProcessHandle> children = new HashSet<>();

  /** Starts a worker in a scratch folder, which takes whatever files the game saves. */
  public WorkerProcess(WorkerJob job, Path scratch) throws IOException {
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + scratch,
                "-Duser.home=" + System.getProperty("user.home"),
                "-cp",
                Jars.onClassPath().stream()
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator)),
                WorkerMain.class.getName())
            .directory(scratch.toFile())
            .redirectErrorStream(true)
            .start();
    Thread listener = new Thread(() -> answers.add(talk(job)), "listener");
    listener.setDaemon(true);
    listener.start();
  }

  /** Waits for the answer to the next check. The worker's own watchdog should always act first. */
  public WorkerMessage next() throws InterruptedException {
    Duration limit =
        Watchdog.usedBy(process.toHandle()).plus(Watchdog.LONGEST_CHECK.multipliedBy(2));
    Duration seen = Duration.ZERO;
    for (int frozenLooks = 0; frozenLooks < MOST_FROZEN_LOOKS; frozenLooks++) {
      WorkerMessage answer = answers.poll(LOOK_EVERY_MILLIS, TimeUnit.MILLISECONDS);
      if (answer != null) {
        return answer;
      }
      // Once the worker has gone, nothing tells whose children these were.
      process.descendants().forEach(children::add);
      Duration used = Watchdog.usedBy(process.toHandle());
      if (used.compareTo(limit) > 0) {
        return stops("The game ran out of time: one check took over 60 seconds of processor time.");
      }
      if (!used.equals(seen)) {
        seen = used;
        frozenLooks = 0;
      }
    }
    return fault("The Java that runs them has stood still for ten minutes.");
  }

  @Override
  public void close() {
    process.descendants().forEach(children::add);
    process.toHandle().destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  /** Passes on the worker's answers until there are no more, and returns why not. */
  private WorkerMessage talk(WorkerJob job) {
    boolean ready = false;
    String said = "";
    try (BoundedInputStream bytes =
            BoundedInputStream.builder()
                .setInputStream(process.getInputStream())
                .setMaxCount(MOST_OUTPUT)
                .get();
        BufferedReader lines = new BufferedReader(new InputStreamReader(bytes, UTF_8))) {
      job.write(process.getOutputStream());
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Optional<WorkerMessage> answer = WorkerMessage.in(line, job.password());
        if (answer.isEmpty()) {
          said = said.length() < 1000 ? said + " " + line : said;
        } else if (answer.get().word() == Word.READY) {
          ready = true;
        } else {
          answers.add(answer.get());
        }
      }
      return bytes.getCount() < MOST_OUTPUT
          ? ending(ready, said, process.onExit().join().exitValue())
          : stops("The game printed too much output.");
    } catch (IOException e) {
      return fault("Java did not start: " + e.getMessage());
    }
  }

  private static WorkerMessage ending(boolean ready, String said, int exitCode) {
    if (ready && said.contains("Terminating due to java.lang.OutOfMemoryError")) {
      return stops(WorkerMain.OUT_OF_MEMORY);
    }
    if (!ready || exitCode > SIGNALLED && exitCode < 255 || said.contains("insufficient memory")) {
      return fault("The Java that runs them ended with exit code " + exitCode + "." + said);
    }
    // A game can end it, but so can Windows' Task Manager, and the exit code does not tell which.
    String reason =
        "The game ended the program before the check was over. Does it call System.exit?";
    return new WorkerMessage(
        Word.STOPS,
        new Verdict(
            Verdict.Outcome.NOT_DONE, reason, "Java ended in the middle of the check.", ""));
  }

  private static WorkerMessage stops(String reason) {
    return new WorkerMessage(Word.STOPS, Verdict.notDone(reason));
  }

  private static WorkerMessage fault(String cause) {
    return new WorkerMessage(Word.FAULT, Verdict.notDone(cause));
  }
}
