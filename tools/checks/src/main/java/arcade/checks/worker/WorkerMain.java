package arcade.checks.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.check.Expect;
import arcade.check.Play;
import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.checks.worker.WorkerJob.Confined;
import arcade.checks.worker.WorkerMessage.Status;
import arcade.desktop.CheckLoader;
import arcade.desktop.Confinement;
import arcade.desktop.DesktopCode;
import arcade.desktop.DesktopHost;
import arcade.desktop.DesktopPlatform;
import arcade.replay.ProgramLoader;
import arcade.track.files.Jars;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.apache.commons.io.output.TeeOutputStream;

/**
 * The process in which one game is checked. It answers with a line for each check, in order. If it
 * ends early, the CheckRunner starts another for the checks that are left.
 */
final class WorkerMain {
  private final PrintStream toParent =
      new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
  private final WorkerJob job;
  private final Watchdog watchdog = new Watchdog(this::stop);
  private final SharedResourceLimits limits = new SharedResourceLimits(this::stop);
  private int testIndex;

  /** Null if nothing is confined. */
  private Confinement confinement;

  private DesktopCode confinedCode;

  /** Null unless logs are wanted. */
  private FailureLogWriter logWriter;

  /** Null unless the tests are a student's own. */
  private TestLogWriter testLog;

  private WorkerMain(WorkerJob job) {
    this.job = job;
  }

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    WorkerMain worker = new WorkerMain((WorkerJob) new ObjectInputStream(System.in).readObject());
    DesktopHost.usePagesLocale(); // A check may call the game's classes without playing it.
    System.setIn(InputStream.nullInputStream());
    Runtime.getRuntime().addShutdownHook(new Thread(WorkerMain::endChildren));
    try {
      worker.work();
    } catch (OutOfMemoryError e) {
      worker.end(WorkerMessage.outOfMemory());
    } catch (IOException | RuntimeException | Error e) {
      worker.end(WorkerMessage.machineFailed(e.toString()));
    }
    halt();
  }

  private void work() throws IOException {
    ImageIO.setUseCache(false); // Or a full disk would look like a damaged picture.
    System.setProperty(DesktopPlatform.CLASSES, job.game().get(0));
    if (job.confined() != Confined.NOTHING) {
      List<Path> assets = job.game().stream().skip(1).map(Path::of).toList();
      confinement = new Confinement(Path.of(""), assets);
    }
    logWriter = job.logs() == null ? null : new FailureLogWriter(job.logs());
    testLog =
        job.ownTests() == null ? null : new TestLogWriter(job.ownTests(), watchdog::noteProgress);
    OutputStream log = testLog == null ? logWriter : testLog;
    OutputStream printed =
        log == null ? watchdog.output() : new TeeOutputStream(log, watchdog.output());
    PrintStream sink = new PrintStream(printed, false, UTF_8);
    System.setOut(sink);
    System.setErr(sink);
    Play.tellOfStarts(this::playStarts);
    watchdog.start();
    if (testLog != null) {
      runOwnTests();
      return;
    }
    limits.start();
    JunitRunner junit = new JunitRunner(watchdog::noteProgress, this::failedInPlay);
    if (job.confined() != Confined.NOTHING) {
      confine();
    }
    send(new WorkerMessage(Status.READY, Verdict.DONE));
    for (; testIndex < job.tests().size(); testIndex++) {
      WorkerJob.Test test = job.tests().get(testIndex);
      ClassLoader loader = loaderOf(test);
      Thread.currentThread().setContextClassLoader(loader);
      if (logWriter != null) {
        logWriter.checkStarts(test.className());
      }
      watchdog.checkStarts();
      Verdict verdict = junit.run(test.className(), loader);
      watchdog.checkEnds();
      limits.enforce();
      if (limits.hasLeftovers()) {
        stop(verdict);
      }
      send(new WorkerMessage(Status.CONTINUING, verdict));
    }
  }

  /** They run in the project's folder, whose own files would count towards the limits. */
  private void runOwnTests() throws IOException {
    WorkerJob.Test first = job.tests().get(0);
    ClassLoader loader = loaderOf(first);
    Thread.currentThread().setContextClassLoader(loader);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> testLog.noteStop(watchdog.stack())));
    send(new WorkerMessage(Status.READY, Verdict.DONE));
    for (WorkerJob.Test test : job.tests()) {
      watchdog.checkStarts();
      testLog.run(test.className(), loader);
      watchdog.checkEnds();
      send(new WorkerMessage(Status.CONTINUING, Verdict.DONE));
    }
  }

  /** A game may read the files that its args name, so a confined test may name only its own. */
  private void playStarts(List<String> words) {
    for (String word : job.confined() == Confined.ALL ? words : List.<String>of()) {
      if (new File(word).isFile() && !confinement.holds(Path.of(word).toAbsolutePath())) {
        throw Expect.failure("Handed-in work may not read %s.", word);
      }
    }
    if (logWriter != null) {
      logWriter.playStarts(words);
    }
  }

  private void failedInPlay(Play.Moment play) {
    try {
      if (job.screens()) {
        FailureScreenshot.save(play, testIndex);
      }
      if (logWriter != null) {
        logWriter.checkFails(play);
      }
    } catch (IOException | UncheckedIOException e) {
      end(WorkerMessage.machineFailed("A file could not be saved in the temporary folder: " + e));
    }
  }

  private void confine() throws IOException {
    try {
      confinedCode = ProgramLoader.confine(Path.of(job.game().get(0)), confinement);
    } catch (RuntimeException e) {
      // Such as a method that is too long to take the guards. It must not stop the whole class.
      end(WorkerMessage.stopped(Cause.CHECK_BROKEN, "The game cannot be confined: " + e));
    }
  }

  /** The checks come first, so that no class of the game can stand in for one. */
  private ClassLoader loaderOf(WorkerJob.Test test) throws IOException {
    if (job.confined() == Confined.ALL) {
      Path game = Path.of(job.game().get(0));
      return new CheckLoader(
          ProgramLoader.confineWithTests(game, Path.of(test.jar()), confinement));
    } else if (confinedCode != null) {
      return new CheckLoader(Jars.url(Path.of(test.jar())), confinedCode);
    }
    List<URL> places = new ArrayList<>(List.of(Jars.url(Path.of(test.jar()))));
    for (String place : job.game()) {
      places.add(Jars.url(Path.of(place)));
    }
    return new URLClassLoader(places.toArray(URL[]::new), WorkerMain.class.getClassLoader());
  }

  /** If the game was stopped, that is the verdict, whatever the game or the check made of it. */
  private synchronized void send(WorkerMessage reached) {
    WorkerMessage message = reached;
    if (reached.status() != Status.MACHINE_FAILED && testLog == null) {
      message =
          Optional.ofNullable(confinement)
              .flatMap(Confinement::takeStop)
              .map(
                  reason ->
                      new WorkerMessage(reached.status(), new Verdict(Cause.FORBIDDEN, reason)))
              .orElse(reached);
      if (logWriter != null && !message.verdict().done()) {
        logWriter.checkFails(null);
      }
    }
    toParent.print("\n" + message.toLine(job.password()) + "\n");
  }

  private void stop(Verdict verdict) {
    if (testLog != null) {
      testLog.noteStop(watchdog.stack());
    }
    end(new WorkerMessage(Status.STOPPED, verdict));
  }

  private synchronized void end(WorkerMessage message) {
    send(message);
    halt();
  }

  /** Ends the process, whatever threads and shutdown hooks the game has left. */
  static void halt() {
    endChildren();
    Runtime.getRuntime().halt(0);
  }

  private static void endChildren() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
  }
}
