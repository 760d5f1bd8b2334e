package arcade.runner.hooks;

import arcade.runner.GameContext;

/** Holds the context for a game's hooks. A host sets it before any of the game's code runs. */
public final class CurrentGame {
  public static GameContext context;

  private CurrentGame() {}

  public static int nextObjectNumber() {
    return context.nextObjectNumber();
  }

  /** Replaces the identity hash, which would put a HashSet in a new order in each run. */
  public static int hashOf(int objectNumber) {
    return objectNumber * 0x9E3779B1 >>> 1;
  }
}
