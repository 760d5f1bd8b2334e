package arcade.checks.worker;

import arcade.check.Play;
import arcade.checks.CheckLimits;
import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Inside a worker, notices a check that is stuck or prints too much, and says where. Work is
 * measured in processor time and waiting by counting polls, so that a busy or sleeping computer
 * changes no verdict.
 */
final class Watchdog {
  static final Duration LONGEST_CHECK = Duration.ofSeconds(CheckLimits.SECONDS_A_CHECK);

  private static final Duration LONGEST_FRAME = Duration.ofSeconds(CheckLimits.SECONDS_A_FRAME);
  private static final Duration POLL_EVERY = Duration.ofMillis(100);
  private static final int MOST_IDLE_POLLS = 200;

  private final Thread watched = Thread.currentThread();
  private final AtomicLong progressCount = new AtomicLong();
  private final AtomicLong printed = new AtomicLong();
  private final Consumer<Verdict> stop;
  private volatile boolean inCheck;
  private volatile Duration usedBeforeCheck = Duration.ZERO;
  private long usedByThread;

  Watchdog(Consumer<Verdict> stop) {
    this.stop = stop;
  }

  void start() {
    Play.tellOfFrames(this::noteProgress);
    Thread thread = new Thread(this::watch, "watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  void checkStarts() {
    printed.set(0);
    usedBeforeCheck = usedBy(ProcessHandle.current());
    inCheck = true;
  }

  void checkEnds() {
    inCheck = false;
  }

  /** A test begins or ends, or a frame does, so nothing is stuck. */
  void noteProgress() {
    progressCount.incrementAndGet();
  }

  /** Counts what is printed, and throws it away. */
  OutputStream output() {
    return new OutputStream() {
      @Override
      public void write(int oneByte) {
        count(1);
      }

      @Override
      public void write(byte[] bytes, int start, int length) {
        count(length);
      }
    };
  }

  /** A process's processor time so far. */
  static Duration usedBy(ProcessHandle process) {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }

  /** The calls that are under way in the thread that runs the checks. */
  StackTraceElement[] stack() {
    return watched.getStackTrace();
  }

  private void count(int bytes) {
    if (printed.addAndGet(bytes) > CheckLimits.MOST_OUTPUT) {
      stop.accept(CheckLimits.tooMuchOutput(place()));
    }
  }

  private void watch() {
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    long seen = -1;
    int idlePolls = 0;
    Duration usedBeforeFrame = Duration.ZERO;
    while (parent.map(ProcessHandle::isAlive).orElse(true)) {
      long progress = progressCount.get();
      Duration used = usedBy(ProcessHandle.current());
      if (progress != seen || !inCheck) {
        seen = progress;
        idlePolls = 0;
        usedBeforeFrame = used;
      } else if (used.minus(usedBeforeFrame).compareTo(LONGEST_FRAME) > 0
          || isIdle() && ++idlePolls > MOST_IDLE_POLLS) {
        stop.accept(stuck());
      }
      if (inCheck && used.minus(usedBeforeCheck).compareTo(LONGEST_CHECK) > 0) {
        stop.accept(CheckLimits.tooSlow());
      }
      LockSupport.parkNanos(POLL_EVERY.toNanos());
    }
    WorkerMain.halt();
  }

  /** A thread that only lacks a processor is runnable. So is one that waits for input. */
  private boolean isIdle() {
    if (watched.getState() != Thread.State.RUNNABLE) {
      return true;
    }
    StackTraceElement[] stack = watched.getStackTrace();
    if (stack.length == 0 || !stack[0].isNativeMethod()) {
      return false;
    }
    long before = usedByThread;
    usedByThread = ManagementFactory.getThreadMXBean().getThreadCpuTime(idOf(watched));
    return usedByThread == before;
  }

  @SuppressWarnings("deprecation") // Its successor came after Java 17.
  private static long idOf(Thread thread) {
    return thread.getId();
  }

  private Verdict stuck() {
    String place = place();
    return place.isEmpty()
        ? new Verdict(Cause.CHECK_BROKEN, "The check got stuck, and not in the game's code.")
        : CheckLimits.stuck(place);
  }

  private String place() {
    return placeOf(watched);
  }

  /** Where a thread is in the game's code, as in " at Game.java:12"; or nothing. */
  static String placeOf(Thread thread) {
    return JunitRunner.placeInGame(thread.getStackTrace());
  }
}
