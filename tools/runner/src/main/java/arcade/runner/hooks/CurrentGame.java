package arcade.runner.hooks;

import arcade.runner.GameContext;

/** Joins a game's hooks to its world. A host sets it before any of the game's code runs. */
public final class CurrentGame {
  public static GameContext context;

  private CurrentGame() {}

  public static int nextObjectNumber() {
    return context.nextObjectNumber();
  }

  /** Takes the place of an object's address, which would put a HashSet in a new order each time. */
  public static int hashOf(int objectNumber) {
    return objectNumber * 0x9E3779B1 >>> 1;
  }
}
