package arcade.marking.handin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.Track;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectFilesTest {
  private static final TrackOrigins ORIGINS = new TrackOrigins(Track.locate());
  private static final String SKETCH = "src/main/java/game/Sketch.java";
  private static final String MAIN = "=class Main { public static void main(String[] a) {} }";

  @TempDir Path folder;

  @Test
  void gameIsFoundWhicheverFolderWasZipped() throws IOException {
    for (String home :
        List.of("a/b/src/main/java/game/", "main/java/game/", "java/game/", "game/", "sam/", "")) {
      ProjectFiles project = open(home + "Sketch.java", home + "Game.java");
      assertEquals(Set.of(SKETCH, "src/main/java/game/Game.java"), project.files().keySet(), home);
      assertEquals(List.of(), project.leftOut());
    }
  }

  @Test
  void whatLiesWithLooseSourcesIsKept() throws IOException {
    assertEquals(
        Set.of(SKETCH, "src/main/resources/art/a.mp3"),
        open("sam/Sketch.java", "sam/art/a.mp3").files().keySet());
    assertEquals(
        Set.of(SKETCH, "src/main/resources/a.png", "src/main/edition.txt"),
        open("java/game/Sketch.java", "resources/a.png", "edition.txt").files().keySet());
  }

  @Test
  void copyKeepsEveryFileWhereItLiesAndBorrowsNone() throws IOException {
    String[] files = {
      SKETCH + "=package gam; class Sketch { Game game; }",
      "pom.xml=<arcade.origin>3</arcade.origin>",
      "src/main/java/game/Ufo.java=class Ufo2 {} import org.junit.*;",
      "src/main/resources/levels.zip",
      "src/main/resources/Version 1/a.txt",
      "src/main/resources/Version 2/a.txt",
      "backup/Sketch.java",
      "notes.tar",
      ".gitignore"
    };
    assertEquals(
        Stream.of(files).map(it -> it.split("=")[0]).sorted().toList(),
        List.copyOf(open(files).files().keySet()));
  }

  @Test
  void junkIsDroppedAndAllElseThatIsLeftOutIsNamed() throws IOException {
    ProjectFiles project =
        open("g/" + SKETCH, "__MACOSX/" + SKETCH, "g/target/" + SKETCH, "a.docx", "old/Ufo.java");
    assertEquals(Set.of(SKETCH), project.files().keySet());
    assertEquals(List.of("a.docx", "old/Ufo.java"), project.leftOut());
    assertEquals(
        List.of("x/Other.java"), open("Main.java" + MAIN, "x/Other.java=class Other {}").leftOut());
  }

  @Test
  void programWhoseMainIsNotWrittenYetOpens() throws IOException {
    ProjectFiles project = open("pom.xml", "src/main/java/Main.java=class Main {}");
    assertEquals("console", project.likeliestOrigin().orElseThrow().word());
  }

  @Test
  void refusalsSayWhy() throws IOException {
    assertRefused("no Sketch.java", zipOf("essay.docx"));
    assertRefused("Pong.pde is a sketch", zipOf("Pong/Pong.pde"));
    assertRefused("open mine.zip", zipOf("mine.zip"));
    assertRefused("2 games, in a/ and b/", zipOf("a/" + SKETCH, "b/" + SKETCH));
    assertRefused("2 programs, in a/ and b/", zipOf("a/Main.java" + MAIN, "b/Main.java" + MAIN));
    assertRefused("Java", zipOf(SKETCH + "=" + " ".repeat((int) GameCandidate.MOST_SOURCE + 1)));
    assertRefused("Make it or fetch it again.", "PK".getBytes(UTF_8));
    assertRefused("damaged", claiming(16, 1));
    assertRefused("damaged", claiming(24, 1));
    assertRefused("Zip the folder src alone.", claiming(24, (int) 4_000_000_000L));
  }

  /** A zip whose directory has a wrong checksum, at 16, or a wrong size, at 24. */
  private static byte[] claiming(int offset, int value) throws IOException {
    byte[] zip = zipOf(SKETCH);
    int entry = new String(zip, ISO_8859_1).indexOf("PK\1\2");
    return ByteBuffer.wrap(zip)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(entry + offset, value)
        .array();
  }

  private void assertRefused(String words, byte[] zip) {
    String why = assertThrows(UnusableHandInException.class, () -> open(zip)).getMessage();
    assertTrue(why.contains(words), why);
    assertFalse(why.contains("Ask for"), "It is worded for a teacher: " + why);
  }

  private ProjectFiles open(String... files) throws IOException {
    return open(zipOf(files));
  }

  private ProjectFiles open(byte[] zip) throws IOException {
    Path file = Files.write(folder.resolve("my.zip"), zip);
    try (HandInContents contents = HandInContents.ofOneZip(new DiskNode(file))) {
      return ProjectFiles.of(contents, ORIGINS);
    }
  }

  /** Each file is a path, and then perhaps = and its text. */
  private static byte[] zipOf(String... files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (String file : files) {
        String[] parts = file.split("=", 2);
        zip.putNextEntry(new ZipEntry(parts[0]));
        zip.write((parts.length > 1 ? parts[1] : "package game;").getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
