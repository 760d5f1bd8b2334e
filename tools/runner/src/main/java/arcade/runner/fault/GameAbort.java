package arcade.runner.fault;

/** Unwinds a game that must not go on. It is an Error, so that it passes most catch blocks. */
public final class GameAbort extends Error {
  private static final long serialVersionUID = 1;

  /** Null if the game called System.exit, or was closed by the runner. */
  public final Fault fault;

  public final int status;

  public GameAbort(Fault fault, int status) {
    this.fault = fault;
    this.status = status;
  }
}
