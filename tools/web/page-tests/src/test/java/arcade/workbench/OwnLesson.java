package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.exercises.Exercises;
import arcade.track.Track;
import arcade.track.compile.Compilation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A teacher's lesson 07: a dot that moves right, with an exercise for each check that is given. */
final class OwnLesson {
  private static final String SKETCH =
      """
      package game;

      public class Sketch extends processing.core.PApplet {
        public void settings() {
          size(80, 60);
        }

        public void draw() {
          background(0xFF222A54);
          circle(frameCount, 30, 10);
          // More
        }
      }
      """;
  private static final String CHECK =
      """
      package checks;

      import static org.junit.jupiter.api.Assertions.*;

      import arcade.check.*;
      import java.nio.file.*;
      import org.junit.jupiter.api.*;
      import org.junit.jupiter.api.io.TempDir;

      class Own%dCheck {
      %s
      }
      """;

  private OwnLesson() {}

  /** Each check is given as the members of its class. */
  static Exercises with(Path root, String... checks) throws IOException {
    Path lesson = root.resolve("lesson07-mine");
    write(lesson.resolve("pom.xml"), "<project><name>Mine</name></project>");
    write(lesson.resolve("src/main/java/game/Sketch.java"), SKETCH);
    for (int number = 1; number <= checks.length; number++) {
      Path folder = lesson.resolve("exercises/" + number + "-own");
      write(folder.resolve("task.md"), "# Own\n\nEffort: 5 minutes\n\nDo it.");
      write(
          folder.resolve("Own" + number + "Check.java"),
          CHECK.formatted(number, checks[number - 1]));
    }
    return new Exercises(new Track(root).lessons().get(0));
  }

  /** The game's classes, with more statements in draw() and more members. */
  static Map<String, byte[]> game(String inDraw, String members) throws IOException {
    String text = SKETCH.replace("// More", inDraw).replaceFirst("}\n$", members + "}\n");
    Compilation game = Compilation.of(Map.of("game/Sketch.java", text), Set.of("game/Sketch.java"));
    assertEquals(List.of(), game.errors());
    return game.classes();
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
