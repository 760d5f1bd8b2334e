package arcade.session;

/** What the player can ask of a session. */
public enum SessionCommand {
  RESTART,
  PAUSE,
  BACK,
  FORWARD,
  INSPECT
}
