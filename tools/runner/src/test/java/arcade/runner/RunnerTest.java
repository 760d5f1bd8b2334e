package arcade.runner;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.headless.Key;
import arcade.runner.drawing.DrawingLog;
import arcade.runner.fault.LoopTimeout;
import arcade.runner.input.Input;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PImage;

class RunnerTest {
  private final List<Walker> lives = new ArrayList<>();
  private final Runner runner =
      new Runner(walking(1, 0), new Recording(1, 0, List.of()), List.of()).start();

  /** Walks while a key is held, and crashes in one frame. */
  private static final class Walker extends PApplet implements Host {
    int speed;
    int crashFrame;
    int x;
    boolean closed;

    @Override
    public void draw() {
      background(0);
      x += keyPressed ? speed : 0;
      if (frameCount == crashFrame) {
        throw new IllegalStateException("Oops");
      }
    }

    @Override
    public PApplet makeSketch(GameContext context) {
      return this;
    }

    @Override
    public PGraphics makeCanvas(DrawingLog log) {
      return new PGraphics() {
        @Override
        protected void backgroundImpl() {
          log.background(backgroundColor, true);
        }

        @Override
        protected void blendModeImpl() {}
      };
    }

    @Override
    public PImage decodePicture(String file, byte[] bytes) {
      return null;
    }

    @Override
    public long workNanos() {
      return 0;
    }

    @Override
    public void close() {
      closed = true;
    }
  }

  @Test
  void newCodeIsGivenTheSamePast() {
    walk(10);
    runner.reload(walking(3, 0));
    assertTrue(runner.seek(10, frame -> true));
    assertEquals(30, x());
    assertTrue(lives.get(0).closed);
  }

  @Test
  void theFutureIsKeptUntilThePlayerDoesSomethingElse() {
    walk(10);
    runner.seek(4, frame -> true);
    runner.step();
    assertEquals(List.of(5, 10), List.of(x(), runner.length()));

    runner.releaseHeld();
    runner.step();
    assertEquals(List.of(5, 6), List.of(x(), runner.length()));
    assertEquals(
        List.of(
            new Recording.Event(1, new Input.Down(Key.LEFT)),
            new Recording.Event(6, new Input.Up(Key.LEFT))),
        runner.recording().events());
  }

  @Test
  void aCrashInThePastLosesNoneOfTheRecording() {
    walk(10);
    runner.reload(walking(1, 3));
    runner.seek(10, frame -> true);
    assertEquals(
        "The game crashed in frame 3: java.lang.IllegalStateException: Oops",
        runner.game().fault().getMessage().lines().findFirst().orElseThrow());

    runner.reload(walking(2, 0));
    runner.seek(10, frame -> true);
    assertNull(runner.game().fault());
    assertEquals(20, x());
  }

  @Test
  void aSeekThatIsBrokenOffGoesOnFromWhereItWas() {
    walk(1000);
    assertFalse(runner.seek(900, frame -> frame < 500));
    assertTrue(runner.seek(800, frame -> true));
    assertEquals(List.of(800, 2), List.of(x(), lives.size()));
  }

  @Test
  void aPreparedStepBackStartsNoNewGame() {
    walk(2000);
    runner.prepareToRewind(frame -> true);
    int prepared = lives.size();
    runner.seek(1999, frame -> true);
    assertEquals(List.of(1999, prepared), List.of(x(), lives.size()));

    runner.close();
    assertTrue(lives.stream().allMatch(life -> life.closed));
  }

  private void walk(int frames) {
    runner.send(new Input.Down(Key.LEFT));
    for (int frame = 0; frame < frames; frame++) {
      runner.step();
    }
  }

  private int x() {
    return ((Walker) LocalGame.of(runner.game()).sketch()).x;
  }

  private GameCode walking(int speed, int crashFrame) {
    return new GameCode() {
      @Override
      public Game newGame(Recording start, LoopTimeout loopTimeout, List<String> words) {
        Walker walker = new Walker();
        walker.speed = speed;
        walker.crashFrame = crashFrame;
        lives.add(walker);
        return new LocalGame(this, walker, start, loopTimeout, words);
      }

      @Override
      public boolean readsPixels() {
        return false;
      }
    };
  }
}
