package arcade.checks.worker;

import arcade.check.Play;
import arcade.checks.CheckLimits;
import arcade.checks.Verdict;
import arcade.checks.Verdict.Outcome;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Inside a {@link WorkerMain}, notices a check that is stuck or floods its output, and says where.
 * It reads no clock: work is measured in processor time, and waiting in its own looks, of which a
 * sleeping computer takes none.
 */
final class Watchdog {
  static final Duration LONGEST_CHECK = Duration.ofSeconds(CheckLimits.SECONDS_A_CHECK);

  private static final Duration LONGEST_FRAME = Duration.ofSeconds(CheckLimits.SECONDS_A_FRAME);
  private static final Duration LOOK_EVERY = Duration.ofMillis(100);
  private static final int MOST_IDLE_LOOKS = 200;

  private final Thread watched = Thread.currentThread();
  private final AtomicLong pulses = new AtomicLong();
  private final AtomicLong printed = new AtomicLong();
  private final Consumer<Verdict> stop;
  private volatile boolean guarding;
  private volatile Duration usedBeforeCheck = Duration.ZERO;
  private long usedByThread;

  Watchdog(Consumer<Verdict> stop) {
    this.stop = stop;
  }

  void start() {
    Play.tellOfFrames(this::pulse);
    Thread thread = new Thread(this::watch, "watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  /** A check begins. */
  void guard() {
    printed.set(0);
    usedBeforeCheck = usedBy(ProcessHandle.current());
    guarding = true;
  }

  /** A check has ended. */
  void rest() {
    guarding = false;
  }

  /** A test begins or ends, or a frame does, so nothing is stuck. */
  void pulse() {
    pulses.incrementAndGet();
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

  private void count(int bytes) {
    if (printed.addAndGet(bytes) > CheckLimits.MOST_OUTPUT) {
      stop.accept(CheckLimits.flooded(place()));
    }
  }

  private void watch() {
    Optional<ProcessHandle> examiner = ProcessHandle.current().parent();
    long seen = -1;
    int idleLooks = 0;
    Duration usedBeforeFrame = Duration.ZERO;
    while (examiner.map(ProcessHandle::isAlive).orElse(true)) {
      long progress = pulses.get();
      Duration used = usedBy(ProcessHandle.current());
      if (progress != seen || !guarding) {
        seen = progress;
        idleLooks = 0;
        usedBeforeFrame = used;
      } else if (used.minus(usedBeforeFrame).compareTo(LONGEST_FRAME) > 0
          || isIdle() && ++idleLooks > MOST_IDLE_LOOKS) {
        stop.accept(stuck());
      }
      if (guarding && used.minus(usedBeforeCheck).compareTo(LONGEST_CHECK) > 0) {
        stop.accept(CheckLimits.tooSlow());
      }
      LockSupport.parkNanos(LOOK_EVERY.toNanos());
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
        ? Verdict.of(Outcome.CHECK_FAILED, "The check got stuck, and not in the game's code.")
        : CheckLimits.stuck(place);
  }

  private String place() {
    return Play.placeIn(JunitRunner.outsideChecks(watched.getStackTrace()));
  }
}
