package arcade.runner.fault;

import arcade.runner.FrameClock;
import arcade.runner.GameContext;
import java.util.Arrays;

/**
 * Tells an endless loop from a slow one. A loop is only slow while the gap between the values that
 * its conditions compare keeps shrinking. After some seconds of work without that, it is taken for
 * endless.
 */
public final class EndlessLoopDetector {
  /** Iterations between two checks of a loop. The interval doubles while they pass quickly. */
  private static final int FIRST_INTERVAL = 16;

  private static final int LONGEST_INTERVAL = 1 << 14;
  private static final long CHECK_NANOS = 20 * FrameClock.NANOS_PER_MILLI;

  /** Quicker frames are left alone, since even reading the thread's CPU time is slow. */
  private static final long SLOW_FRAME_NANOS = 200 * FrameClock.NANOS_PER_MILLI;

  /** A loop that would need longer than this to close its gap is getting nowhere. */
  private static final double LONGEST_SECONDS = 600;

  private final GameContext context;
  private final LoopTimeout loopTimeout;
  private LoopState[] loops = {};
  private long firstCheck;
  private long lastReading;
  private long workNanos;

  public EndlessLoopDetector(GameContext context, LoopTimeout loopTimeout) {
    this.context = context;
    this.loopTimeout = loopTimeout;
  }

  /** The state of the loop that the weaver gave this number. */
  public LoopState loop(int number) {
    LoopState[] known = loops;
    return number < known.length ? known[number] : grow(number);
  }

  public void beginFrame() {
    firstCheck = 0;
  }

  /** The loops that are under way have got somewhere, so their time starts again. */
  public void forgetTimeSpent() {
    beginFrame();
    for (LoopState loop : loops) {
      loop.measured = false;
    }
  }

  private LoopState grow(int number) {
    LoopState[] more = Arrays.copyOf(loops, number + FIRST_INTERVAL);
    for (int i = 0; i < more.length; i++) {
      more[i] = more[i] == null ? new LoopState() : more[i];
    }
    loops = more;
    return more[number];
  }

  /** Seconds of work and of waiting, or a negative number while the frame is not yet slow. */
  private double secondsAt(long now) {
    firstCheck = firstCheck == 0 ? now : firstCheck;
    if (now - firstCheck < SLOW_FRAME_NANOS) {
      return -1;
    }
    if (lastReading == 0 || now - lastReading > CHECK_NANOS) {
      lastReading = now;
      workNanos = context.host.workNanos();
    }
    return (workNanos + context.clock.waited()) / 1e9;
  }

  /** One loop in the game's source, since it was last entered. */
  public final class LoopState {
    private String place;
    private int untilCheck;
    private int interval;
    private double gap;
    private long lastCheck;
    private boolean measured;
    private boolean shrinking;
    private boolean reported;
    private double bestGap;
    private double bestAt;

    private LoopState() {}

    /** The loop starts, at a place such as Game.java:12. */
    public void enter(String where) {
      place = where;
      untilCheck = FIRST_INTERVAL;
      interval = FIRST_INTERVAL;
      measured = false;
      gap = 0;
    }

    /** One of the conditions that can end the loop compares two things this far apart. */
    public void compare(double distance) {
      gap += distance < 0 ? -distance : distance;
    }

    /** An iteration begins. One that follows a wait is always checked, as it may have been long. */
    public void iterate(boolean afterWait) {
      if (--untilCheck <= 0 || afterWait) {
        check();
      }
      gap = 0;
    }

    private void check() {
      context.throwIfStopped();
      long now = System.nanoTime();
      if (now - lastCheck < CHECK_NANOS && interval < LONGEST_INTERVAL) {
        interval *= 2;
      }
      untilCheck = interval;
      lastCheck = now;
      double seconds = context.onPlayingThread() ? secondsAt(now) : -1;
      if (seconds >= 0) {
        judge(seconds);
      }
    }

    private void judge(double seconds) {
      shrinking = !measured || shrinking && gap <= bestGap;
      if (!measured || shrinking && (bestGap - gap) * LONGEST_SECONDS > gap * (seconds - bestAt)) {
        reported &= measured;
        measured = true;
        bestGap = gap;
        bestAt = seconds;
      } else if (loopTimeout.isOverAfter(seconds - bestAt)) {
        throw context.stop(new GameAbort(Fault.stuck(place, context), 0));
      } else if (!reported && loopTimeout.reportsAfter(seconds - bestAt)) {
        reported = true;
        loopTimeout.report(Fault.stuck(place, context));
      }
    }
  }
}
