package arcade.window;

import arcade.headless.Drawing;
import arcade.replay.Watcher;
import arcade.runner.Game;
import arcade.runner.Input;
import arcade.runner.LocalGame;
import arcade.runner.Patience;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Shows a replay in a window, at the game's own speed. The keyboard and the mouse do not reach the
 * game. ESC or closing the window ends the replay.
 */
public final class Viewer implements Watcher {
  private final Patience patience;
  private final GameWindow window;
  private volatile boolean closed;
  private long due;

  /** The patience is that of the replay's runner, and runs out when the window is closed. */
  public Viewer(String title, Patience patience) {
    Screens.hereAndNow();
    this.patience = patience;
    Controls controls =
        new Controls() {
          @Override
          public void input(Input input) {}

          @Override
          public void escape(Input key) {
            close();
          }

          @Override
          public void close() {
            closed = true;
            Viewer.this.patience.set(Desktop.LAST_SECONDS);
          }
        };
    window = new GameWindow(title, controls, false);
  }

  @Override
  public void see(Game game, List<Drawing> drawings) {
    game.setOnAir(true);
    window.show(game);
    long now = System.nanoTime();
    due = Math.max(now, due + LocalGame.of(game).clock().framePeriod());
    LockSupport.parkNanos(due - now);
    LocalGame.of(game).sketch().finished |= closed;
  }

  @Override
  public void close() {
    window.dispose();
  }
}
