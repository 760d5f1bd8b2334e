package arcade.desktop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.Timer;
import java.util.WeakHashMap;
import java.util.concurrent.ExecutorService;

/** The threads, executors and timers that one game instance has started, and that end with it. */
public final class GameThreads {
  private static volatile Runnable startListener = () -> {};

  private final Set<Object> started = Collections.newSetFromMap(new WeakHashMap<>());
  private final Set<Object> kept = new HashSet<>();
  private boolean closed;

  /** Calls back, in the game's thread, whenever any game starts one. */
  public static void tellOfStarts(Runnable listener) {
    startListener = listener;
  }

  /** Remembers one weakly, and returns it. */
  public synchronized <T> T add(T worker) {
    startListener.run();
    started.add(worker);
    if (closed) {
      close();
    }
    return worker;
  }

  /** The same for one whose thread runs on even when the game no longer refers to it. */
  public synchronized <T> T keep(T worker) {
    kept.removeIf(it -> it instanceof ExecutorService executor && executor.isTerminated());
    kept.add(worker);
    return add(worker);
  }

  /** Waits for the threads that are no daemons, as Java does after a main. */
  void awaitEnd() {
    try {
      for (Thread thread = oneAlive(); thread != null; thread = oneAlive()) {
        thread.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized Thread oneAlive() {
    for (Object worker : started) {
      if (worker instanceof Thread thread && thread.isAlive() && !thread.isDaemon()) {
        return thread;
      }
    }
    return null;
  }

  synchronized void close() {
    closed = true;
    List<Object> all = new ArrayList<>(started);
    started.clear();
    for (Object worker : all) {
      if (worker instanceof Thread thread) {
        thread.interrupt();
      } else if (worker instanceof ExecutorService executor) {
        executor.shutdownNow();
      } else if (worker instanceof Timer timer) {
        timer.cancel();
      } else {
        ((javax.swing.Timer) worker).stop();
      }
    }
  }
}
