package arcade.web.jdk.standin;

/** A page has one thread, so a job is done at once. */
public final class Executors {
  private Executors() {}

  public static ExecutorService newSingleThreadExecutor() {
    return Runnable::run;
  }
}
