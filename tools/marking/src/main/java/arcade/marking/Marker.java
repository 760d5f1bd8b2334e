package arcade.marking;

import arcade.checks.CheckRunner;
import arcade.checks.CheckSuite;
import arcade.checks.MachineFailureException;
import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.exercises.Copy;
import arcade.exercises.Exercises;
import arcade.help.CompilerMessage;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.HandInOpener;
import arcade.marking.handin.OpenGame;
import arcade.marking.handin.UnusableHandInException;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.compile.CompileException;
import arcade.track.diff.FileDiff;
import arcade.track.files.TempFolder;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/**
 * Marks a class's hand-ins for one lesson. What is wrong with one stays in its row, even if it
 * brings down the process that checks it. What is wrong with this computer or with the checks stops
 * the marking.
 */
public final class Marker {
  private static final int AT_A_TIME = 2;

  private final CheckRunner runner;
  private final CheckSuite checks;
  private final HandInOpener opener;
  private final LookAtNotes lookAt;

  /** Hand-ins share its read lock. The write lock gives one of them the computer to itself. */
  private final ReadWriteLock computer = new ReentrantReadWriteLock(true);

  public Marker(Track track, CheckRunner runner) {
    this.runner = runner;
    checks = runner.checks();
    opener = new HandInOpener(track, checks.exercises().lesson());
    lookAt = new LookAtNotes(checks);
  }

  /** Passes on each result in order, and keeps none. They count only if it then returns. */
  public void mark(List<HandIn> handIns, IOConsumer<MarkedHandIn> results) throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(AT_A_TIME);
    try {
      Queue<Future<MarkedHandIn>> pending = new ArrayDeque<>();
      handIns.forEach(it -> pending.add(pool.submit(() -> markOrRetry(it, handIns.size() == 1))));
      VerdictCounts counts = new VerdictCounts(checks);
      while (!pending.isEmpty()) {
        MarkedHandIn marked = pending.remove().get();
        counts.add(marked);
        results.accept(marked);
      }
      counts.refuseCheckThatJudgedNobody();
      if (counts.nothingPassed()) {
        tryARightAnswer();
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException fault) {
        throw fault;
      }
      throw e.getCause() instanceof RuntimeException bug ? bug : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("The marking was interrupted.");
    } finally {
      end(pool);
    }
  }

  /** After a failure, it is marked again with nothing else running, to find whose fault that is. */
  private MarkedHandIn markOrRetry(HandIn handIn, boolean alone) throws IOException {
    for (Lock lock = computer.readLock(); ; lock = computer.writeLock()) {
      lock.lock();
      try {
        return mark(handIn, alone);
      } catch (UnusableHandInException e) {
        return notMarked(handIn, e.getMessage());
      } catch (InterruptedIOException | TrackException notTheHandInsFault) {
        throw notTheHandInsFault;
      } catch (IOException | RuntimeException | StackOverflowError e) {
        if (lock == computer.writeLock()) {
          tryARightAnswer();
          String why = e instanceof MachineFailureException known ? known.detail() : e.toString();
          return notMarked(handIn, "Java failed on this hand-in, but can check others. " + why);
        }
      } finally {
        lock.unlock();
      }
    }
  }

  private MarkedHandIn mark(HandIn handIn, boolean alone) throws IOException {
    try (OpenGame game = opener.open(handIn)) {
      List<FileDiff> changes = StudentChanges.of(game);
      Optional<CompilerMessage> error = Optional.empty();
      List<Verdict> verdicts;
      String report;
      try {
        verdicts = runner.run(game.program(), checks.all());
        report = withoutFolders(game.program().build().report());
      } catch (CompileException e) {
        error = Optional.of(e.first());
        report = withoutFolders(e.getMessage());
        verdicts =
            noneDone(
                Cause.GAME_DOES_NOT_COMPILE,
                MarkedHandIn.DOES_NOT_COMPILE + withoutFolders(e.first().brief().text()));
      }
      List<String> notes = new ArrayList<>(lookAt.on(game, verdicts, error, changes));
      if (alone && verdicts.stream().anyMatch(it -> it.cause() == Cause.CHECK_DOES_NOT_COMPILE)) {
        notes.add("A check names something that this game lacks. Is the name right in the check?");
      }
      return new MarkedHandIn(
          handIn.student(),
          verdicts,
          withDoubts(notes, handIn),
          error.isEmpty(),
          lookAt.onWrongLesson(game).orElse(""),
          report,
          changes);
    }
  }

  private MarkedHandIn notMarked(HandIn handIn, String why) {
    return new MarkedHandIn(
        handIn.student(),
        noneDone(Cause.NO_GAME, handIn.withoutHiddenName(why)),
        withDoubts(List.of(MarkedHandIn.NOT_MARKED + " " + why), handIn),
        false,
        "",
        "",
        List.of());
  }

  private static List<String> withDoubts(List<String> notes, HandIn handIn) {
    return Stream.concat(notes.stream(), handIn.doubts().stream())
        .sorted(Comparator.comparing(note -> !note.startsWith(MarkedHandIn.NOT_MARKED)))
        .map(handIn::withoutHiddenName)
        .map(Verdict::oneLine)
        .toList();
  }

  /** The compiler names each file by its place in a temporary folder, which is about to go. */
  private static String withoutFolders(String report) {
    return report.replaceAll("(?m)^.*?\\Wsrc\\Wmain\\Wjava\\W(game\\W)?", "");
  }

  private List<Verdict> noneDone(Cause cause, String reason) {
    return Collections.nCopies(checks.all().size(), new Verdict(cause, reason));
  }

  /** A computer on which no game can pass would otherwise give everybody nothing. */
  private void tryARightAnswer() throws IOException {
    Exercises exercises = checks.exercises();
    if (exercises.all().isEmpty() || !exercises.all().get(0).hasSolution()) {
      return;
    }
    CheckSuite own = CheckSuite.of(exercises);
    try (TempFolder scratch = new TempFolder()) {
      Copy.write(
          exercises.lesson().game(), scratch.folder(), List.of(exercises.all().get(0).solution()));
      Program right = Lesson.copyAt(scratch.folder()).game();
      Verdict verdict = new CheckRunner(own, false).run(right, own.all().subList(0, 1)).get(0);
      if (!verdict.done()) {
        throw new MachineFailureException(
            "Even the lesson's own solution to exercise 1 fails: " + verdict.reason());
      }
    } catch (CompileException e) {
      throw new TrackException("The lesson itself does not compile. Mend it:\n" + e.getMessage());
    }
  }

  /** Waits, so that no worker or temporary folder is left. */
  private static void end(ExecutorService pool) {
    pool.shutdownNow();
    try {
      pool.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
