package arcade.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.acceptance.support.Cli;
import arcade.acceptance.support.Result;
import arcade.acceptance.support.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that the commits 15313e5 and fdb9875 made or came with. Never edit or remake them. */
class ReleasedFilesTest {
  private static final Path FIRST = Path.of("src/test/resources/release-1");
  private static final Path SECOND = Path.of("src/test/resources/release-2");
  private static final Path COPY = SECOND.resolve("copy.zip");
  private static final Path DOWNLOAD = SECOND.resolve("download.zip");
  private static final Path SEALED = SECOND.resolve("sealed.keys");

  @TempDir Path folder;

  @Test
  void mazePlaysAsItDid() throws IOException {
    Path trace = folder.resolve("trace");
    Cli.run(
            "replay",
            5,
            FIRST.resolve("maze.keys"),
            "--trace",
            trace,
            "--",
            FIRST.resolve("maze.txt"))
        .succeeded();
    assertEquals(
        withoutScenery(unzipped(FIRST.resolve("maze.trace.gz"))),
        withoutScenery(Files.readString(trace)));
  }

  @Test
  void teachersCheckTellsAnAnswerFromAFreshCopy() throws IOException {
    Path handIns = Files.createDirectory(folder.resolve("class"));
    Files.copy(COPY, handIns.resolve("Ana.zip"));
    Path cannon =
        Scratch.copyOfLesson("3", handIns.resolve("Bo")).resolve("src/main/java/game/Cannon.java");
    String creeping = "= game.keys.isHeld(processing.core.PApplet.DOWN) ? 2 : SPEED;";
    Scratch.replace(cannon, "= SPEED;", creeping);
    Path marks = folder.resolve("marks.csv");
    Result marked =
        Cli.run("mark", 3, handIns, "--csv", marks, "--checks", FIRST.resolve("checks"));
    assertSays(marked.succeeded(), "Ana: 0 of 1 done", "Bo: 1 of 1 done");
  }

  @Test
  void copyAndDownloadAreComparedWithTheCodeThatTheyBeganAs() {
    assertSays(Cli.run("diff", COPY).succeeded(), "No differences.");
    assertSays(Cli.run("diff", DOWNLOAD).succeeded(), "Zoë was here", "added, 0 removed.");
  }

  @Test
  void downloadPlays() throws IOException {
    Path keys = Files.writeString(folder.resolve("a.keys"), "seed 1\nframes 3\n");
    Path trace = folder.resolve("trace");
    Cli.run("replay", DOWNLOAD, keys, "--trace", trace).succeeded();
    assertTrue(Files.readString(trace).contains("image hero"));
  }

  @Test
  void downloadIsMarkedAsItWasAndTheMarksFileKeepsItsRows() throws IOException {
    Path handIns = Files.createDirectory(folder.resolve("class"));
    Files.copy(DOWNLOAD, handIns.resolve("Cy.zip"));
    Path marks = Files.copy(SECOND.resolve("marks-v2.csv"), folder.resolve("marks.csv"));
    List<String> before = Files.readAllLines(marks);
    Result marked = Cli.run("mark", 6, handIns, "--csv", marks, "--only", "Cy").succeeded();
    assertSays(marked, "Cy: 1 of 5 done");
    assertFalse(marked.out().contains("Look at"), marked::toString);
    assertEquals(
        before,
        Files.readAllLines(marks).stream()
            .filter(it -> !it.startsWith("Cy,"))
            .map(it -> it.replaceFirst("(,[^,]*){3}$", ""))
            .toList());
  }

  @Test
  void sealedRecordingReplaysAsItWasPlayed() throws IOException {
    Path trace = folder.resolve("trace");
    Result replayed = Cli.run("replay", COPY, SEALED, "--trace", trace).succeeded();
    assertFalse(replayed.toString().contains("departs"), replayed::toString);
    assertEquals(unzipped(SECOND.resolve("sealed.trace.gz")), Files.readString(trace));
  }

  /** A seal that no longer matched its game would say nothing, and so seem to hold. */
  @Test
  void sealIsStillCompared() throws IOException {
    assumeTrue(Runtime.version().feature() == 17, "The seal is of classes that JDK 17 compiled.");
    Path keys = Files.copy(SEALED, folder.resolve("a.keys"));
    Scratch.replace(keys, "drew 251 q6", "drew 251 00");
    assertSays(Cli.run("replay", COPY, keys), "departs from the recorded game from frame 251");
  }

  private static void assertSays(Result result, String... phrases) {
    for (String phrase : phrases) {
      assertTrue(result.toString().contains(phrase), () -> phrase + " is not in " + result);
    }
  }

  private static List<String> withoutScenery(String trace) {
    return trace
        .lines()
        .filter(it -> it.matches("(frame|text|image (brush|fish|roller)).*"))
        .toList();
  }

  private static String unzipped(Path file) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
