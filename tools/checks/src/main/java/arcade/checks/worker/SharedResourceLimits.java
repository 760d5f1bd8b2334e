package arcade.checks.worker;

import arcade.checks.CheckLimits;
import arcade.checks.Verdict;
import arcade.desktop.GameThreads;
import arcade.runner.Permissions;
import java.io.File;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Inside a worker, stops a game before it uses up the disk or the threads that others need. */
final class SharedResourceLimits {
  private static final Duration POLL_EVERY = Duration.ofMillis(20);

  private final Consumer<Verdict> stop;
  private int ownThreads;

  /** Java calls this for each new thread, including those of timers and executors. */
  private final ThreadLocal<Boolean> onNewThread =
      new InheritableThreadLocal<>() {
        @Override
        protected Boolean childValue(Boolean value) {
          countThreads();
          return value;
        }
      };

  SharedResourceLimits(Consumer<Verdict> stop) {
    this.stop = stop;
  }

  /** Call it in the thread that runs the checks. */
  void start() {
    Thread poller = new Thread(this::poll, "limits");
    poller.setDaemon(true);
    ownThreads = Thread.activeCount() + 1;
    poller.start();
    // A loop can start thousands of threads between two polls, so each is counted as it comes.
    GameThreads.tellOfStarts(this::countThreads);
    onNewThread.set(true);
  }

  /** Stops the game if it is over a limit now. */
  void enforce() {
    countThreads();
    if (hasSavedOver(CheckLimits.MOST_SAVED_BYTES, CheckLimits.MOST_SAVED_FILES)) {
      stop.accept(CheckLimits.tooMuchSaved());
    }
  }

  /** Has the game left so much behind that the next check needs a fresh worker to be fair? */
  boolean hasLeftovers() {
    return gameThreads() > CheckLimits.MOST_THREADS / 10
        || hasSavedOver(CheckLimits.MOST_SAVED_BYTES / 10, CheckLimits.MOST_SAVED_FILES / 10);
  }

  private void poll() {
    while (true) {
      LockSupport.parkNanos(POLL_EVERY.toNanos());
      enforce();
    }
  }

  private void countThreads() {
    if (gameThreads() > CheckLimits.MOST_THREADS) {
      stop.accept(CheckLimits.tooManyThreads(Watchdog.placeOf(Thread.currentThread())));
    }
  }

  private int gameThreads() {
    return Thread.activeCount() - ownThreads;
  }

  /** The current folder is the worker's scratch folder, and its temporary folder too. */
  private static boolean hasSavedOver(long mostBytes, int mostFiles) {
    Queue<File> folders = new ArrayDeque<>(List.of(new File(".")));
    long bytes = 0;
    int files = 0;
    while (!folders.isEmpty() && bytes <= mostBytes && files <= mostFiles) {
      File folder = folders.remove();
      boolean isTop = folder.getParent() == null;
      File[] children =
          folder.listFiles((in, name) -> !isTop || !name.startsWith(Permissions.RESERVED_PREFIX));
      for (File child : children == null ? new File[0] : children) {
        files++;
        if (child.isDirectory()) {
          folders.add(child);
        } else {
          bytes += child.length();
        }
      }
    }
    return bytes > mostBytes || files > mostFiles;
  }
}
