package arcade.benchmark.endurance;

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
 * @param drawingsHash a digest of every drawing of every frame, with its size and colour
 * @param newGames how often GAME OVER or YOU WIN left the screen
 * @param references what the sketch held on to: see {@link ReferenceCounter}
 * @param heap the bytes in use after a collection
 */
record EnduranceRun(long drawingsHash, int newGames, Samples references, Samples heap) {
  /** A run's length must be a multiple of this. */
  static final int REFERENCE_SAMPLES = 400;

  private static final int HEAP_SAMPLES = 20;
  private static final int MOST_COLLECTIONS = 100;

  private static WeakReference<Object> lastGame = new WeakReference<>(null);

  /**
   * Records the play beforehand, or its recording would grow during a run and pass for a leak.
   *
   * @throws Fault if the sketch throws anything, or the heap runs out
   */
  static Recording recordRandomPlay(GameCode code, long seed, int frames) {
    Runner runner = start(code, new Recording(seed, 0, List.of()));
    Game game = runner.game();
    RandomPlayer player = new RandomPlayer(seed);
    while (game.frame() < frames && !game.isOver()) {
      player.play().forEach(runner::send);
      player.tapAnyKey(says(game.drawings(), "PAUSED")).forEach(runner::send);
      runner.step();
    }
    if (game.fault() != null) {
      throw game.fault();
    }
    return runner.recording();
  }

  /** First waits until the last game is collected: its memory, freed later, would hide a leak. */
  private static Runner start(GameCode code, Recording play) {
    for (int tries = 0; tries < MOST_COLLECTIONS && !lastGame.refersTo(null); tries++) {
      LockSupport.parkNanos(10_000_000);
      System.gc();
    }
    Runner runner = new Runner(code, play, List.of()).withDrawings().start();
    lastGame = new WeakReference<>(LocalGame.of(runner.game()).sketch());
    return runner;
  }

  static EnduranceRun run(GameCode code, Recording play) {
    Runner runner = start(code, play);
    int frames = play.frames();
    Game game = runner.game();
    ReferenceCounter counter = new ReferenceCounter(LocalGame.of(game).sketch());
    long[] references = new long[REFERENCE_SAMPLES];
    long[] heap = new long[HEAP_SAMPLES];
    long drawingsHash = 0;
    int newGames = 0;
    List<Drawing> screen = List.of();
    for (int frame = 1; frame <= frames; frame++) {
      boolean wasOver = isOver(screen);
      runner.step();
      screen = game.drawings();
      drawingsHash = drawingsHash * 1_000_003 + screen.hashCode();
      if (wasOver && !isOver(screen)) {
        newGames++;
      }
      if (frame % (frames / REFERENCE_SAMPLES) == 0) {
        references[frame / (frames / REFERENCE_SAMPLES) - 1] = counter.count();
      }
      if (frame % (frames / HEAP_SAMPLES) == 0) {
        DesktopHost.of(game).picture(); // Frees the drawings that are queued to be painted.
        heap[frame / (frames / HEAP_SAMPLES) - 1] = heapInUse();
      }
    }
    return new EnduranceRun(drawingsHash, newGames, new Samples(references), new Samples(heap));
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
