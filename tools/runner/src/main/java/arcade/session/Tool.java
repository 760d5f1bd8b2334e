package arcade.session;

/** What the player can ask of a session. */
public enum Tool {
  RESTART,
  PAUSE,
  BACK,
  FORWARD,
  INSPECT
}
