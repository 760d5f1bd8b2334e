package arcade.runner;

import arcade.runner.Recording.Setting;

/** A game's only clock. A frame lasts as long as the frame rate says, unless the game waits. */
public final class FrameClock {
  public static final long NANOS_PER_MILLI = 1_000_000;

  /**
   * After this many readings in one frame, each moves the clock, so that a game which polls it in a
   * loop gets on. It is more than one for each pixel of a large window.
   */
  private static final int FREE_READINGS = 3_000_000;

  private static final long NANOS_PER_READING = 10_000;

  public final Setting setting;
  private final Host host;
  private float rate = 60;
  private long frameStart;
  private volatile long now;
  private int readings;

  /** The real System.nanoTime at which a game began that reads the real time, or else 0. */
  private long realStart;

  /** If so, a replay may have other values. */
  boolean wasRealTimeRead;

  FrameClock(Setting setting, Host host) {
    this.setting = setting;
    this.host = host;
  }

  /** The time since the game began. */
  public long nanos() {
    if (realStart != 0) {
      wasRealTimeRead = true;
      return System.nanoTime() - realStart;
    }
    if (++readings > FREE_READINGS) {
      advance(NANOS_PER_READING);
    }
    return now;
  }

  /** The time since 1970, in UTC. */
  public long epochMillis() {
    return setting.startMillis() + nanos() / NANOS_PER_MILLI;
  }

  /** The game waits, within a frame. */
  public void advance(long nanos) {
    now += nanos;
    host.waitFor(nanos);
  }

  /** The frames a second that the sketch asked for. */
  public float rate() {
    return rate;
  }

  /** How long a frame lasts in which the game does not wait. */
  public long framePeriod() {
    return (long) Math.ceil(1e9 / rate);
  }

  void setRate(float wanted) {
    rate = wanted > 0 ? wanted : rate;
  }

  /** How long the game has waited in this frame. */
  public long waited() {
    return now - frameStart;
  }

  void useRealTime() {
    realStart = System.nanoTime();
  }

  /** The next frame begins after a wait that is already over for the player. */
  void nextFrameAfter(long nanos) {
    now += nanos;
    frameStart = now;
    readings = 0;
  }

  void nextFrame() {
    frameStart = Math.max(now, frameStart + framePeriod());
    now = frameStart;
    readings = 0;
  }
}
