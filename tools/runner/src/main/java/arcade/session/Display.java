package arcade.session;

import arcade.inspect.Card;
import arcade.runner.Game;

/** Where a session is shown: a window, or the workbench's game pane. */
public interface Display {
  /** Shows the game's picture as it is now, with the size, title and pointer that it asks for. */
  void show(Game game);

  void show(SessionStatus status);

  /** Shows the inspector's card, or puts the inspector away if that is null. */
  void inspect(Card card);
}
