package arcade.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.acceptance.support.Cli;
import arcade.acceptance.support.Result;
import arcade.acceptance.support.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A mistake gets one clear message and the right exit code, and loses nothing. */
class BadInputTest {
  private static final String RECORDING = "seed 1\nframes 5\n2 down A\n";

  @TempDir Path folder;
  private Path keys;

  @BeforeEach
  void writeRecording() throws IOException {
    keys = Scratch.write(folder.resolve("game.keys"), RECORDING);
  }

  @ParameterizedTest
  @ValueSource(strings = {"99", "dragon", "1.", "99999999999", "", "@list"})
  void anUnknownLesson(String word) {
    Cli.run("play", word).failed(2, "no lesson", "lesson01-ufo");
  }

  @Test
  void anUnknownStep() {
    Cli.run("play", "1.99").failed(2, "no step 99", "1.1, 1.2");
  }

  @Test
  void aFolderThatIsNoGame() {
    Cli.run("play", folder).failed(2, "pom.xml");
  }

  @Test
  void wrongUse() {
    Cli.run().failed(2, "Usage: arcade", "replay");
    Cli.run("paly", 1).failed(2, "no command \"paly\"", "list, play");
    Cli.run("play").failed(2, "LESSON");
    Cli.run("play", 1, "--seed", "lucky").failed(2, "--seed", "lucky");
    Cli.run("replay", 1, keys, "last.png").failed(2, "last.png", "put -- before it");
  }

  @Test
  void aFaultyOrMissingRecording() throws IOException {
    Cli.run("replay", 1, folder.resolve("other.keys")).failed(2, "other.keys");
    Files.writeString(keys, RECORDING + "3 down SHIFTY\n");
    Cli.run("replay", 1, keys).failed(2, "game.keys, line 4", "SHIFTY");
  }

  @Test
  void noDisplay() throws IOException {
    Cli.run("play", 1, "--record", keys).failed(2, "no display");
    Cli.run("replay", 1, keys, "--show").failed(2, "no display");
    assertEquals(RECORDING, Files.readString(keys));
  }

  @Test
  void aFaultyMazeIsNamedEvenWithNoDisplay() throws IOException {
    Path maze = Files.writeString(folder.resolve("maze.txt"), "#B.?#");
    Cli.run("play", 5, "--", maze).failed(2, "line 1, column 4");
    Files.writeString(maze, "#B..#");
    Cli.run("play", 5, "--", maze).failed(2, "no display");
  }

  @Test
  void aRecordingThatCouldNotBeSavedIsRefusedFirst() {
    Cli.run("play", 1, "--record", folder.resolve("none/a.keys")).failed(2, "no folder");
    Cli.run("play", 1, "--record", folder).failed(2, "is a folder");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--trace", "--png", "--gif"})
  void anOutputNeverReplacesARecording(String option) throws IOException {
    Path other = Scratch.write(folder.resolve("other.keys"), RECORDING);
    Path alias = Files.createLink(folder.resolve("alias.out"), keys);
    for (Path output : List.of(keys, folder.resolve("./game.keys"), alias, other)) {
      Cli.run("replay", 1, keys, option, output).failed(2, "would be lost");
      assertEquals(RECORDING, Files.readString(output));
    }
  }

  @Test
  void twoOutputsCannotShareAName() {
    Path out = folder.resolve("out");
    Cli.run("replay", 1, keys, "--png", out, "--gif", out).failed(2, "twice");
    assertFalse(Files.exists(out));
  }

  @Test
  void aCompileErrorLeavesEarlierOutputAlone() throws IOException {
    Path trace = Scratch.write(folder.resolve("old.trace"), "size 1 1\nframe 1\n");
    Scratch.sketch(folder, "int score = 0");
    Cli.run("replay", folder, keys, "--trace", trace)
        .failed(1, "Sketch.java:2: error: ';' expected");
    assertEquals("size 1 1\nframe 1\n", Files.readString(trace));
  }

  @Test
  void aMissingOrCorruptPicture() throws IOException {
    Path cannon = Scratch.copyOfLesson("3", folder).resolve("src/main/resources/cannon.png");
    Files.write(cannon, Arrays.copyOf(Files.readAllBytes(cannon), 60));
    Cli.run("replay", folder, keys).failed(2, "The picture cannon.png", "cut short");
    Files.delete(cannon);
    Cli.run("replay", folder, keys).failed(2, "cannon.png", "missing");
  }

  static Stream<String> places() {
    return Stream.of(
        "static int count = fail();",
        "public Sketch() { fail(); }",
        "public void settings() { fail(); }",
        "public void setup() { fail(); }",
        "public void draw() { fail(); }",
        "public void draw() {} public void keyPressed() { fail(); }");
  }

  @ParameterizedTest
  @MethodSource("places")
  void anExceptionShowsOnlyTheStudentsLines(String place) throws IOException {
    Scratch.sketch(folder, place + "\nstatic int fail() { return Integer.parseInt(\"x\"); }");
    Result result = Cli.run("replay", folder, keys).failed(1, "NumberFormatException", "Help:");
    List<String> calls = result.err().lines().skip(2).toList();
    assertEquals(2, calls.size(), result::err);
    assertEquals("    at game.Sketch.fail(Sketch.java:3)", calls.get(0));
    assertTrue(calls.get(1).endsWith("(Sketch.java:2)"), result::err);
  }

  @ParameterizedTest
  @MethodSource("places")
  void aBadFileShowsItsMessageAlone(String place) throws IOException {
    Scratch.sketch(
        folder,
        place
            + "static int fail() {"
            + " throw new java.io.UncheckedIOException(\"Bad maze.\", new java.io.IOException()); }");
    assertEquals("Bad maze.", Cli.run("replay", folder, keys).failed(2).err().strip());
  }

  @Test
  void endlessRecursionIsShownBriefly() throws IOException {
    Scratch.sketch(folder, "public void draw() { draw(); }");
    Result result =
        Cli.run("replay", folder, keys).failed(1, "StackOverflowError", "Sketch.java:2");
    assertEquals(14, result.err().lines().count());
  }

  @Test
  void aCrashKeepsTheTraceSoFar() throws IOException {
    Path trace = folder.resolve("game.trace");
    Scratch.sketch(folder, "public void draw() { text(\"\" + 6 / (3 - frameCount), 0, 0); }");
    Cli.run("replay", folder, keys, "--trace", trace).failed(1, "in frame 3");
    assertEquals("size 100 100\nframe 1\ntext 3\nframe 2\ntext 6\n", Files.readString(trace));
  }
}
