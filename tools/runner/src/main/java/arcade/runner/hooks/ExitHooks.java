package arcade.runner.hooks;

import arcade.runner.Replaces;

/** Replaces each way of ending the process, so that it ends only the game. */
public final class ExitHooks {
  private ExitHooks() {}

  @Replaces(System.class)
  public static void exit(int status) {
    CurrentGame.context.exit(status);
  }

  @Replaces(Runtime.class)
  public static void exit(Runtime runtime, int status) {
    CurrentGame.context.exit(status);
  }

  @Replaces(Runtime.class)
  public static void halt(Runtime runtime, int status) {
    CurrentGame.context.exit(status);
  }
}
