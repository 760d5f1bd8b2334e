package arcade.replay;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.desktop.DesktopCode;
import arcade.desktop.SketchCompiler;
import arcade.headless.Drawing;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import processing.core.PConstants;
import processing.event.MouseEvent;

/** Random sketches under random input: a replay, from the file, is the game that was played. */
class RandomPlayTest {
  private static final int FRAMES = 80;
  private static final List<String> SENSES =
      List.of(
          "mouseX",
          "mouseY - pmouseY",
          "mouseButton",
          "mousePressed ? 9 : 2",
          "key",
          "keyCode",
          "keyPressed ? 7 : 1",
          "focused ? 3 : 8",
          "millis()",
          "second() + hour()",
          "frameRate",
          "displayWidth",
          "width",
          "frameCount",
          "random(99)",
          "Math.random() * 99",
          "noise(a) * 99",
          "dice.nextInt(99)",
          "PVector.random2D().x * 99",
          "System.nanoTime() / 999",
          "get(20, 20)",
          "early",
          "a + b");
  private static final List<String> ACTS =
      List.of(
          "a = n;",
          "b += n;",
          "rect(n, a, 9, b);",
          "circle(a, n, 12);",
          "text(n, b, 20);",
          "fill(n, a, b, 99);",
          "translate(n / 9f, 1);",
          "if (n > 70) background(n);",
          "background(a);",
          "if (n < 5) noLoop(); else loop();",
          "redraw();",
          "delay(n);",
          "for (int i = 0; i < n / 9; i++) line(i, a, b, n);");
  private static final List<String> HANDLERS =
      List.of(
          "keyPressed()",
          "keyReleased()",
          "keyTyped()",
          "mousePressed()",
          "mouseReleased()",
          "mouseClicked()",
          "mouseMoved()",
          "mouseDragged()",
          "mouseExited()",
          "focusGained()",
          "mouseWheel(MouseEvent e)",
          "keyPressed(KeyEvent e)");

  @Property(tries = 30, seed = "1", shrinking = ShrinkingMode.OFF)
  void aReplayAndARewindGiveTheFramesThatWerePlayed(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    DesktopCode code = SketchCompiler.code(sketch(random));
    Recording.Setting setting = new Recording.Setting(1_900_000_123_456L, -12_600, 1366, 768);
    Runner live = new Runner(code, new Recording(seed, setting), List.of());
    live.withDrawings().withDigests().start();
    List<List<Drawing>> played = new ArrayList<>();
    List<int[]> pictures = new ArrayList<>();
    for (int frame = 1; frame <= FRAMES; frame++) {
      while (random.nextBoolean()) {
        live.send(input(random));
      }
      played.add(SketchCompiler.step(live));
      pictures.add(SketchCompiler.pixels(live));
    }

    Path path = Files.createTempFile(Path.of("target"), "random", ".keys");
    RecordingFile.of(code, live.recording(), List.of(), live.game()).write(path);
    RecordingFile file = RecordingFile.read(path);
    Runner again = new Runner(code, file.recording(), List.of()).withDigests();
    List<List<Drawing>> replayed = new ArrayList<>();
    Replay.run(again, (game, drawings) -> replayed.add(drawings));
    assertIterableEquals(played, replayed);
    assertArrayEquals(pictures.get(FRAMES - 1), SketchCompiler.pixels(again));
    assertTrue(file.seal().matches(code, file.recording()));

    Runner blind = new Runner(code, file.recording(), List.of()).withDigests();
    assertEquals(Optional.empty(), file.seal().divergence(List.of(), Replay.run(blind)));

    for (int frame : random.ints(4, 1, FRAMES + 1).toArray()) {
      assertTrue(live.seek(frame, passed -> true));
      assertArrayEquals(pictures.get(frame - 1), SketchCompiler.pixels(live), "frame " + frame);
    }
  }

  private static String sketch(Random random) {
    StringBuilder members =
        new StringBuilder("static double early = Math.random() * 99; Random dice = new Random();")
            .append("int a = (int) random(50); int b; int n;\n")
            .append("public void draw() {" + statements(random, 5) + "}\n");
    for (String handler : HANDLERS) {
      String event = handler.contains(" e)") ? "a += e.getModifiers() + e.getMillis() % 7;" : "";
      if (random.nextInt(3) == 0) {
        members.append("public void " + handler + " {" + event + statements(random, 2) + "}\n");
      }
    }
    return members.toString();
  }

  private static String statements(Random random, int count) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      text.append(
          "n = abs((int) (%s) %% 100); %s".formatted(any(SENSES, random), any(ACTS, random)));
    }
    return text.toString();
  }

  private static Input input(Random random) {
    int code = any(List.of(10, 16, 32, 37, 44, 49, 68, 113, 222, 0), random);
    char character =
        any(List.of('d', 'D', '#', '\'', ' ', 'é', 'ａ', '\b', Input.NO_CHARACTER), random);
    int modifiers = random.nextBoolean() ? 0 : random.nextInt(16);
    int x = random.nextInt(140) - 20;
    int y = random.nextInt(140) - 20;
    int button = any(List.of(0, PConstants.LEFT, PConstants.RIGHT, PConstants.CENTER), random);
    int action = 1 + random.nextInt(MouseEvent.WHEEL);
    return switch (random.nextInt(12)) {
      case 0, 1, 2 ->
          new Input.Down(code, character, modifiers, character != Input.NO_CHARACTER && x > 0);
      case 3, 4 -> new Input.Up(code, character, modifiers);
      case 5 -> new Input.Type(character == Input.NO_CHARACTER ? 'x' : character, modifiers);
      case 6 -> new Input.Focus(random.nextBoolean());
      case 7 -> x > 100 ? new Input.Resize(x, x) : new Input.Click(x, y);
      default -> new Input.Mouse(action, x, y, button, random.nextInt(5) - 2, modifiers);
    };
  }

  private static <T> T any(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
