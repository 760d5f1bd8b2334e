package arcade.window;

import arcade.benchmark.Rounds;
import arcade.benchmark.endurance.RandomPlayer;
import arcade.desktop.SavedFiles;
import arcade.inspect.Card;
import arcade.replay.ProgramLoader;
import arcade.runner.Game;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.session.Display;
import arcade.session.Session;
import arcade.session.SessionCommand;
import arcade.session.SessionStatus;
import arcade.track.Lesson;
import arcade.track.Program;
import java.awt.EventQueue;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IORunnable;

/**
 * The parts of {@link LivePlay} in a real window, but begun late in a game of random play. It saves
 * and steps back, and prints the median seconds of each. Its arguments are a copy's folder and the
 * number of frames.
 */
public final class SaveTimer implements Display {
  /** How long a student takes, at the least, to make the first edit and each later move. */
  private static final long FIRST_EDIT_MILLIS = 3000;

  private static final long REST_MILLIS = 1000;

  private static final int REPEATS = 5;

  /** A constant, which Java copies into the other classes that use it. */
  private static final Pattern NUMBER = Pattern.compile("(?<=int FRAMES_PER_SECOND = )\\d+");

  /** Kept here because the runner replaces System.out while a game catches up. */
  private static final PrintStream OUT = System.out;

  private final SessionLoop loop = new SessionLoop();
  private final GameWindow window = new GameWindow("Benchmark", loop, true);
  private final Semaphore shown = new Semaphore(0);
  private volatile Game last;

  private SaveTimer() {}

  public static void main(String[] words) {
    try {
      Program program = Lesson.copyAt(Path.of(words[0])).game();
      new SaveTimer().measure(program, Integer.parseInt(words[1]));
      System.exit(0);
    } catch (IOException | InterruptedException | RuntimeException e) {
      e.printStackTrace(OUT);
      System.exit(1);
    }
  }

  @Override
  public void show(Game game) {
    window.show(game);
    last = game;
    EventQueue.invokeLater(() -> EventQueue.invokeLater(shown::release)); // After the painting.
  }

  @Override
  public void show(SessionStatus status) {
    window.show(status);
  }

  @Override
  public void inspect(Card card) {
    window.inspect(card);
  }

  private void measure(Program program, int frames) throws IOException, InterruptedException {
    open(program, frames);
    List<Double> saves = new ArrayList<>();
    for (int i = 0; i < REPEATS; i++) {
      Thread.sleep(i == 0 ? FIRST_EDIT_MILLIS : REST_MILLIS);
      saves.add(seconds(() -> edit(program), frames));
    }
    List<Double> steps = new ArrayList<>();
    for (int i = 0; i < REPEATS; i++) {
      steps.add(seconds(() -> loop.execute(SessionCommand.BACK), frames - 1 - i));
      Thread.sleep(REST_MILLIS);
    }
    OUT.println("save: " + Rounds.median(saves) + "\nstep back: " + Rounds.median(steps));
  }

  /** Opens the game, paused at its last frame, and watches its files. */
  private void open(Program program, int frames) throws IOException, InterruptedException {
    SavedFiles saved = new SavedFiles(SavedFiles.Reach.EVERYTHING);
    Recording play = RandomPlayer.recording(1, frames);
    Session session =
        new Session(
            ProgramLoader.loadToInspect(program, words -> {}).forWindow(saved),
            code -> {
              loop.seek(frames);
              return new Runner(code, play, List.of());
            },
            WindowPlatform.PLATFORM,
            this,
            words -> {});
    CompletableFuture.runAsync(() -> loop.play(session), work -> new Thread(work).start());
    while (last == null || last.frame() < frames) {
      awaitPicture();
    }
    SourceWatch watch = SourceWatch.of(program, List.of(), saved);
    new Thread(new SourceReloader(program, watch, saved, words -> {}).watchLoop(loop, session))
        .start();
  }

  private double seconds(IORunnable action, int frame) throws IOException, InterruptedException {
    shown.drainPermits();
    Game before = last;
    long start = System.nanoTime();
    action.run();
    awaitPicture();
    if (last == before || last.frame() != frame || last.fault() != null) {
      throw new IOException("The window does not show frame " + frame + " anew.");
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private void awaitPicture() throws IOException, InterruptedException {
    if (!shown.tryAcquire(1, TimeUnit.MINUTES)) {
      throw new IOException("The window showed nothing for a minute.");
    }
  }

  private static void edit(Program program) throws IOException {
    for (Path file : program.sources()) {
      Matcher number = NUMBER.matcher(Files.readString(file));
      if (number.find()) {
        Files.writeString(file, number.replaceFirst("" + (Integer.parseInt(number.group()) ^ 1)));
        return;
      }
    }
    throw new IOException("The benchmark expects a constant FRAMES_PER_SECOND.");
  }
}
