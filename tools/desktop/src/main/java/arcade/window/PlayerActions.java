package arcade.window;

import arcade.runner.input.Input;
import arcade.session.SessionCommand;

/** Receives what the player does. A window calls it on the window system's thread. */
interface PlayerActions {
  /** Something meant for the game. */
  void input(Input input);

  /** ESC, which is first offered to the game. */
  void escape(Input key);

  /** The window's close button. */
  void close();

  default void execute(SessionCommand command) {}

  /** The timeline is dragged to a frame. */
  default void seek(int frame) {}

  /** A reference is clicked in the inspector. */
  default void open(long target) {}
}
