package arcade.window;

import arcade.desktop.CrashReplay;
import arcade.desktop.DesktopCode;
import arcade.desktop.SavedFiles;
import arcade.replay.ProgramLoader;
import arcade.replay.RecordingFile;
import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.session.Session;
import arcade.track.Program;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;

/** Plays a program in a window, and reloads it at its current frame whenever a file is saved. */
public final class LivePlay {
  private final Program program;
  private final List<String> args;
  private final LongSupplier seeds;
  private final SavedFiles saved = new SavedFiles(SavedFiles.Reach.EVERYTHING);
  private final SessionLoop loop = new SessionLoop();

  /** Kept here because System.err is replaced while a game catches up. */
  private final PrintStream terminal = System.err;

  private volatile Session session;

  /** Each fresh start takes the next of the seeds. */
  public LivePlay(Program program, List<String> args, LongSupplier seeds) {
    this.program = program;
    this.args = args;
    this.seeds = seeds;
  }

  /**
   * Plays until the window is closed, and returns the exit code for the game that it showed last.
   *
   * @throws arcade.runner.fault.Fault if the game refuses one of its files before the window has
   *     opened
   */
  public int play() throws IOException {
    // The window system is slow to start, and need not wait for the game.
    CompletableFuture<GameWindow> window =
        CompletableFuture.supplyAsync(
            () -> new GameWindow(program.label(), loop, true), work -> start("window", work));
    SourceWatch watch = SourceWatch.of(program, args, saved);
    GameCode code = ProgramLoader.loadToInspect(program, terminal::println).forWindow(saved);
    Screens.currentSetting();
    session =
        new Session(
                code, this::newRunner, WindowPlatform.PLATFORM, window.join(), terminal::println)
            .with(CrashReplay.forSession(args));
    start(
        "saves",
        new SourceReloader(program, watch, saved, terminal::println).watchLoop(loop, session));
    loop.play(session);
    return session.exitCode();
  }

  /** Ends the play, from any thread, and gives the recording of the game that was on the screen. */
  public Optional<RecordingFile> finish() {
    if (session == null || session.game() == null) {
      return Optional.empty();
    }
    loop.finish();
    Game game = session.game();
    return game.frame() == 0
        ? Optional.empty()
        : Optional.of(
            RecordingFile.of((DesktopCode) game.code(), session.runner().recording(), args, game));
  }

  private Runner newRunner(GameCode code) {
    saved.forget();
    return new Runner(code, new Recording(seeds.getAsLong(), Screens.currentSetting()), args);
  }

  private static void start(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
  }
}
