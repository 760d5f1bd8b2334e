package arcade.runner;

import arcade.headless.Drawing;
import arcade.runner.drawing.DrawnArea;
import arcade.runner.fault.Fault;
import arcade.runner.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * One instance of a sketch, with static fields of its own. Only its {@link Runner} advances it. It
 * is a {@link HostedGame}, or a proxy for one in another script.
 */
public abstract class Game {
  /** The index in the recording of the first event that it has not been given. */
  int nextEvent;

  /** The last frame that covered the whole canvas, and the last that went unpainted. */
  int lastCleared;

  int lastUnpainted = -1;

  /** The frame in which another instance of the same code got stuck, or -1. */
  int knownStuckFrame = -1;

  private final GameCode code;

  protected Game(GameCode code) {
    this.code = code;
  }

  /** The first frame in which two games' {@link #digests} differ, or 0 if there is none. */
  public static int firstDifference(CharSequence one, CharSequence other) {
    for (int i = 0; i < Math.min(one.length(), other.length()); i++) {
      if (one.charAt(i) != other.charAt(i)) {
        return i / 2 + 1;
      }
    }
    return 0;
  }

  public final GameCode code() {
    return code;
  }

  /** How many frames have been begun. The count goes on after noLoop(). */
  public abstract int frame();

  /** The width of its canvas, or 0 if its constructor crashed. */
  public abstract int width();

  public abstract int height();

  /** As 0xAARRGGBB, and only as far as it has been painted: see {@link Runner#pixel}. */
  public abstract int pixel(int x, int y);

  /** What the last draw() drew, if the runner keeps drawings. */
  public final List<Drawing> drawings() {
    List<Drawing> drawings = new ArrayList<>();
    for (DrawnArea area : drawnAreas()) {
      if (area.drawing() != null) {
        drawings.add(area.drawing());
      }
    }
    return drawings;
  }

  /** The {@link #drawings} and the backgrounds, each with the box that it covers. */
  public abstract List<DrawnArea> drawnAreas();

  /** Two letters or digits for each finished frame, which depend on all drawing up to then. */
  public abstract CharSequence digests();

  /** Null unless it has crashed or got stuck. */
  public abstract Fault fault();

  /** Has it a fault, or has it asked to end? */
  public abstract boolean isOver();

  /** Did it call System.exit, and so leave its last frame unfinished? */
  public abstract boolean wasCutShort();

  /** The process's exit code if it ends now: 0, unless the game has a fault or chose a code. */
  public abstract int exitCode();

  /** What the present frame printed while it caught up, unless its host shows that by itself. */
  public String unseenOutput() {
    return "";
  }

  /** All that a console program has printed with System.out. */
  public String printed() {
    return "";
  }

  /** Null, unless a console program needs another line: then where, as in " at Main.java:7". */
  public String waitingAt() {
    return null;
  }

  /** In real time, a game's sounds play and its waits really wait. */
  public abstract void setRealTime(boolean realTime);

  /** Runs it to the end of its setup(). */
  protected abstract void start(boolean digesting);

  /**
   * Plays one frame. {@code dice}, unless it is null, replaces the inputs' {@link Input.Roll}s.
   *
   * @return whether the frame covered the whole canvas
   */
  protected abstract boolean step(
      List<Input> inputs, IntToDoubleFunction dice, boolean paint, boolean list);

  /** While a game catches up after a seek or a reload, it prints nothing and changes no file. */
  protected abstract void setCatchingUp(boolean catchingUp);

  /** A frame that has been played before may print, and still saves nothing again. */
  protected abstract void setRepeating(boolean repeating);

  /** Calls the sketch's exit() and dispose(), as closing Processing's own window would. */
  protected abstract void quit();

  protected abstract void close();

  /** Are its pixels those that painting every frame would have left? */
  final boolean isFullyPainted() {
    return lastUnpainted < lastCleared;
  }
}
