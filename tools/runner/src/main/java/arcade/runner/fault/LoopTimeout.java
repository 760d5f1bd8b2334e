package arcade.runner.fault;

import java.util.function.Consumer;

/** How long a loop that gets no nearer to its end is borne. Any thread may shorten it. */
public final class LoopTimeout {
  private static final double SECONDS_TO_NAME = 2.5;

  private final Consumer<Fault> listener;
  private volatile double seconds;

  /** For a game that nobody watches. */
  public LoopTimeout() {
    this(5, suspicion -> {});
  }

  /** The listener hears of such a loop early, on the playing thread, while the loop goes on. */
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

  boolean namesAfter(double spent) {
    return spent >= SECONDS_TO_NAME;
  }

  void name(Fault suspicion) {
    listener.accept(suspicion);
  }
}
