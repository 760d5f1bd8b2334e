package arcade.runner;

/** The service through which a check finds its game, wherever the check is run. */
public interface Platform {
  /** The game that is being checked. */
  GameCode gameUnderCheck();

  /** One of its classes as it was compiled, by a name such as game/Sketch; or null. */
  byte[] classFile(String name);

  /** The design of all its classes, as the weaver's ClassOutlines gives it. */
  String classOutlines();

  /** Names the chain of calls in the game that led here. The same chain gets the same name. */
  String callers();
}
