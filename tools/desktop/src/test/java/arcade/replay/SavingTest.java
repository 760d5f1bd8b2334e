package arcade.replay;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.desktop.DesktopCode;
import arcade.desktop.SavedFiles;
import arcade.desktop.SavedFiles.Reach;
import arcade.desktop.SketchCompiler;
import arcade.runner.Recording;
import arcade.runner.Recording.Saved;
import arcade.runner.Runner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Only a player's new frames save anything, and a recording holds what the game found. */
class SavingTest {
  /** Each frame adds one to the number in best.txt, and shows it. */
  private static final String COUNTER =
      """
      public void draw() { try { text("" + count(sketchPath("best.txt")), 9, 9); } catch (Exception e) { throw new Error(e); } }
      int count(String name) throws Exception { int n = 0; java.io.File file = new java.io.File(name); %s return n + 1; }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "String[] old = loadStrings(\"best.txt\"); n = old == null ? 0 : parseInt(old[0]);"
            + " saveStrings(\"best.txt\", new String[] {\"\" + (n + 1)});",
        "if (file.exists()) try (Scanner in = new Scanner(file)) { n = in.nextInt(); }"
            + " try (var out = new java.io.PrintWriter(name)) { out.println(n + 1); }",
        "var path = file.toPath(); var next = path.resolveSibling(\"next\");"
            + " if (java.nio.file.Files.exists(path)) {"
            + " n = parseInt(java.nio.file.Files.readString(path)); file.delete(); }"
            + " java.nio.file.Files.move(java.nio.file.Files.writeString(next, \"\" + (n + 1)), path);"
      })
  void aBestScoreIsKeptByPlayingAndByNothingElse(String counting) throws IOException {
    DesktopCode code = SketchCompiler.code(folder, COUNTER.formatted(counting));
    RecordingFile first = record(code, 3);
    RecordingFile second = record(code, 2);
    assertEquals("5", best());

    Runner runner = live(code, 4);
    runner.reload(code);
    runner.seek(4, frame -> true);
    assertEquals(List.of("9"), SketchCompiler.texts(runner));
    runner.seek(1, frame -> true);
    SketchCompiler.step(runner);
    assertEquals(List.of("7"), SketchCompiler.texts(runner));
    runner.close();
    assertEquals("9", best());

    assertEquals(List.of("3"), replay(code, first));
    assertEquals(List.of("5"), replay(code, second));
    assertEquals("9", best());
    assertTrue(Files.readString(keys()).contains("file \"best.txt\" \"3"));
  }

  @Test
  void whatIsAppendedIsAppendedOnce() throws IOException {
    DesktopCode code =
        SketchCompiler.code(
            folder,
            """
            public void draw() {
              try (var out = new java.io.FileWriter(sketchFile("log.txt"), true)) { out.write("" + frameCount); }
              catch (Exception e) { throw new Error(e); }
            }
            """);
    Files.writeString(folder.resolve("log.txt"), "old");
    Runner runner = live(code, 2);
    for (int reloads = 0; reloads < 2; reloads++) {
      runner.reload(code);
      runner.seek(runner.length(), frame -> true);
      SketchCompiler.step(runner);
    }
    runner.close();
    assertEquals("old1234", Files.readString(folder.resolve("log.txt")));
  }

  @Test
  void aWriterThatStaysOpenOutlastsAReload() throws IOException {
    DesktopCode code =
        SketchCompiler.code(
            folder,
            """
            java.io.PrintWriter out;
            public void setup() { out = createWriter("logs/log.txt"); }
            public void draw() { out.print(frameCount); out.flush(); }
            """);
    Runner runner = live(code, 2);
    runner.reload(code);
    runner.seek(2, frame -> true);
    SketchCompiler.step(runner);
    runner.close();
    assertEquals("123", Files.readString(folder.resolve("logs/log.txt")));
  }

  @Test
  void aReplaySavesItsPicturesAndACheckDoesNot() throws IOException {
    DesktopCode code =
        SketchCompiler.code(folder, "public void draw() { saveFrame(\"shots/#.png\"); }");
    Recording recording = new Recording(1, 1, List.of());
    Replay.run(code.forWindow(new SavedFiles(Reach.NOTHING)), List.of(), recording);
    assertFalse(Files.exists(folder.resolve("shots")));
    Replay.run(code.forReplay(), List.of(), recording);
    assertEquals(1, folder.resolve("shots").toFile().list().length);
  }

  @Test
  void aFileOverTheLimitIsLeftOutOfARecording() throws IOException {
    Files.write(folder.resolve("big"), new byte[Recording.MOST_SAVED_BYTES]);
    Files.writeString(folder.resolve("small"), "a");
    DesktopCode code =
        SketchCompiler.code(
            folder,
            "public void draw() { loadBytes(\"big\"); saveBytes(\"small\", loadBytes(\"small\")); }");
    List<String> names = record(code, 1).recording().saved().stream().map(Saved::name).toList();
    assertTrue(names.contains("small") && !names.contains("big"), names.toString());
  }

  @Test
  void anyBytesComeBackAndTextStaysReadable() throws IOException {
    byte[] noise = new byte[50_000];
    new Random(1).nextBytes(noise);
    byte[] text = "Zoë  \"#1\" \\ ９\r\n\u2028\n\n".getBytes(StandardCharsets.UTF_8);
    List<Saved> saved =
        List.of(
            new Saved("my é.txt", text),
            new Saved("b", noise),
            new Saved("c", new byte[0]),
            new Saved("d", null));
    new RecordingFile(new Recording(1, Recording.Setting.USUAL, 1, new ArrayList<>(), saved))
        .write(keys());
    assertTrue(Files.readString(keys()).contains("file \"my é.txt\" \"Zoë  \\\"#1\\\" "));
    List<Saved> back = RecordingFile.read(keys()).recording().saved();
    for (int i = 0; i < saved.size(); i++) {
      assertEquals(saved.get(i).name(), back.get(i).name());
      assertArrayEquals(saved.get(i).bytes(), back.get(i).bytes());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          file best.txt 120       | 1    | straight quotes
          file "a" "\\q"          | 1    | straight quotes
          file "a" missing        | 1    | missing on one line
          file "a" "0123456789"   | 100000 | limit is 1 MB
          """)
  void aFaultyLineIsNamed(String line, int times, String phrase) throws IOException {
    Files.writeString(keys(), "seed 1\nframes 1\nfile \"a\" \"\"\n" + (line + "\n").repeat(times));
    String message =
        assertThrows(RecordingException.class, () -> RecordingFile.read(keys())).getMessage();
    assertTrue(message.contains("line " + (3 + times)) && message.contains(phrase), message);
  }

  private static Runner live(DesktopCode code, int frames) {
    Runner runner = SketchCompiler.start(code.forWindow(new SavedFiles(Reach.EVERYTHING)));
    for (int frame = 0; frame < frames; frame++) {
      SketchCompiler.step(runner);
    }
    return runner;
  }

  private RecordingFile record(DesktopCode code, int frames) throws IOException {
    Runner runner = live(code, frames);
    RecordingFile.of(code, runner.recording(), List.of(), runner.game()).write(keys());
    runner.close();
    return RecordingFile.read(keys());
  }

  private static List<String> replay(DesktopCode code, RecordingFile file) throws IOException {
    Runner runner = new Runner(code.forReplay(), file.recording(), List.of()).withDigests();
    assertTrue(file.seal().matches(code, file.recording()));
    Replay.run(runner, (game, drawings) -> {});
    return SketchCompiler.texts(runner);
  }

  private String best() throws IOException {
    return Files.readString(folder.resolve("best.txt")).strip();
  }

  private Path keys() {
    return folder.resolve("game.keys");
  }
}
