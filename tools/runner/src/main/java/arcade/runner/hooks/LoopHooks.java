package arcade.runner.hooks;

/** The guard in each of a game's loops. */
public final class LoopHooks {
  private static final long NANOS_A_WAITING_TURN = 100_000;

  static boolean waited;

  private LoopHooks() {}

  public static void enter(String place, int loop) {
    CurrentGame.context.loops.loop(loop).enter(place);
  }

  public static void turn(int loop) {
    boolean afterWait = waited;
    waited = false;
    CurrentGame.context.loops.loop(loop).turn(afterWait);
  }

  /** A turn of a loop that does nothing to end but watch the clock, which must therefore move. */
  public static void waitingTurn(int loop) {
    if (CurrentGame.context.onPlayingThread()) {
      CurrentGame.context.clock.advance(NANOS_A_WAITING_TURN);
    }
    turn(loop);
  }

  public static void caught() {
    CurrentGame.context.throwIfStopped();
  }

  public static void note(int one, int other, int loop) {
    CurrentGame.context.loops.loop(loop).compare((double) one - other);
  }

  public static void note(float one, float other, int loop) {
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
