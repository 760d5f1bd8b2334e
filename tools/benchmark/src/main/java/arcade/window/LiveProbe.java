package arcade.window;

import arcade.desktop.SavedFiles;
import arcade.endurance.RandomPlayer;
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
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of {@link LivePlay} in a real window, but begun late in a game of random play. It saves
 * and steps back, and prints each figure on a line of its own. Its words are a copy's folder, the
 * number of frames, and how many more saves to make, for their leaks.
 */
public final class LiveProbe implements Display {
  /** How long a student takes, at the least, to make the first edit and each later move. */
  private static final long FIRST_EDIT_MILLIS = 3000;

  private static final long REST_MILLIS = 1000;

  private static final int TIMED_SAVES = 5;

  private static final int STEPS = 5;
  private static final int SETTLING_SAVES = 50;

  /** A constant, which Java copies into the other classes that use it. */
  private static final Pattern NUMBER = Pattern.compile("(?<=int FRAMES_PER_SECOND = )\\d+");

  /** System.out is put aside while a game catches up. */
  private static final PrintStream OUT = System.out;

  private interface Deed {
    void run() throws IOException;
  }

  private final SessionLoop loop = new SessionLoop();
  private final GameWindow window = new GameWindow("Benchmark", loop, true);
  private final Semaphore shown = new Semaphore(0);
  private volatile Game last;

  private LiveProbe() {}

  public static void main(String[] words) {
    try {
      Program program = Lesson.copyAt(Path.of(words[0])).game();
      new LiveProbe().measure(program, Integer.parseInt(words[1]), Integer.parseInt(words[2]));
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

  private void measure(Program program, int frames, int saves)
      throws IOException, InterruptedException {
    open(program, frames);
    double[] times = new double[TIMED_SAVES];
    for (int i = 0; i < TIMED_SAVES; i++) {
      Thread.sleep(i == 0 ? FIRST_EDIT_MILLIS : REST_MILLIS);
      times[i] = seconds(() -> edit(program), frames);
    }
    OUT.println("first save: " + times[0] + "\nsave: " + median(times));
    // The first comes straight after a save, when nothing has been made ready for it.
    times = new double[STEPS];
    for (int i = 0; i < STEPS; i++) {
      times[i] = seconds(() -> loop.execute(SessionCommand.BACK), frames - 1 - i);
      Thread.sleep(REST_MILLIS);
    }
    OUT.println("first step back: " + times[0] + "\nstep back: " + median(times));
    for (int count = 1; count <= saves; count++) {
      seconds(() -> edit(program), frames - STEPS);
      if (count == SETTLING_SAVES || count == saves) {
        weigh(count == saves ? "late" : "early");
      }
    }
  }

  /** Leaves the game as a student does, by turning to another window. */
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
    new Thread(new SourceReloader(program, watch, saved, words -> {}).into(loop, session)).start();
  }

  private double seconds(Deed deed, int frame) throws IOException, InterruptedException {
    shown.drainPermits();
    Game before = last;
    long start = System.nanoTime();
    deed.run();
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

  private static void weigh(String when) throws InterruptedException {
    Thread.sleep(FIRST_EDIT_MILLIS);
    MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    OUT.println(when + " heap: " + memory.getHeapMemoryUsage().getUsed() / 1e6);
    OUT.println(
        when + " classes: " + ManagementFactory.getClassLoadingMXBean().getLoadedClassCount());
    OUT.println(when + " threads: " + ManagementFactory.getThreadMXBean().getThreadCount());
  }

  private static double median(double[] times) {
    return Arrays.stream(times).sorted().toArray()[times.length / 2];
  }
}
