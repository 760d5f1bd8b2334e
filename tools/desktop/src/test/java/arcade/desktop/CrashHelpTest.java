package arcade.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.runner.Runner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrashHelpTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          PVector at; public void draw() { at.x++; }                     | at is null
          String name; public void draw() { text(name, 0, 0); }          | Something that this line
          public void draw() { pixels[0] = 1; }                          | loadPixels()
          public void draw() { createGraphics(9, 9).background(0); }     | Call beginDraw()
          public void draw() { background(createImage(9, 9, RGB)); }     | as large as the window
          public void draw() { String.format("%d", 1.5f); }              | a value of its own kind
          public void draw() { java.util.Arrays.sort(new PVector[] {new PVector(), new PVector()}); } | in order
          public void draw() { int n = new java.util.HashMap<String, Integer>().get("a"); } | getOrDefault
          int[] row = {1, 2}; public void draw() { row[2] = 0; }         | there is no slot 2
          public void draw() { draw(); }                                 | draw calls itself
          public void setup() { size(300, 200); }                        | settings()
          PImage cat = loadImage("cat.png");                             | move this call into setup
          public Sketch() { fill(0); }                                   | move this call into setup
          public void draw() { for (int i = 0; i < 40; i++) push(); }    | needs its own popMatrix()
          public void draw() { popMatrix(); }                            | no push before it
          public void draw() { pop(); }                                  | no push before it
          public void draw() { image(loadImage("cat.png"), 0, 0); }      | There is a file cat.jpg
          public void draw() { loadImage("dog.png").resize(1, 1); }      | src/main/java/dog.png is in
          public void draw() { loadImage("ufo.png").resize(1, 1); }      | mean "art/ufo.png"?
          PImage sea; public void draw() { image(sea, 0, 0); }           | The picture that this line
          public void draw() { text(loadStrings("best.txt")[0], 0, 0); } | none until it first does
          public void draw() { text(loadStrings("top.txt")[0], 0, 0); }  | There is a file Top.TXT.txt
          """)
  void helpFollowsJavasWordsAndThenComesTheStudentsLine(String members, String cure)
      throws IOException {
    for (String file :
        List.of(
            "resources/cat.jpg",
            "resources/Top.TXT.txt",
            "resources/art/ufo.png",
            "java/dog.png")) {
      Path place = folder.resolve("src/main").resolve(file);
      Files.createDirectories(place.getParent());
      Files.createFile(place);
    }
    Runner runner = SketchCompiler.start(SketchCompiler.code(folder, members));
    if (runner.game().fault() == null) {
      runner.step();
    }
    String message = runner.game().fault().getMessage();
    List<String> lines = message.lines().toList();
    assertTrue(lines.get(1).startsWith("Help: ") && lines.get(1).contains(cure), message);
    assertEquals("(Sketch.java:2)", lines.get(2).substring(lines.get(2).indexOf('(')), message);
  }
}
