package arcade.web.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.track.Lesson;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A game's touch buttons are found from its classes. */
class KeysTest {
  @ParameterizedTest
  @CsvSource({
    "0.1, '', ''",
    "0, 32, ''",
    "1.4, 37 39, ''",
    "3, 32 37 39, ''",
    "5, 10 37 38 39 40, muted paused",
    "starter-pophop, 10 32 37 39, muted typing",
    "6, 10 32 37 38 39 40 69, muted"
  })
  void findsTheKeysOfALesson(String lesson, String codes, String own) throws IOException {
    Map<String, String> attributes = Player.attributesOf(Track.locate().resolve(lesson));
    assertEquals(codes, attributes.get("data-keys"));
    assertEquals(own, attributes.get("data-own"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          if (key == 'w') n++; if ('W' == key) n--;                               | 87
          if (key == CODED && keyCode != UP) n++;                            | 38
          switch (keyCode) { case LEFT, UP, DOWN -> n++; default -> n--; }   | 37 38 40
          switch (key) { case '1', ENTER -> n++; default -> n--; }           | 10 49
          int code = keyCode; if (is(code, RIGHT)) n++;                      | 39
          for (int code : new int[] {'A', 'D'}) if (keyCode == code) n++;    | 65 68
          if (keys[UP]) n++; keys[keyCode] = true;                           | 38
          textAlign(LEFT); if (n == 65 && mouseButton == RIGHT) fill(key);   | ""
          """)
  void findsKeysThatASketchComparesItself(String code, String codes, @TempDir Path folder)
      throws IOException {
    Files.writeString(folder.resolve("pom.xml"), "<project/>");
    Files.writeString(
        Files.createDirectories(folder.resolve("src/main/java/game")).resolve("Sketch.java"),
        "package game; public class Sketch extends processing.core.PApplet { int n; boolean[] keys;"
            + " boolean is(int a, int b) { return a == b; }"
            + (" public void keyPressed() { " + code + " } }"));
    assertEquals(codes, Player.attributesOf(Lesson.copyAt(folder).game()).get("data-keys"));
  }
}
