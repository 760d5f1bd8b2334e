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

/** Runs a session on a thread of its own, in real time, and takes orders from all other threads. */
final class SessionLoop implements PlayerActions {
  /** Lets a click on the tool bar, which brought the focus back, arrive before a frame is lost. */
  private static final long RETURN_NANOS = 150_000_000;

  /** How long a frame may keep the player waiting: before its loop is judged, and at all. */
  private static final long SLOW_MILLIS = 500;

  private static final long HOPELESS_MILLIS = 2000;

  private final BlockingQueue<Consumer<Session>> orders = new LinkedBlockingQueue<>();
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
        turn();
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
    orders.add(
        it -> {
          if (input instanceof Input.Focus && !it.isPlaying()) {
            due = System.nanoTime() + RETURN_NANOS;
          }
          it.input(input);
        });
  }

  @Override
  public void escape(Input key) {
    insist(
        it -> {
          quitting = !it.isPlaying() || it.isWatching();
          it.input(key);
        },
        true);
  }

  @Override
  public void close() {
    insist(it -> quitting = true, true);
  }

  @Override
  public void execute(SessionCommand command) {
    ask(it -> it.execute(command));
  }

  @Override
  public void seek(int frame) {
    ask(it -> it.seek(frame));
  }

  @Override
  public void open(long target) {
    orders.add(it -> it.open(target));
  }

  /** Gives an order that waits for a slow frame, but not for a loop that has been named. */
  private void ask(Consumer<Session> order) {
    if (session.isStuck()) {
      insist(order, false);
    } else {
      orders.add(order);
    }
  }

  /** Gives an order that ends an endless loop if one is in its way, and if need be the session. */
  void insist(Consumer<Session> order, boolean orEnd) {
    CompletableFuture<Void> taken = new CompletableFuture<>();
    orders.add(
        it -> {
          taken.complete(null);
          order.accept(it);
        });
    unless(
        taken,
        session.isStuck() ? 0 : SLOW_MILLIS,
        () -> session.loopTimeout().set(WindowPlatform.LAST_SECONDS));
    if (orEnd) {
      unless(taken, HOPELESS_MILLIS, this::giveUp);
    }
  }

  /** A frame that waits for a set time, as in delay(), is not to blame. */
  private void giveUp() {
    if (thread.getState() != Thread.State.TIMED_WAITING && !ended.isDone()) {
      session.abandon(thread.getStackTrace());
    }
    ended.complete(null);
  }

  private static void unless(CompletableFuture<Void> taken, long millis, Runnable measure) {
    CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Runnable::run)
        .execute(
            () -> {
              if (!taken.isDone()) {
                measure.run();
              }
            });
  }

  private void turn() throws InterruptedException {
    Consumer<Session> order = orders.poll();
    if (order == null && session.isSeeking()) {
      session.catchUp(frame -> orders.isEmpty());
    } else if (order == null && session.isPlaying()) {
      order = orders.poll(due - System.nanoTime(), TimeUnit.NANOSECONDS);
      if (order == null) {
        playFrame();
      }
    } else if (order == null) {
      order = idle();
    }
    if (order != null) {
      order.accept(session);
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
    session.useIdleTime(frame -> orders.isEmpty());
    return orders.take();
  }
}
