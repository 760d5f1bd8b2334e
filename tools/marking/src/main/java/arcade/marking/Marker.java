package arcade.marking;

import arcade.checks.CheckRunner;
import arcade.checks.CheckSuite;
import arcade.checks.MachineFailureException;
import arcade.checks.Verdict;
import arcade.exercises.Copy;
import arcade.exercises.Exercises;
import arcade.exercises.assignment.Assignment;
import arcade.marking.handin.AssembledGame;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.HandInOpener;
import arcade.marking.handin.OpenGame;
import arcade.marking.handin.UnusableHandInException;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.compile.CompileException;
import arcade.track.files.TempFolder;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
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
import org.apache.commons.io.function.IOConsumer;

/**
 * Marks a class's hand-ins for one lesson or assignment. What is wrong with one stays in its row,
 * even if it brings down the process that checks it. What is wrong with this computer or with the
 * checks stops the marking.
 */
public final class Marker {
  private static final int AT_A_TIME = 2;

  private final Track track;
  private final CheckRunner runner;
  private final CheckSuite checks;
  private final HandInOpener opener;
  private final Coursework work;

  /** Hand-ins share its read lock. The write lock gives one of them the computer to itself. */
  private final ReadWriteLock computer = new ReentrantReadWriteLock(true);

  public Marker(Track track, CheckRunner runner) {
    this.runner = runner;
    checks = runner.checks();
    this.track = track;
    opener =
        checks
            .assignment()
            .map(assignment -> new HandInOpener(track, assignment))
            .orElseGet(() -> new HandInOpener(track, checks.exercises().lesson()));
    work = Coursework.of(checks);
  }

  /** Passes on each result in order, and keeps none. They count only if it then returns. */
  public void mark(List<HandIn> handIns, IOConsumer<MarkedHandIn> results) throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(AT_A_TIME);
    try {
      Queue<Future<MarkedHandIn>> pending = new ArrayDeque<>();
      RowMaker rows = new RowMaker(work, handIns.size() == 1);
      handIns.forEach(it -> pending.add(pool.submit(() -> markOrRetry(it, rows))));
      VerdictCounts counts =
          new VerdictCounts(
              checks.all().stream().map(it -> it.file().getFileName().toString()).toList(), work);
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
  private MarkedHandIn markOrRetry(HandIn handIn, RowMaker rows) throws IOException {
    for (Lock lock = computer.readLock(); ; lock = computer.writeLock()) {
      lock.lock();
      try {
        return mark(handIn, rows);
      } catch (UnusableHandInException e) {
        return rows.notMarked(handIn, e.getMessage());
      } catch (InterruptedIOException | TrackException notTheHandInsFault) {
        throw notTheHandInsFault;
      } catch (IOException | RuntimeException | StackOverflowError e) {
        if (lock == computer.writeLock()) {
          tryARightAnswer();
          String why = e instanceof MachineFailureException known ? known.detail() : e.toString();
          return rows.notMarked(
              handIn, "Java failed on this hand-in, but can check others. " + why);
        }
      } finally {
        lock.unlock();
      }
    }
  }

  private MarkedHandIn mark(HandIn handIn, RowMaker rows) throws IOException {
    try (OpenGame open = opener.open(handIn)) {
      AssembledGame game = open.assembled().orElseThrow();
      try {
        List<Verdict> verdicts = runner.run(open.program(), checks.all());
        return rows.checked(handIn, game, verdicts, open.program().build().report());
      } catch (CompileException e) {
        return rows.notCompiled(handIn, game, e);
      }
    }
  }

  /** A computer on which no game can pass would otherwise give everybody nothing. */
  private void tryARightAnswer() throws IOException {
    Optional<Assignment> answered = checks.assignment().filter(Assignment::canTryAnswer);
    if (answered.isPresent()) {
      tryTheAnswerOf(answered.get());
      return;
    }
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

  private void tryTheAnswerOf(Assignment assignment) throws IOException {
    try (OpenGame answer =
        OpenGame.of(assignment, assignment.answer().orElseThrow(), "answer", track)) {
      Verdict verdict = runner.run(answer.program(), checks.all().subList(0, 1)).get(0);
      if (!verdict.done()) {
        throw new TrackException("Even the assignment's answer fails check 1: " + verdict.reason());
      }
    } catch (CompileException e) {
      throw new TrackException(
          "The assignment's answer does not compile. Mend it:\n" + e.getMessage());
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
