package arcade.desktop;

import arcade.desktop.SavedFiles.Reach;
import arcade.lines.LineRecorder;
import arcade.runner.FrameClock;
import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.GameContext;
import arcade.runner.Host;
import arcade.runner.HostedGame;
import arcade.runner.LocalGame;
import arcade.runner.Recording;
import arcade.runner.drawing.DrawingLog;
import arcade.runner.fault.GameAbort;
import arcade.runner.fault.LoopTimeout;
import java.awt.image.BufferedImage;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PImage;

/**
 * Hosts one game instance on a JVM. It is silent, and never waits, until it is set to real time.
 */
public final class DesktopHost implements Host {
  private static final long SHORTEST_WAIT = 2 * FrameClock.NANOS_PER_MILLI;

  static {
    usePagesLocale();
    // The threads of a game that has been thrown away end with a GameAbort, which is no error.
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          if (!(thrown instanceof GameAbort)) {
            thrown.printStackTrace();
          }
        });
  }

  /** Constructs a sketch, or calls a main. */
  interface Starter {
    PApplet makeSketch(GameContext context) throws ReflectiveOperationException;

    default void runMain(GameContext context) throws ReflectiveOperationException {
      throw new NoSuchMethodException("main");
    }
  }

  public final GameFiles files;
  public final GameClips gameClips;

  /** Null unless the game is confined. */
  public final Confinement confinement;

  public final GameThreads gameThreads = new GameThreads();

  /** Null unless the game's code has line hooks. */
  LineRecorder recorder;

  private final Starter starter;
  private final Supplier<List<String>> nearbyFiles;
  private DesktopCanvas canvas;
  private boolean realTime;
  private long owedNanos;
  private GameContext context;
  private final LastFrameOutput unseen =
      new LastFrameOutput(() -> context == null ? 0 : context.frame);
  private PrintStream out;
  private PrintStream err;

  DesktopHost(
      Starter starter, Supplier<List<String>> nearbyFiles, GameFiles files, boolean audible) {
    this.nearbyFiles = nearbyFiles;
    this.starter = starter;
    this.files = files;
    confinement = files.confinement;
    gameClips = new GameClips(audible);
  }

  /** Makes this process write and read numbers and dates as a page does, on any computer. */
  public static void usePagesLocale() {
    Locale.setDefault(Locale.UK);
  }

  /** The code of a sketch that a tool has written for itself, and that needs no weaving. */
  public static GameCode unwoven(Supplier<PApplet> sketches) {
    return new GameCode() {
      @Override
      public Game newGame(Recording start, LoopTimeout loopTimeout, List<String> args) {
        GameFiles files = new GameFiles(Path.of(""), null, new SavedFiles(Reach.NOTHING), null);
        Host host = new DesktopHost(context -> sketches.get(), List::of, files, false);
        return new LocalGame(this, host, start, loopTimeout, args);
      }

      @Override
      public boolean readsPixels() {
        return true;
      }
    };
  }

  /** The host of a game that runs on this JVM. */
  public static DesktopHost of(Game game) {
    return (DesktopHost) ((HostedGame) game).host();
  }

  /** The pixels now, or null if the game never got so far. Later drawing changes the image. */
  public BufferedImage picture() {
    return canvas == null ? null : canvas.picture();
  }

  @Override
  public void setRealTime(boolean wanted) {
    realTime = wanted;
    gameClips.setOn(wanted);
  }

  public boolean isRealTime() {
    return realTime && out == null;
  }

  @Override
  public PApplet makeSketch(GameContext context) throws ReflectiveOperationException {
    this.context = context;
    return starter.makeSketch(context);
  }

  @Override
  public void runMain(GameContext context) throws ReflectiveOperationException {
    this.context = context;
    starter.runMain(context);
    gameThreads.awaitEnd();
  }

  /**
   * Tells a sketch its folder, and returns that. Left alone it would take the current folder, where
   * any turtle.png would hide the lesson's own.
   */
  public String giveFolderTo(PApplet sketch) {
    try {
      Field sketchPath = PApplet.class.getDeclaredField("sketchPath");
      sketchPath.setAccessible(true);
      sketchPath.set(sketch, files.folder.toString());
      return files.folder.toString();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public PGraphics makeCanvas(DrawingLog log) {
    canvas = new DesktopCanvas(log);
    return canvas;
  }

  @Override
  public PImage decodePicture(String file, byte[] bytes) {
    return DecodedPictures.of(bytes);
  }

  @Override
  public List<String> nearbyFiles() {
    return nearbyFiles.get();
  }

  @Override
  public long workNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  @Override
  public void waitFor(long nanos) {
    owedNanos = isRealTime() ? owedNanos + nanos : 0;
    while (owedNanos >= SHORTEST_WAIT) {
      long start = System.nanoTime();
      LockSupport.parkNanos(owedNanos);
      owedNanos -= System.nanoTime() - start;
    }
  }

  @Override
  public void setCatchingUp(boolean catchingUp) {
    files.setCatchingUp(catchingUp);
    if (catchingUp) {
      out = System.out;
      err = System.err;
      System.setOut(new PrintStream(unseen, false, StandardCharsets.UTF_8));
      System.setErr(System.out);
    } else if (out != null) {
      System.setOut(out);
      System.setErr(err);
      out = null;
    }
  }

  @Override
  public String unseenOutput() {
    return unseen.text();
  }

  @Override
  public void setRepeating(boolean repeating) {
    files.setRepeating(repeating);
  }

  @Override
  public void close() {
    gameThreads.close();
    gameClips.close();
    files.close();
  }
}
