package arcade.help;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** The rows of mistakes.txt, and the games that they stand for. */
public final class Mistakes {
  private static final String SKETCH =
      """
      package game;

      import java.util.ArrayList;
      import processing.core.PApplet;

      public class Sketch extends PApplet {
        int x, y, score;
        int[] row;
        String name;
        ArrayList<String> list;

        public void draw() {
      <draw>  }
      <class>}
      <after>""";
  private static final String THINGS =
      """
      package game;
      abstract class Thing { int speed; Thing(int n) {} abstract void move(); }
      class Dot extends Thing { private int points; Dot() { super(1); } void move() {} void blink() { speed++; } }
      """;

  private Mistakes() {}

  public static List<String> cases() throws IOException {
    try (InputStream in = Mistakes.class.getResourceAsStream("mistakes.txt")) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(it -> it.matches("\\w.*"))
          .toList();
    }
  }

  public static Map<String, String> sourcesOf(String row) {
    String code = sketchOf(row).replace("§", "");
    if (row.startsWith("console")) {
      return Map.of("A.java", code, "B.java", "class B {}");
    }
    return row.startsWith("top")
        ? Map.of("A.java", code, "game/Sketch.java", "package game;", "game/Thing.java", THINGS)
        : Map.of("game/Sketch.java", code, "game/Thing.java", THINGS);
  }

  static String sketchOf(String row) {
    String where = row.substring(0, row.indexOf(' '));
    String code =
        row.substring(row.indexOf('|') + 2, row.lastIndexOf(" |"))
            .replace('~', '\n')
            .replace("<NBSP>", "\u00a0")
            .replace("<LOST>", "\uFFFD");
    int indent = where.equals("draw") ? 4 : where.equals("class") ? 2 : 0;
    return where.matches("file|top|console")
        ? code
        : SKETCH
            .replace("<" + where + ">", code.indent(indent))
            .replaceAll("<(draw|class|after)>", "");
  }
}
