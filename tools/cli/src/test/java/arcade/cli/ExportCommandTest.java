package arcade.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import arcade.exercises.Copy;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.HandInOpener;
import arcade.marking.handin.OpenGame;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.files.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What export refuses before it needs the exporter. The page itself is tested in tools/web. */
class ExportCommandTest {
  @TempDir Path folder;

  @Test
  void leavesAnotherPageAlone() throws IOException {
    Path mine = Files.writeString(folder.resolve("index.html"), "<!DOCTYPE html>My own page");
    Ran.arcade("export", 1, "--html", mine).failed(2, "would be lost");
    assertEquals("<!DOCTYPE html>My own page", Files.readString(mine));
  }

  @Test
  void handInsPageIsNamedAfterItsLessonAndNotItsStudent() throws Exception {
    Track track = Track.locate();
    Program step = track.resolve("1.2");
    Path zip = folder.resolve("Venice - Ana Li.zip");
    Files.write(zip, Jars.zip(Copy.filesOf(step, "Venice", List.of()), Deflater.BEST_SPEED));
    try (OpenGame game = new HandInOpener(track).open(HandIn.at(zip))) {
      Lesson named = ExportCommand.withoutStudent(game).lesson();
      assertEquals(
          List.of(step.lesson().name(), step.lesson().title(), "1.2"),
          List.of(named.name(), named.title(), named.origin().orElseThrow()));
    }
  }

  @Test
  void writesNothingForAGameThatDoesNotCompile() throws IOException {
    Files.writeString(folder.resolve("pom.xml"), "<project/>");
    Path sources = Files.createDirectories(folder.resolve("src/main/java/game"));
    Files.writeString(sources.resolve("Sketch.java"), "package game; class Sketch { int x }");
    Ran.arcade("export", folder, "--html", folder.resolve("a.html")).failed(1, "';' expected");
    assertFalse(Files.exists(folder.resolve("a.html")));
  }
}
