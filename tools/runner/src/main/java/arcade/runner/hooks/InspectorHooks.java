package arcade.runner.hooks;

/** What a game that is woven for the inspector tells its world's trail. */
public final class InspectorHooks {
  private InspectorHooks() {}

  public static void enter(Object drawer) {
    if (CurrentGame.context.onPlayingThread()) {
      CurrentGame.context.owners.enter(drawer);
    }
  }

  public static void leave(Object drawer) {
    if (CurrentGame.context.onPlayingThread()) {
      CurrentGame.context.owners.leave(drawer);
    }
  }

  public static void ready(Object type) {
    CurrentGame.context.owners.ready((Class<?>) type);
  }
}
