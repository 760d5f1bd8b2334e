package arcade.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.desktop.DesktopCode;
import arcade.desktop.SketchCompiler;
import arcade.headless.Key;
import arcade.runner.Runner;
import arcade.runner.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import processing.event.MouseEvent;

/** A replay of unchanged code that is not the recorded game says from which frame, and why. */
class RecordingSealTest {
  private static final String READER =
      "public void draw() { if (frameCount >= 70) text(loadStrings(\"level.txt\")[0], 9, 9); }";

  @TempDir Path folder;

  @Test
  void aChangedFileIsNamedButOnlyIfTheGameChanged() throws IOException {
    Files.writeString(folder.resolve("level.txt"), "one\n");
    DesktopCode code = record(READER);
    Files.writeString(folder.resolve("level.txt"), "one\r\nunused");
    assertEquals("", departure(code));
    Files.writeString(folder.resolve("level.txt"), "two\n");
    assertSays(departure(code), "from frame 70 on", "level.txt has changed");
  }

  @Test
  void aThreadIsNamedByItsLine() throws IOException {
    DesktopCode code =
        record(
            """
            long id;
            public void setup() { id = new Thread().getId(); }
            public void draw() { if (frameCount > 4) text("" + id, 9, 9); }
            """);
    assertSays(departure(code), "from frame 5 on", "Sketch.java:3 uses a thread");
  }

  @Test
  void hashOrderIsNamedByItsLine() throws IOException {
    DesktopCode code =
        record(
            """
            enum Side { A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P }
            public void draw() { for (Side it : new HashSet<>(List.of(Side.values()))) text("" + it, 9, 9); }
            """);
    assertSays(departure(code), "from frame 1 on", "Sketch.java:3 depends on hash order");
  }

  @Test
  void otherArgsAreNamed() throws IOException {
    DesktopCode code = record("public void draw() { text(\"\" + (args == null), 9, 9); }");
    assertSays(departure(code, "maze.txt"), "from frame 1 on", "other words");
  }

  @Test
  void theSealOutlastsTidyingButNotAChangeOfCodeOrInput() throws IOException {
    Files.writeString(folder.resolve("level.txt"), "one\n");
    DesktopCode code = record(READER);
    String text = Files.readString(keys());
    assertTrue(fits(code, text.toUpperCase(Locale.ROOT).replace("FRAMES 80", "FRAMES 75")));
    assertEquals("", departure(code));
    assertFalse(fits(code, text + "9 down A\n"));
    assertFalse(fits(SketchCompiler.code(READER.replace("9", "8")), text));
  }

  @Test
  void onlyAGameThatReadsTheMouseHasItsMovementsRecorded() throws IOException {
    record("public void draw() {} public void mousePressed() {}");
    assertFalse(Files.readString(keys()).contains("move"));
    record("public void draw() { point(mouseX, 0); }");
    assertSays(Files.readString(keys()), "\n1 down D\n1 move 3 4\n");
  }

  private DesktopCode record(String members) throws IOException {
    DesktopCode code = SketchCompiler.code(folder, members);
    Runner runner = SketchCompiler.start(code);
    runner.send(new Input.Down(Key.D));
    runner.send(new Input.Mouse(MouseEvent.MOVE, 3, 4, 0, 0, 0));
    for (int frame = 0; frame < 80; frame++) {
      SketchCompiler.step(runner);
    }
    RecordingFile.of(code, runner.recording(), List.of(), runner.game()).write(keys());
    return code;
  }

  private boolean fits(DesktopCode code, String text) throws IOException {
    RecordingFile file = RecordingFile.read(Files.writeString(keys(), text));
    return file.seal().matches(code, file.recording());
  }

  private String departure(DesktopCode code, String... words) throws IOException {
    RecordingFile file = RecordingFile.read(keys());
    Runner runner = new Runner(code, file.recording(), List.of(words)).withDigests();
    return file.seal().divergence(List.of(words), Replay.run(runner)).orElse("");
  }

  private Path keys() {
    return folder.resolve("game.keys");
  }

  private static void assertSays(String text, String... phrases) {
    for (String phrase : phrases) {
      assertTrue(text.contains(phrase), text);
    }
  }
}
