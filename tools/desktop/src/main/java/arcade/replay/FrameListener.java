package arcade.replay;

import arcade.headless.Drawing;
import arcade.runner.Game;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** Receives every frame of a replay. */
@FunctionalInterface
public interface FrameListener extends Closeable {
  /** Called after each frame. Ask the game for its frame or size, and its host for the picture. */
  void onFrame(Game game, List<Drawing> drawings) throws IOException;

  /** Called when the replay is over, even if the sketch crashed. */
  @Override
  default void close() throws IOException {}
}
