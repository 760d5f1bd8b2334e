package arcade.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.runner.input.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class SessionLoopTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "true, while (width > 0) {}",
    "false, while (width > 0) delay(10);",
    "false, new java.util.concurrent.Semaphore(0).acquireUninterruptibly();"
  })
  void aFrameThatNeverEndsCanBeLeftAndIsNamed(boolean byEscape, String forever)
      throws IOException, InterruptedException {
    SessionFixture fixture =
        new SessionFixture(folder, "public void draw() {\nif (frameCount == 2) " + forever + " }");
    SessionLoop loop = new SessionLoop();
    CompletableFuture<Void> play =
        CompletableFuture.runAsync(() -> loop.play(fixture.session), it -> new Thread(it).start());
    while (fixture.status == null || fixture.session.game().frame() < 2) {
      Thread.sleep(10);
    }
    if (byEscape) {
      loop.escape(new Input.Down(27, (char) 27, 0, false));
    } else {
      loop.close();
    }
    play.join();
    assertEquals(1, fixture.session.exitCode());
    assertTrue(
        fixture.terminal.get(0).contains("stuck at Sketch.java:3"), fixture.terminal::toString);
  }
}
