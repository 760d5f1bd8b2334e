package arcade.lines;

import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.fault.LoopTimeout;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * Plays a recording again, silently, in code that has line hooks. A search takes two plays: a quick
 * one finds the frame, and the one that records that frame finds the steps. For a console program,
 * frame 0 is the whole run.
 */
public final class LineReplay {
  private final GameCode code;
  private final Recording recording;
  private final List<String> args;
  private final Function<Game, LineControls> controlsOf;
  private LoopTimeout loopTimeout = new LoopTimeout();
  private IntPredicate shouldContinue = frame -> true;
  private boolean hasPictures;
  private Runner runner;
  private LineControls controls;

  /** The function gives the recorder of an instance that has yet to start. */
  public LineReplay(
      GameCode code,
      Recording recording,
      List<String> args,
      Function<Game, LineControls> controlsOf) {
    this.code = code;
    this.recording = recording;
    this.args = args;
    this.controlsOf = controlsOf;
  }

  /** Recording is slower than playing, so allow more time for a frame that is known to end. */
  public LineReplay with(LoopTimeout chosen) {
    loopTimeout = chosen;
    return this;
  }

  /** This is asked before each frame. Once it says no, a report is null and a search gives -1. */
  public LineReplay with(IntPredicate chosen) {
    shouldContinue = chosen;
    return this;
  }

  /** Also paints, so that the canvas is right before and after the recorded frame. */
  public LineReplay withPictures() {
    hasPictures = true;
    return this;
  }

  /** Null until something has been played. */
  public Runner runner() {
    return runner;
  }

  /** The JSON of a frame's report, or null if the game never gets there. */
  public String report(int frame) {
    return report(frame, "");
  }

  /** The same, with the steps at which a query finds something. */
  public String report(int frame, String query) {
    return record(frame, query) ? controls.end() : null;
  }

  /** Plays a frame and leaves its recorder to be ended. False if the game never gets there. */
  public boolean record(int frame, String query) {
    return play(frame, query, true);
  }

  /** The recorder of the present instance. */
  public LineControls controls() {
    return controls;
  }

  /** The sentence about the values at the crash in this frame, or nothing. */
  public String crashValues(int frame) {
    return play(frame, "", false) ? controls.crashValues() : "";
  }

  /** The last frame, up to this one, in which a query finds something, or -1. */
  public int findBack(String query, int lastFrame) {
    restart(query, () -> {});
    runner.skipTo(lastFrame, shouldContinue);
    boolean arrived = runner.game().frame() >= Math.min(lastFrame, runner.length());
    return endSearch(lastFrame >= 0 && (arrived || runner.game().isOver()));
  }

  /** The first frame, from this one on, in which a query finds something, or -1. */
  public int findOn(String query, int firstFrame) {
    restart(query, () -> {});
    runner.skipTo(
        runner.length(), at -> controls.lastFound() < firstFrame && shouldContinue.test(at));
    return endSearch(controls.lastFound() >= firstFrame);
  }

  private int endSearch(boolean isGood) {
    controls.watch("");
    return isGood ? controls.lastFound() : -1;
  }

  public void close() {
    if (runner != null) {
      controls.watch("");
      runner.close();
      runner = null;
    }
  }

  private boolean play(int frame, String query, boolean whole) {
    Runnable begin = whole ? () -> controls.begin() : () -> controls.beginForCrash();
    if (frame == 0 || !code.mains().isEmpty()) {
      restart(query, begin);
      return true;
    } else if (runner == null || runner.game().frame() >= frame || !query.isEmpty()) {
      restart(query, () -> {});
    } else {
      controls.watch("");
    }
    playTo(frame - 1, whole, shouldContinue);
    if (runner.game().frame() != frame - 1 || runner.game().isOver() || frame > runner.length()) {
      return false;
    }
    begin.run();
    playTo(frame, whole, at -> true);
    return true;
  }

  private void playTo(int frame, boolean whole, IntPredicate beforeEachFrame) {
    if (hasPictures && whole) {
      runner.seek(frame, beforeEachFrame);
    } else {
      runner.skipTo(frame, beforeEachFrame);
    }
  }

  private void restart(String query, Runnable beforeStart) {
    close();
    GameCode watched =
        new GameCode() {
          @Override
          public Game newGame(Recording start, LoopTimeout timeout, List<String> words) {
            Game game = code.newGame(start, timeout, words);
            controls = controlsOf.apply(game);
            controls.watch(query);
            beforeStart.run();
            return game;
          }

          @Override
          public boolean readsPixels() {
            return code.readsPixels();
          }
        };
    runner = new Runner(watched, recording, args).with(loopTimeout).withDigests().startSilently();
  }
}
