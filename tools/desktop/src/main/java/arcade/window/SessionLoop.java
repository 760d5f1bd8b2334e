package arcade.window;

import arcade.runner.LocalGame;
import arcade.runner.fault.Fault;
import arcade.runner.input.Input;
import arcade.session.Session;
import arcade.session.SessionCommand;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Runs a session in real time on a thread of its own, to which other threads post tasks. */
final class SessionLoop implements PlayerActions {
  /** When the focus returns, play waits this long, in case it came from a click on Pause. */
  private static final long REFOCUS_NANOS = 150_000_000;

  /** How long a task waits for a frame: before loops get a short timeout, and before giving up. */
  private static final long SLOW_MILLIS = 500;

  private static final long GIVE_UP_MILLIS = 2000;

  private final BlockingQueue<Consumer<Session>> tasks = new LinkedBlockingQueue<>();
  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private final Thread thread = new Thread(this::run, "game");
  private volatile Session session;
  private boolean quitting;
  private long due;

  /**
   * Plays until the game ends, the player quits, or a frame is given up on.
   *
   * @throws Fault if the game refuses one of its files before there is anything to show
   */
  void play(Session chosen) {
    session = chosen;
    thread.setDaemon(true);
    thread.start();
    try {
      ended.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException problem ? problem : e;
    }
  }

  /** Ends the play from another thread, and waits for that. */
  void finish() {
    close();
    ended.exceptionally(problem -> null).join();
  }

  private void run() {
    try {
      session.start();
      Fault fault = session.game().fault();
      if (fault != null && fault.kind() == Fault.Kind.BAD_FILE) {
        throw fault;
      }
      session.show();
      due = System.nanoTime();
      quitting = hasEndedItself();
      while (!quitting) {
        runOnce();
      }
      session.runner().quit();
      ended.complete(null);
    } catch (InterruptedException | RuntimeException | Error problem) {
      ended.completeExceptionally(problem);
    }
  }

  private boolean hasEndedItself() {
    return session.game().isOver() && session.game().fault() == null && !session.isWatching();
  }

  @Override
  public void input(Input input) {
    tasks.add(
        it -> {
          if (input instanceof Input.Focus && !it.isPlaying()) {
            due = System.nanoTime() + REFOCUS_NANOS;
          }
          it.input(input);
        });
  }

  @Override
  public void escape(Input key) {
    postUrgently(
        it -> {
          quitting = !it.isPlaying() || it.isWatching();
          it.input(key);
        },
        true);
  }

  @Override
  public void close() {
    postUrgently(it -> quitting = true, true);
  }

  @Override
  public void execute(SessionCommand command) {
    post(it -> it.execute(command));
  }

  @Override
  public void seek(int frame) {
    post(it -> it.seek(frame));
  }

  @Override
  public void open(long target) {
    tasks.add(it -> it.open(target));
  }

  /** Posts a task that waits for a slow frame, but not for a loop that was reported as endless. */
  private void post(Consumer<Session> task) {
    if (session.isStuck()) {
      postUrgently(task, false);
    } else {
      tasks.add(task);
    }
  }

  /**
   * Posts a task, and ends an endless loop that blocks it. With orEnd, the session ends if need be.
   */
  void postUrgently(Consumer<Session> task, boolean orEnd) {
    CompletableFuture<Void> taken = new CompletableFuture<>();
    tasks.add(
        it -> {
          taken.complete(null);
          task.accept(it);
        });
    runUnlessTaken(
        taken,
        session.isStuck() ? 0 : SLOW_MILLIS,
        () -> session.loopTimeout().set(WindowPlatform.SHORT_TIMEOUT_SECONDS));
    if (orEnd) {
      runUnlessTaken(taken, GIVE_UP_MILLIS, this::giveUp);
    }
  }

  /** A frame that waits for a set time, as in delay(), is not to blame. */
  private void giveUp() {
    if (thread.getState() != Thread.State.TIMED_WAITING && !ended.isDone()) {
      session.abandon(thread.getStackTrace());
    }
    ended.complete(null);
  }

  private static void runUnlessTaken(CompletableFuture<Void> taken, long millis, Runnable action) {
    CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Runnable::run)
        .execute(
            () -> {
              if (!taken.isDone()) {
                action.run();
              }
            });
  }

  private void runOnce() throws InterruptedException {
    Consumer<Session> task = tasks.poll();
    if (task == null && session.isSeeking()) {
      session.catchUp(frame -> tasks.isEmpty());
    } else if (task == null && session.isPlaying()) {
      task = tasks.poll(due - System.nanoTime(), TimeUnit.NANOSECONDS);
      if (task == null) {
        playFrame();
      }
    } else if (task == null) {
      task = idle();
    }
    if (task != null) {
      task.accept(session);
    }
  }

  private void playFrame() {
    long start = System.nanoTime();
    session.playFrame();
    long period = LocalGame.of(session.game()).clock().framePeriod();
    due = Math.max(due, start - period) + period;
    quitting = hasEndedItself();
  }

  private Consumer<Session> idle() throws InterruptedException {
    session.useIdleTime(frame -> tasks.isEmpty());
    return tasks.take();
  }
}
