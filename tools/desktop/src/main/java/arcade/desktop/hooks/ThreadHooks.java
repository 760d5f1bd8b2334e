package arcade.desktop.hooks;

import arcade.desktop.DesktopHost;
import arcade.desktop.GameThreads;
import arcade.runner.Replaces;
import arcade.runner.hooks.CurrentGame;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** Replaces the usual ways of starting a thread, so that the host can end it with the game. */
public final class ThreadHooks {
  private ThreadHooks() {}

  @Replaces(Thread.class)
  public static void start(Thread thread) {
    thread.start();
    gameThreads().add(thread);
  }

  @Replaces(javax.swing.Timer.class)
  public static void start(javax.swing.Timer timer) {
    timer.start();
    gameThreads().add(timer);
  }

  @Replaces(Timer.class)
  public static void schedule(Timer timer, TimerTask task, long delay) {
    gameThreads().add(timer).schedule(task, delay);
  }

  @Replaces(Timer.class)
  public static void schedule(Timer timer, TimerTask task, long delay, long period) {
    gameThreads().keep(timer).schedule(task, delay, period);
  }

  @Replaces(Timer.class)
  public static void scheduleAtFixedRate(Timer timer, TimerTask task, long delay, long period) {
    gameThreads().keep(timer).scheduleAtFixedRate(task, delay, period);
  }

  @Replaces(Executors.class)
  public static ExecutorService newSingleThreadExecutor() {
    return gameThreads().add(Executors.newSingleThreadExecutor());
  }

  @Replaces(Executors.class)
  public static ExecutorService newFixedThreadPool(int threads) {
    return gameThreads().add(Executors.newFixedThreadPool(threads));
  }

  @Replaces(Executors.class)
  public static ExecutorService newCachedThreadPool() {
    return gameThreads().add(Executors.newCachedThreadPool());
  }

  @Replaces(Executors.class)
  public static ScheduledExecutorService newSingleThreadScheduledExecutor() {
    return gameThreads().keep(Executors.newSingleThreadScheduledExecutor());
  }

  @Replaces(Executors.class)
  public static ScheduledExecutorService newScheduledThreadPool(int threads) {
    return gameThreads().add(Executors.newScheduledThreadPool(threads));
  }

  private static GameThreads gameThreads() {
    return ((DesktopHost) CurrentGame.context.host).gameThreads;
  }
}
