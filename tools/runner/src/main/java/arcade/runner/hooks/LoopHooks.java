package arcade.runner.hooks;

/** What the weaver's guard in each of a game's loops calls. */
public final class LoopHooks {
  private static final long NANOS_PER_WAITING_ITERATION = 100_000;

  static boolean waited;

  private LoopHooks() {}

  public static void enter(String place, int loop) {
    CurrentGame.context.loops.loop(loop).enter(place);
  }

  public static void iterate(int loop) {
    boolean afterWait = waited;
    waited = false;
    CurrentGame.context.loops.loop(loop).iterate(afterWait);
  }

  /** An iteration of a loop that only waits for the clock, which must therefore move. */
  public static void iterateWaiting(int loop) {
    if (CurrentGame.context.onPlayingThread()) {
      CurrentGame.context.clock.advance(NANOS_PER_WAITING_ITERATION);
    }
    iterate(loop);
  }

  /** A catch block begins, which must not swallow the end of the game. */
  public static void caught() {
    CurrentGame.context.throwIfStopped();
  }

  public static void compared(int one, int other, int loop) {
    CurrentGame.context.loops.loop(loop).compare((double) one - other);
  }

  public static void compared(float one, float other, int loop) {
    CurrentGame.context.loops.loop(loop).compare((double) one - other);
  }

  /** Two longs or doubles cannot be copied on the stack, so these stand in for the instruction. */
  public static int compare(long one, long other, int loop) {
    CurrentGame.context.loops.loop(loop).compare((double) (one - other));
    return Long.compare(one, other);
  }

  public static int compare(double one, double other, int ifUnordered, int loop) {
    CurrentGame.context.loops.loop(loop).compare(one - other);
    return one < other ? -1 : one > other ? 1 : one == other ? 0 : ifUnordered;
  }
}
