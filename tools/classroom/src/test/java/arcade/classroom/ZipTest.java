package arcade.classroom;

import static arcade.classroom.Packages.TOP;
import static arcade.classroom.Packages.ZIP;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.acceptance.support.Cli;
import arcade.acceptance.support.Command;
import arcade.acceptance.support.Result;
import arcade.acceptance.support.Scratch;
import arcade.track.Lesson;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What is in the classroom zip, and what is not. */
class ZipTest {
  @TempDir Path folder;

  @Test
  void hasTheBuiltToolAndSiteInOneFolder() throws IOException {
    List<String> names = Packages.filesIn(ZIP);
    assertEquals(List.of(), names.stream().filter(name -> !name.startsWith(TOP)).toList());
    assertTrue(names.contains(TOP + "tools/arcade.jar"));
    for (String file : List.of(".html", "/page.js", "/compiler.js", "/licences.txt")) {
      assertTrue(names.contains(TOP + "site/workbench" + file), file);
    }
    for (Lesson lesson : Track.locate().lessons()) {
      assertTrue(names.contains(TOP + "site/" + lesson.name() + ".html"), lesson.name());
      assertTrue(names.contains(TOP + "site/play/" + lesson.name() + ".html"), lesson.name());
    }
  }

  @Test
  void scriptsHaveTheLineEndingsOfTheirSystems() throws IOException {
    for (String script : List.of(TOP + "arcade", TOP + "mvnw")) {
      assertFalse(Packages.text(ZIP, script).contains("\r"), script);
      String batch = Packages.text(ZIP, script + ".cmd");
      assertEquals(batch.replaceAll("\r*\n", "\r\n"), batch);
    }
  }

  @Test
  @Tag("slow")
  @DisabledOnOs(OS.WINDOWS)
  void hasEveryFileOfTheRepositoryWithItsExecuteBit() throws IOException {
    assumeTrue(Files.exists(Scratch.REPOSITORY.resolve(".git")), "This track is not a clone.");
    Path track = Packages.unzipInto(folder);
    Command git = Command.of("git", "ls-files", "--stage", "-z").in(Scratch.REPOSITORY);
    for (String line : git.run().succeeded().out().split("\0")) {
      String name = line.split("\t")[1];
      assertTrue(Files.exists(track.resolve(name)), "Add " + name + " to classroom.xml.");
      assertEquals(line.startsWith("100755"), Files.isExecutable(track.resolve(name)), name);
    }
  }

  @Test
  @Tag("slow")
  void leavesOutWhatUsersAndBuildsHaveLeftInTheTrack() throws IOException {
    Path clone = Scratch.freshClone(folder.resolve("track"));
    for (String built : List.of("docs/target/site", "tools/web/translator/target/exporter")) {
      Scratch.copy(Scratch.REPOSITORY.resolve(built), clone.resolve(built));
    }
    for (String built : List.of("cli/target/arcade.jar", "classroom/target/arcade.sums")) {
      Scratch.write(clone.resolve("tools/" + built), "");
    }
    for (String copy : List.of("my-game", "lesson03-inheritance/mine", "docs/mine")) {
      Cli.run("new", 3, clone.resolve(copy)).succeeded();
    }
    for (String file : List.of("marks.csv", ".git/HEAD", "assets/.DS_Store", "docs/a.keys")) {
      Scratch.write(clone.resolve(file), "");
    }
    // The zip alone, without building the modules that come before it.
    Path pom = clone.resolve("tools/classroom/pom.xml");
    Files.writeString(
        pom, Files.readString(pom).replaceAll("(?s)<dependencies>.*?</dependencies>", ""));
    Command.mavenOf(clone, "-B", "-f", pom, "assembly:single@zip").run().succeeded();

    Path zip = clone.resolve(Scratch.REPOSITORY.relativize(ZIP));
    List<String> names = Packages.filesIn(zip).stream().sorted().toList();
    assertEquals(Packages.filesIn(ZIP).stream().sorted().toList(), names);
    assertFalse(names.stream().anyMatch(name -> name.contains("/target/")));
  }

  @Test
  @Tag("slow")
  @DisabledOnOs(OS.WINDOWS)
  void toolSaysWhenItsSourcesWereEditedButNotWhenTheyWereOnlyCopied() throws IOException {
    Path track = Packages.unzipInto(folder);
    Files.setLastModifiedTime(track.resolve("tools/arcade.jar"), FileTime.fromMillis(0));
    assertEquals("", Command.arcadeOf(track, "list").run().succeeded().err());

    Path source = track.resolve("tools/track/src/main/java/arcade/track/Track.java");
    Scratch.replace(source, "There is no lesson", "We have no lesson");
    Result edited = Command.arcadeOf(track, "list").run().succeeded();
    assertTrue(edited.err().matches("(?s).*Track.java.* delete .*arcade.jar.*"), edited::err);

    Files.delete(track.resolve("tools/arcade.jar"));
    Command.arcadeOf(track, "play", 99).run().failed(2, "Building", "We have no lesson");
  }
}
