package arcade.session;

import arcade.inspect.Card;
import arcade.runner.Game;

/** Where a game is seen. */
public interface Display {
  /** Shows the game's picture as it is now, in a window such as it asks for. */
  void show(Game game);

  void show(SessionStatus status);

  /** Shows the inspector's card, or puts the inspector away if that is null. */
  void inspect(Card card);
}
