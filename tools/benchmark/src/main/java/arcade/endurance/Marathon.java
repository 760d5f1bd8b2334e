package arcade.endurance;

import arcade.desktop.DesktopHost;
import arcade.headless.Drawing;
import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.LocalGame;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.fault.Fault;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * One long run of random play.
 *
 * @param trace a digest of every drawing of every frame, with its size and colour
 * @param newGames how often GAME OVER or YOU WIN left the screen
 * @param references what the sketch held on to: see {@link Census}
 * @param heap the bytes in use after a collection
 */
record Marathon(long trace, int newGames, Levels references, Levels heap) {
  private static final int COUNTS = 400;
  private static final int WEIGHINGS = 20;
  private static final int MOST_COLLECTIONS = 100;

  private static WeakReference<Object> lastGame = new WeakReference<>(null);

  /** A run's length is a multiple of this. */
  static final int STRIDE = COUNTS;

  static Marathon run(GameCode code, Recording play) {
    Runner runner = start(code, play);
    return measure(runner, play.frames());
  }

  /**
   * Records the play beforehand, or its recording would grow during a run and pass for a leak.
   *
   * @throws Fault if the sketch throws anything, or the heap runs out
   */
  static Recording playOf(GameCode code, long seed, int frames) {
    Runner runner = start(code, new Recording(seed, 0, List.of()));
    Game game = runner.game();
    RandomPlayer player = new RandomPlayer(seed);
    while (game.frame() < frames && !game.isOver()) {
      player.play().forEach(runner::send);
      player.fiddle(says(game.drawings(), "PAUSED")).forEach(runner::send);
      runner.step();
    }
    if (game.fault() != null) {
      throw game.fault();
    }
    return runner.recording();
  }

  /** Java holds on to a game for a while after it ends, and its weight would then hide a leak. */
  private static Runner start(GameCode code, Recording play) {
    for (int tries = 0; tries < MOST_COLLECTIONS && !lastGame.refersTo(null); tries++) {
      LockSupport.parkNanos(10_000_000);
      System.gc();
    }
    Runner runner = new Runner(code, play, List.of()).withDrawings().start();
    lastGame = new WeakReference<>(LocalGame.of(runner.game()).sketch());
    return runner;
  }

  private static Marathon measure(Runner runner, int frames) {
    Game game = runner.game();
    Census census = new Census(LocalGame.of(game).sketch());
    long[] references = new long[COUNTS];
    long[] heap = new long[WEIGHINGS];
    long trace = 0;
    int newGames = 0;
    List<Drawing> screen = List.of();
    for (int frame = 1; frame <= frames; frame++) {
      boolean wasOver = isOver(screen);
      runner.step();
      screen = game.drawings();
      trace = trace * 1_000_003 + screen.hashCode();
      if (wasOver && !isOver(screen)) {
        newGames++;
      }
      if (frame % (frames / COUNTS) == 0) {
        references[frame / (frames / COUNTS) - 1] = census.count();
      }
      if (frame % (frames / WEIGHINGS) == 0) {
        DesktopHost.of(game).picture(); // Painting lets go of the drawings that wait for it.
        heap[frame / (frames / WEIGHINGS) - 1] = heapInUse();
      }
    }
    return new Marathon(trace, newGames, new Levels(references), new Levels(heap));
  }

  private static boolean isOver(List<Drawing> screen) {
    return says(screen, "GAME OVER") || says(screen, "YOU WIN");
  }

  private static boolean says(List<Drawing> screen, String words) {
    for (Drawing drawing : screen) {
      if (drawing instanceof Drawing.Text text && text.text().equals(words)) {
        return true;
      }
    }
    return false;
  }

  private static long heapInUse() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
