package arcade.track.compile;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.track.Lesson;
import arcade.track.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecompilerTest {
  private static final String RULES =
      """
      class Rules {
        static final int SPEED = 4;
        static final int SIZE = 8;
        static final int BASE = 1;
        static final int TOP = BASE + 1;
        int lives() { return 3; }
      }
      class Extra {}
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "return 3, return 5, true",
    "return 3, new Object() {}; return 3, true",
    "SPEED = 4, SPEED = 6, true",
    "SIZE = 8, SIZE = 9, false",
    "BASE = 1, BASE = 2, false",
    "int lives, long lives, false",
    "lives(), lives() throws Exception, false",
    "final int SPEED, int SPEED, false",
    "class Extra {}, '', false",
    "return 3, return, false"
  })
  void compilingOnlyTheChangesGivesTheSameClassesOrIsRefused(String old, String now, boolean quick)
      throws IOException {
    Files.writeString(folder.resolve("pom.xml"), "<project/>");
    write("Rules", RULES);
    write("Ship", "class Ship { static final int WIDE = Rules.SIZE * 2; }");
    write(
        "Sketch",
        "class Sketch { Extra e; double x = Rules.SPEED + Rules.TOP + Ship.WIDE + new Rules().lives(); }");
    Program program = Lesson.copyAt(folder).game();
    Recompiler compiler = new Recompiler(program);
    compiler.compileAll();
    assertTrue(RULES.contains(old));
    write("Rules", RULES.replace(old, now));

    assertEquals(quick, compiler.compileChanges());
    if (quick) {
      Recompiler fresh = new Recompiler(program);
      fresh.compileAll();
      assertEquals(fresh.classes().keySet(), compiler.classes().keySet());
      fresh.classes().forEach((name, it) -> assertArrayEquals(it, compiler.classes().get(name)));
    }
  }

  private void write(String name, String text) throws IOException {
    Path sources = Files.createDirectories(folder.resolve("src/main/java/game"));
    Files.writeString(sources.resolve(name + ".java"), "package game;\n" + text);
  }
}
