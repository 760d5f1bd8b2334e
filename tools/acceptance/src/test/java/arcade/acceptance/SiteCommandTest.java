package arcade.acceptance;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.acceptance.support.Command;
import arcade.acceptance.support.Scratch;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The book's faults fail the real build, whichever half of it finds them. */
@Tag("slow")
class SiteCommandTest {
  @Test
  void faultsFailTheBuildUntilTheyAreMended(@TempDir Path folder) throws IOException {
    Path track = Scratch.freshClone(folder.resolve("my games"));
    shrink(track);
    Path page = track.resolve("docs/src/asciidoc/notes.adoc");
    Path site = track.resolve("docs/target/site");

    Scratch.write(page, "= Notes\n\ninclude::gone.adoc[]\n");
    siteOf(track).run().failed(1, "gone.adoc");

    Scratch.write(page, "= Notes\n\nlink:gone.html[Gone]\n");
    siteOf(track).run().failed(1, "Dead link: gone.html");

    Files.delete(page);
    siteOf(track).with("MAVEN_ARGS", "--offline").run().succeeded();
    assertTrue(Files.exists(site.resolve("lesson00-turtle.html")));
    assertFalse(Files.exists(site.resolve("notes.html")));
  }

  /** It uses the user's own cache, where the build has just left the WebAssembly. */
  private static Command siteOf(Path track) {
    return Command.arcadeOf(track, "site").with("XDG_CACHE_HOME", "");
  }

  /** Leaves one lesson and no chapter, since the whole book has been built once already. */
  private static void shrink(Path track) throws IOException {
    for (Path unwanted : Folders.list(track, "lesson0[1-9]-.*|starter.*|practice")) {
      FileUtils.deleteDirectory(unwanted.toFile());
    }
    Path pom = track.resolve("pom.xml");
    Files.writeString(
        pom, Files.readString(pom).replaceAll("<module>(lesson0[1-9]|starter).*</module>", ""));
    FileUtils.deleteDirectory(track.resolve("docs/src/quiz").toFile());
    FileUtils.cleanDirectory(track.resolve("docs/src/asciidoc").toFile());
    for (String linkedFromMarking : List.of("teachers", "quiz")) {
      Scratch.write(
          track.resolve("docs/src/asciidoc/" + linkedFromMarking + ".adoc"), "= Page\n\nWords.\n");
    }
  }
}
