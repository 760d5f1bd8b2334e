package arcade.runner.fault;

import arcade.runner.FrameClock;
import arcade.runner.GameContext;
import java.util.Arrays;

/**
 * Tells an endless loop from a slow one. A loop is slow while the things that its conditions
 * compare draw steadily together, and is taken for endless after some seconds of work without that.
 */
public final class EndlessLoopDetector {
  private static final int FIRST_LOOK = 16;
  private static final int MOST_TURNS_A_LOOK = 1 << 14;
  private static final long LOOK_NANOS = 20 * FrameClock.NANOS_A_MILLI;

  /** Quicker frames are left alone, since even asking for the work done takes time. */
  private static final long SLOW_FRAME_NANOS = 200 * FrameClock.NANOS_A_MILLI;

  /** A loop that would need longer than this to close its gap is getting nowhere. */
  private static final double LONGEST_SECONDS = 600;

  private final GameContext context;
  private final LoopTimeout loopTimeout;
  private LoopState[] loops = {};
  private long firstLook;
  private long lastReading;
  private long work;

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
    firstLook = 0;
  }

  private LoopState grow(int number) {
    LoopState[] more = Arrays.copyOf(loops, number + FIRST_LOOK);
    for (int i = 0; i < more.length; i++) {
      more[i] = more[i] == null ? new LoopState() : more[i];
    }
    loops = more;
    return more[number];
  }

  /** Seconds of work and of waiting, or a negative number while the frame is not yet slow. */
  private double secondsAt(long now) {
    firstLook = firstLook == 0 ? now : firstLook;
    if (now - firstLook < SLOW_FRAME_NANOS) {
      return -1;
    }
    if (lastReading == 0 || now - lastReading > LOOK_NANOS) {
      lastReading = now;
      work = context.host.workNanos();
    }
    return (work + context.clock.waited()) / 1e9;
  }

  /** One loop in the game's source, in the run that it is making now. */
  public final class LoopState {
    private String place;
    private int turnsLeft;
    private int turnsALook;
    private double gap;
    private long lastLook;
    private boolean watched;
    private boolean steady;
    private boolean named;
    private double bestGap;
    private double bestAt;

    private LoopState() {}

    /** A run begins, at a place such as Game.java:12. */
    public void enter(String where) {
      place = where;
      turnsLeft = FIRST_LOOK;
      turnsALook = FIRST_LOOK;
      watched = false;
      gap = 0;
    }

    /** One of the conditions that can end the loop compares two things this far apart. */
    public void compare(double distance) {
      gap += distance < 0 ? -distance : distance;
    }

    /** A turn begins. One that follows a wait is always looked at, as it may have been long. */
    public void turn(boolean afterWait) {
      if (--turnsLeft <= 0 || afterWait) {
        look();
      }
      gap = 0;
    }

    private void look() {
      context.throwIfStopped();
      long now = System.nanoTime();
      if (now - lastLook < LOOK_NANOS && turnsALook < MOST_TURNS_A_LOOK) {
        turnsALook *= 2;
      }
      turnsLeft = turnsALook;
      lastLook = now;
      double seconds = context.onPlayingThread() ? secondsAt(now) : -1;
      if (seconds >= 0) {
        judge(seconds);
      }
    }

    private void judge(double seconds) {
      steady = !watched || steady && gap <= bestGap;
      if (!watched || steady && (bestGap - gap) * LONGEST_SECONDS > gap * (seconds - bestAt)) {
        named &= watched;
        watched = true;
        bestGap = gap;
        bestAt = seconds;
      } else if (loopTimeout.isOverAfter(seconds - bestAt)) {
        throw context.stop(new GameAbort(Fault.stuck(place, context), 0));
      } else if (!named && loopTimeout.namesAfter(seconds - bestAt)) {
        named = true;
        loopTimeout.name(Fault.stuck(place, context));
      }
    }
  }
}
