package arcade.workbench;

import arcade.desktop.DesktopCode;
import arcade.replay.ProgramLoader;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.web.export.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A test's own games, each from the members of its class Sketch, which start on line 2. */
final class Sketches {
  private static final String START =
      "package game; import java.util.*; import processing.core.*; import processing.data.*;"
          + " public class Sketch extends PApplet { public void settings() { size(200, 100); }\n";

  private Sketches() {}

  /** What the compiler would hand to the page. */
  static Map<String, Object> linked(String members) throws IOException {
    String script = Player.playableOf(programOf(members)).get("script");
    return Map.of("script", script, "readsPixels", false, "keys", List.of(32), "own", List.of());
  }

  static DesktopCode onDesktop(String members) throws IOException {
    return ProgramLoader.loadToInspect(programOf(members), warning -> {});
  }

  private static Program programOf(String members) throws IOException {
    Path folder = Path.of("target/games", Integer.toHexString(members.hashCode()));
    Path sources = Files.createDirectories(folder.resolve("src/main/java/game"));
    Files.writeString(folder.resolve("pom.xml"), "<project/>");
    Files.writeString(sources.resolve("Sketch.java"), START + members + "}\n");
    return Lesson.copyAt(folder).programs().get(0);
  }
}
