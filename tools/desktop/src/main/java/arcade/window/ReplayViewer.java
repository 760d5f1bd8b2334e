package arcade.window;

import arcade.headless.Drawing;
import arcade.replay.FrameListener;
import arcade.runner.Game;
import arcade.runner.LocalGame;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.input.Input;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Shows a replay in a window, at the game's own speed. The keyboard and the mouse do not reach the
 * game. ESC or closing the window ends the replay.
 */
public final class ReplayViewer implements FrameListener {
  private final LoopTimeout loopTimeout;
  private final GameWindow window;
  private volatile boolean closed;
  private long due;

  /** The timeout is that of the replay's runner. Closing the window shortens it. */
  public ReplayViewer(String title, LoopTimeout loopTimeout) {
    Screens.currentSetting();
    this.loopTimeout = loopTimeout;
    PlayerActions actions =
        new PlayerActions() {
          @Override
          public void input(Input input) {}

          @Override
          public void escape(Input key) {
            close();
          }

          @Override
          public void close() {
            closed = true;
            ReplayViewer.this.loopTimeout.set(WindowPlatform.SHORT_TIMEOUT_SECONDS);
          }
        };
    window = new GameWindow(title, actions, false);
  }

  @Override
  public void onFrame(Game game, List<Drawing> drawings) {
    game.setRealTime(true);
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
