package arcade.checks.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.checks.MachineFailureException;
import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.checks.worker.WorkerMessage.Status;
import arcade.runner.Permissions;
import arcade.track.files.Jars;
import arcade.track.files.TempFolder;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * Starts a worker and reads its verdicts. It keeps limits of its own, in case a game defeats the
 * worker's.
 */
public final class WorkerProcess implements AutoCloseable {
  private static final int MOST_OUTPUT = 1_000_000;
  private static final int POLL_EVERY_MILLIS = 200;
  private static final int MOST_FROZEN_POLLS = 3_000;

  /** Java and the checks write temporary files, and fail in odd ways if they cannot. */
  private static final int LEAST_ROOM = 500_000;

  /** An exit code above this means a signal, such as from a computer that is out of memory. */
  private static final int SIGNALLED = 128;

  private final Process process;
  private final BlockingQueue<WorkerMessage> messages = new LinkedBlockingQueue<>();
  private final Set<ProcessHandle> children = new HashSet<>();

  /** Checks run in a scratch folder, which takes whatever files the game saves. */
  private WorkerProcess(WorkerJob job, int heapMegabytes, Path scratch) throws IOException {
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heapMegabytes + "m",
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
            .directory(
                job.ownTests() == null ? scratch.toFile() : new File(job.ownTests().folder()))
            .redirectErrorStream(true)
            .start();
    Thread listener = new Thread(() -> messages.add(readMessages(job)), "listener");
    listener.setDaemon(true);
    listener.start();
  }

  /** At least one verdict, and as many more as the worker gives before it ends. */
  public static List<Verdict> run(WorkerJob job, int heapMegabytes) throws IOException {
    List<Verdict> verdicts = new ArrayList<>();
    try (TempFolder scratch = new TempFolder();
        WorkerProcess worker = new WorkerProcess(job, heapMegabytes, requireRoom(scratch))) {
      WorkerMessage message;
      do {
        message = worker.next();
        if (message.status() == Status.MACHINE_FAILED) {
          throw new MachineFailureException(message.verdict().reason());
        }
        String png = job.screens() ? FailureScreenshot.read(scratch.folder(), verdicts.size()) : "";
        verdicts.add(new Verdict(message.verdict().cause(), message.verdict().reason(), png));
      } while (message.status() == Status.CONTINUING && verdicts.size() < job.tests().size());
      if (!verdicts.stream().allMatch(Verdict::done)) {
        requireRoom(scratch);
      }
      return verdicts;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("The checks were interrupted.");
    }
  }

  /** It writes a file, since a disk with room may still be over its user's quota. */
  private static Path requireRoom(TempFolder scratch) throws IOException {
    Path probe = scratch.place(Permissions.RESERVED_PREFIX + "-room");
    try {
      Files.delete(Files.write(probe, new byte[LEAST_ROOM]));
    } catch (IOException e) {
      throw new MachineFailureException(
          "The temporary folder %s is full. Make room in it."
              .formatted(scratch.folder().getParent()));
    }
    return scratch.folder();
  }

  /**
   * Waits for the message about the next check. The worker's own watchdog should always act first.
   */
  private WorkerMessage next() throws InterruptedException {
    Duration limit =
        Watchdog.usedBy(process.toHandle()).plus(Watchdog.LONGEST_CHECK.multipliedBy(2));
    Duration seen = Duration.ZERO;
    for (int frozenPolls = 0; frozenPolls < MOST_FROZEN_POLLS; frozenPolls++) {
      WorkerMessage message = messages.poll(POLL_EVERY_MILLIS, TimeUnit.MILLISECONDS);
      if (message != null) {
        return message;
      }
      // Once the worker has gone, nothing tells whose children these were.
      process.descendants().forEach(children::add);
      Duration used = Watchdog.usedBy(process.toHandle());
      if (used.compareTo(limit) > 0) {
        return WorkerMessage.stopped(
            Cause.STUCK,
            "The game ran out of time: one check took over 60 seconds of processor time.");
      }
      if (!used.equals(seen)) {
        seen = used;
        frozenPolls = 0;
      }
    }
    return WorkerMessage.machineFailed("The Java that runs them has stood still for ten minutes.");
  }

  @Override
  public void close() {
    process.descendants().forEach(children::add);
    process.toHandle().destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  /** Passes on the worker's messages until there are no more, and returns why not. */
  private WorkerMessage readMessages(WorkerJob job) {
    boolean ready = false;
    String otherOutput = "";
    try (BoundedInputStream bytes =
            BoundedInputStream.builder()
                .setInputStream(process.getInputStream())
                .setMaxCount(MOST_OUTPUT)
                .get();
        BufferedReader lines = new BufferedReader(new InputStreamReader(bytes, UTF_8))) {
      try (ObjectOutputStream toWorker = new ObjectOutputStream(process.getOutputStream())) {
        toWorker.writeObject(job);
      }
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Optional<WorkerMessage> message = WorkerMessage.parse(line, job.password());
        if (message.isEmpty()) {
          otherOutput = otherOutput.length() < 1000 ? otherOutput + " " + line : otherOutput;
        } else if (message.get().status() == Status.READY) {
          ready = true;
        } else {
          messages.add(message.get());
        }
      }
      return bytes.getCount() < MOST_OUTPUT
          ? explainExit(ready, otherOutput, process.onExit().join().exitValue())
          : WorkerMessage.stopped(Cause.TOO_MUCH_OUTPUT, "The game printed too much output.");
    } catch (IOException e) {
      return WorkerMessage.machineFailed("Java did not start: " + e.getMessage());
    }
  }

  private static WorkerMessage explainExit(boolean ready, String otherOutput, int exitCode) {
    if (ready && otherOutput.contains("Terminating due to java.lang.OutOfMemoryError")) {
      return WorkerMessage.outOfMemory();
    }
    if (!ready
        || exitCode > SIGNALLED && exitCode < 255
        || otherOutput.contains("insufficient memory")) {
      return WorkerMessage.machineFailed(
          "The Java that runs them ended with exit code " + exitCode + "." + otherOutput);
    }
    // A game can end it, but so can Windows' Task Manager, and the exit code does not tell which.
    return WorkerMessage.stopped(
        Cause.PROCESS_ENDED,
        "The game ended the program before the check was over. Does it call System.exit?");
  }
}
