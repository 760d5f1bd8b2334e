package arcade.web.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.track.Lesson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Does what the licence text says, with nothing but the source that a page holds. */
@Tag("browser")
class RelinkerTest {
  private static final String SKETCH =
      """
      package game;
      public class Sketch extends processing.core.PApplet {
        public void draw() { text("" + sq(3), 9, 9); }
      }
      """;

  @Test
  void pagePlaysWithAChangedProcessing(@TempDir Path folder)
      throws IOException, InterruptedException {
    Lesson game = PlayerFixture.game("relinked", Map.of("game/Sketch.java", SKETCH));
    String page = SinglePage.of(game.game());
    Files.writeString(folder.resolve("game.html"), page);
    for (Map.Entry<String, byte[]> file : SinglePageTest.sourceIn(page).entrySet()) {
      Files.createDirectories(folder.resolve(file.getKey()).getParent());
      Files.write(folder.resolve(file.getKey()), file.getValue());
    }
    Path core = folder.resolve("processing/core/PApplet.java");
    Files.writeString(core, Files.readString(core).replace("return n*n;", "return n*n*n;"));

    String wrapper = PlayerFixture.TRACK.root().resolve("mvnw").toString();
    Process maven =
        new ProcessBuilder(wrapper, "-B", "-q", "-Dgame=relinked", "-Dfile=game.html")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String printed = new String(maven.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, maven.waitFor(), printed);

    PlayerFixture bench = PlayerFixture.shared();
    bench.open(folder.resolve("game.html"));
    bench.awaitStart();
    assertEquals("text 27.0\n", bench.lastFrame());
  }
}
