package arcade.checks.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.check.Play;
import arcade.checks.CheckRunner;
import arcade.checks.Verdict;
import arcade.checks.worker.WorkerMessage.Word;
import arcade.desktop.CheckLoader;
import arcade.desktop.Confinement;
import arcade.desktop.DesktopCode;
import arcade.replay.ProgramLoader;
import arcade.track.files.Jars;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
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
 * ends early, the {@link CheckRunner} starts another for the checks that are left.
 */
final class WorkerMain {
  static final String OUT_OF_MEMORY =
      "The game ran out of memory (256 MB). Does a list only ever grow?";

  private final PrintStream answers =
      new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
  private final WorkerJob job;
  private final Watchdog watchdog = new Watchdog(verdict -> end(Word.STOPS, verdict));
  private int running;

  private Confinement confinement;
  private DesktopCode confined;

  /** Null unless clues are wanted. */
  private FailureLogWriter witness;

  private WorkerMain(WorkerJob job) {
    this.job = job;
  }

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    WorkerMain worker = new WorkerMain(WorkerJob.read(System.in));
    System.setIn(InputStream.nullInputStream());
    Runtime.getRuntime().addShutdownHook(new Thread(WorkerMain::endChildren));
    try {
      worker.work();
    } catch (OutOfMemoryError e) {
      worker.end(Word.STOPS, Verdict.notDone(OUT_OF_MEMORY));
    } catch (IOException | RuntimeException | Error e) {
      worker.end(Word.FAULT, Verdict.notDone(e.toString()));
    }
    halt();
  }

  private void work() throws IOException {
    ImageIO.setUseCache(false); // Or a full disk would look like a damaged picture.
    witness = job.clues() == null ? null : new FailureLogWriter(job.clues());
    OutputStream printed =
        witness == null ? watchdog.output() : new TeeOutputStream(witness, watchdog.output());
    PrintStream sink = new PrintStream(printed, false, UTF_8);
    System.setOut(sink);
    System.setErr(sink);
    watchdog.start();
    JunitRunner junit = new JunitRunner(watchdog::pulse, this::failedInPlay);
    if (job.confined()) {
      confine();
    }
    answer(Word.READY, Verdict.DONE);
    for (; running < job.tests().size(); running++) {
      WorkerJob.Test test = job.tests().get(running);
      ClassLoader loader = loaderOf(test);
      Thread.currentThread().setContextClassLoader(loader);
      if (witness != null) {
        witness.checkStarts(test.className());
      }
      watchdog.guard();
      Verdict verdict = junit.run(test.className(), loader);
      watchdog.rest();
      answer(Word.GOES_ON, verdict);
    }
  }

  private void failedInPlay(Verdict verdict, Play.Moment play) {
    try {
      if (job.screens()) {
        FailureScreenshot.save(play, running);
      }
      if (witness != null) {
        witness.checkFails(play);
      }
    } catch (IOException | UncheckedIOException e) {
      end(Word.FAULT, Verdict.notDone("A file could not be saved in the temporary folder: " + e));
    }
  }

  private void confine() throws IOException {
    List<Path> game = job.game().stream().map(Path::of).toList();
    confinement = new Confinement(Path.of(""), game.subList(1, game.size()));
    try {
      confined = ProgramLoader.confine(game.get(0), confinement);
    } catch (RuntimeException e) {
      // Such as a method that is too long to take the guards. It must not stop the whole class.
      end(
          Word.STOPS,
          Verdict.of(Verdict.Outcome.CHECK_FAILED, "The game cannot be confined: " + e));
    }
  }

  /** The checks come first, so that no class of the game can stand in for one. */
  private ClassLoader loaderOf(WorkerJob.Test test) throws IOException {
    if (confined != null) {
      return new CheckLoader(Jars.url(Path.of(test.jar())), confined);
    }
    List<URL> places = new ArrayList<>(List.of(Jars.url(Path.of(test.jar()))));
    for (String place : job.game()) {
      places.add(Jars.url(Path.of(place)));
    }
    return new URLClassLoader(places.toArray(URL[]::new), WorkerMain.class.getClassLoader());
  }

  /** If the game was stopped, that is the verdict, whatever the game or the check made of it. */
  private synchronized void answer(Word word, Verdict reached) {
    Optional<String> stop =
        confinement == null || word == Word.FAULT ? Optional.empty() : confinement.takeStop();
    Verdict verdict = stop.map(Verdict::stopped).orElse(reached);
    if (witness != null && !verdict.done() && word != Word.FAULT) {
      witness.checkFails(null);
    }
    answers.print("\n" + new WorkerMessage(word, verdict).toLine(job.password()) + "\n");
  }

  private synchronized void end(Word word, Verdict verdict) {
    answer(word, verdict);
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
