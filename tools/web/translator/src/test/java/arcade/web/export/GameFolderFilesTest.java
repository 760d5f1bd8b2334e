package arcade.web.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.Lesson;
import arcade.track.TrackException;
import arcade.web.translator.CachingTranslator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which of the files beside a copy's POM go into its page. */
class GameFolderFilesTest {
  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();

  @Test
  void holdsWhatTheGameCanNameAndTellsOfTheRest() throws IOException {
    for (String name :
        "data/any.bin art/1.png best.txt .hidden caves/deep.map diary.txt old.html target/best.txt"
            .split(" ")) {
      write("copy/" + name, "");
    }
    write("copy/index.txt", "caves/deep.map");
    Map<String, byte[]> files =
        filesOf(
            """
            loadImage("art/" + frameCount + ".png"); loadStrings(sketchPath("best.txt"));
            loadStrings(".hidden"); loadStrings("index.txt"); text(key + "/" + key, 0, 0);
            """);
    assertEquals(
        Set.of(
            "./data/any.bin",
            "./art/1.png",
            "./best.txt",
            "./.hidden",
            "./index.txt",
            "./caves/deep.map"),
        files.keySet());
    assertEquals(1, notes.size());
    assertTrue(notes.get(0).contains(": diary.txt. "), notes.get(0));
  }

  @Test
  void refusesAndNamesAFileThatAPageCannotReach() throws IOException {
    write("outside/ship1.png", "");
    String absolute = folder.resolve("outside/ship1.png").toString().replace('\\', '/');
    for (String name :
        List.of("../outside/ship1.png", "../outside/ship\" + key + \".png", absolute)) {
      String refusal =
          assertThrows(TrackException.class, () -> filesOf("loadImage(\"" + name + "\");"))
              .getMessage();
      assertTrue(refusal.contains("outside/ship"), refusal);
    }
  }

  private Map<String, byte[]> filesOf(String draw) throws IOException {
    write("copy/pom.xml", "<project/>");
    write(
        "copy/src/main/java/game/Sketch.java",
        "package game; public class Sketch extends processing.core.PApplet { public void draw() {"
            + draw
            + "} }");
    Lesson copy = Lesson.copyAt(folder.resolve("copy"));
    return Assets.of(copy, CachingTranslator.classesOf(copy.programs()).values(), notes::add)
        .files();
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }
}
