package arcade.runner.hooks;

/** What a game that is woven for the inspector calls, to fill its DrawingOwners. */
public final class InspectorHooks {
  private InspectorHooks() {}

  public static void enter(Object owner) {
    if (CurrentGame.context.onPlayingThread()) {
      CurrentGame.context.owners.enter(owner);
    }
  }

  public static void leave(Object owner) {
    if (CurrentGame.context.onPlayingThread()) {
      CurrentGame.context.owners.leave(owner);
    }
  }

  public static void ready(Object type) {
    CurrentGame.context.owners.ready((Class<?>) type);
  }
}
