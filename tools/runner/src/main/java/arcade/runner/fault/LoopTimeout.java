package arcade.runner.fault;

import java.util.function.Consumer;

/** How long a loop that gets no nearer to its end may run. Any thread may shorten it. */
public final class LoopTimeout {
  private static final double SECONDS_TO_REPORT = 2.5;

  private final Consumer<Fault> listener;
  private volatile double seconds;

  /** The default, for a replay or a check. */
  public LoopTimeout() {
    this(5, warning -> {});
  }

  /** The listener gets an early warning, on the playing thread, while the loop still runs. */
  public LoopTimeout(double seconds, Consumer<Fault> listener) {
    this.seconds = seconds;
    this.listener = listener;
  }

  public void set(double seconds) {
    this.seconds = seconds;
  }

  public double seconds() {
    return seconds;
  }

  boolean isOverAfter(double spent) {
    return spent >= seconds;
  }

  boolean reportsAfter(double spent) {
    return spent >= SECONDS_TO_REPORT;
  }

  void report(Fault warning) {
    listener.accept(warning);
  }
}
