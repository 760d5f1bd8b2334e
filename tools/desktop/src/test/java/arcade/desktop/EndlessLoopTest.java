package arcade.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.fault.Fault;
import arcade.runner.fault.LoopTimeout;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EndlessLoopTest {
  private static final double TIMEOUT = 0.1;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (x < 5) {}",
        "while (true) { for (int i = 0; i < 100; i++) x++; }",
        "for (long i = 0; i < 10; i--) {}",
        "for (float f = 0; f < 1e9f; f++) {}",
        "do { x = 0; } while (random(9) >= x);",
        "while (new PVector(x > 0 ? 1 : 2, 0).mag() > 0) {}",
        "while (!keyPressed) delay(10);",
        "Iterator<Integer> it = List.of(1).iterator(); while (it.hasNext()) x++;",
        "while (true) { try { while (x < 5) {} } catch (Throwable t) {} }",
        "try { while (x < 5) {} } catch (Throwable t) {}"
      })
  void isNamedByFileAndLine(String loop) {
    Fault fault = faultOf("for (int outer = 0; outer < 3; outer++) {\n" + loop + "\n}");
    assertEquals(Fault.Kind.STUCK, fault.kind(), fault::getMessage);
    assertTrue(fault.getMessage().contains("stuck at Sketch.java:3 in frame 1"), fault::getMessage);
  }

  /** Each goes on until a thread has let several times the timeout pass. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (long n = 0; n < 3_000_000_000L; n++) { if (real.done) break; }",
        "for (double left = 3e9; left > 0; left--) { if (real.done) break; }",
        "for (int y = 0; y < 1000; y++) { int n = 0; while (n < 3_000_000) n++; if (real.done) break; }",
        "synchronized (real) { try { real.wait(700); } catch (InterruptedException e) {} } for (int i = 0; i < 99; i++) {}"
      })
  void aFrameThatIsSlowOrStoppedIsLeftAlone(String work) {
    assertNull(faultOf("Real real = new Real(); real.start(); " + work));
  }

  private static Fault faultOf(String frame) {
    String members =
        "int x; public void draw() { %s }\nstatic class Real extends Thread { volatile boolean done;"
            + " public void run() { try { sleep(700); } catch (InterruptedException e) {} done = true; } }";
    Runner runner =
        new Runner(
            SketchCompiler.code(members.formatted(frame)),
            new Recording(1, 1, List.of()),
            List.of());
    runner.with(new LoopTimeout(TIMEOUT, suspicion -> {})).start().step();
    return runner.game().fault();
  }
}
