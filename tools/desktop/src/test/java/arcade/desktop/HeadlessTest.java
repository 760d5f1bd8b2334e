package arcade.desktop;

import static arcade.desktop.SketchCompiler.step;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.headless.Drawing;
import arcade.headless.Key;
import arcade.runner.GameCode;
import arcade.runner.Runner;
import arcade.runner.input.Input;
import arcade.track.compile.CompileException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import processing.core.PApplet;

class HeadlessTest {
  private static final int WHITE = 0xFFFFFFFF;
  private static final int BLACK = 0xFF000000;

  private static Runner drawing(Consumer<PApplet> eachFrame) {
    PApplet sketch =
        new PApplet() {
          @Override
          public void draw() {
            eachFrame.accept(this);
          }
        };
    return SketchCompiler.start(DesktopHost.unwoven(() -> sketch));
  }

  /** Logs the input that it gets. */
  private static final class Listener extends PApplet {
    final List<String> heard = new ArrayList<>();

    @Override
    public void draw() {
      heard.add("draw " + frameCount + (mousePressed ? " with button" : ""));
    }

    @Override
    public void keyPressed() {
      heard.add("press " + keyCode + " " + (key == CODED ? "coded" : key) + " after " + frameCount);
    }

    @Override
    public void keyTyped() {
      heard.add("type " + key);
    }

    @Override
    public void keyReleased() {
      heard.add("release " + keyCode);
    }

    @Override
    public void mouseClicked() {
      heard.add("click " + mouseX + " " + mouseY);
    }
  }

  @Test
  void inputsArriveInOrderBeforeTheNextDraw() {
    Listener sketch = new Listener();
    Runner game = SketchCompiler.start(DesktopHost.unwoven(() -> sketch));
    game.send(new Input.Down(Key.LEFT));
    game.send(new Input.Down(Key.A));
    game.send(new Input.Up(Key.LEFT));
    step(game);
    game.send(new Input.Click(3, 4));
    step(game);
    step(game);
    assertEquals(
        List.of(
            "press 37 coded after 0",
            "press 65 a after 0",
            "type a",
            "release 37",
            "draw 1",
            "click 3 4",
            "draw 2 with button",
            "draw 3"),
        sketch.heard);
  }

  @Test
  void theSeedReachesRandomUnchanged() {
    Drawing.Line line = (Drawing.Line) step(drawing(p -> p.line(p.random(1), 0, 0, 0))).get(0);
    assertEquals(new Random(42).nextFloat(), line.x1());
  }

  @Test
  void drawingsAreInWindowPixelsAfterTransforms() {
    Runner game =
        drawing(
            p -> {
              p.translate(10, 20);
              p.scale(2);
              p.image(p.createImage(4, 6, PApplet.RGB), 0, 0);
              p.line(0, 0, 1, 2);
              p.circle(5, 5, 3);
              p.ellipse(5, 5, 3, 4);
              p.rect(0, 0, 10, 4, 2);
              p.triangle(0, 0, 1, 0, 0, 1);
              p.text("one\ntwo", 1, 1);
            });
    step(game);
    List<Drawing> drawings = step(game);
    assertEquals(
        List.of(
            new Drawing.Image("unnamed", 14, 26, 8, 12),
            new Drawing.Line(10, 20, 12, 24, BLACK),
            new Drawing.Circle(20, 30, 6, WHITE),
            new Drawing.Ellipse(20, 30, 6, 8, WHITE),
            new Drawing.Rect(20, 24, 20, 8, WHITE),
            new Drawing.Polygon(
                List.of(
                    new Drawing.Corner(10, 20),
                    new Drawing.Corner(12, 20),
                    new Drawing.Corner(10, 22)),
                WHITE),
            new Drawing.Text("one", 12, 22, WHITE)),
        drawings.subList(0, 7));
    assertEquals("two", ((Drawing.Text) drawings.get(7)).text());
  }

  @Test
  void whatCannotBeSeenIsNotADrawing() {
    Runner game =
        drawing(
            p -> {
              p.noStroke();
              p.noFill();
              p.line(0, 0, 9, 9);
              p.circle(5, 5, 5);
            });
    assertEquals(List.of(), step(game));
  }

  @Test
  void aPictureIsNamedByItsFile(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("big.ufo.png");
    ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
    assertEquals(
        List.of(new Drawing.Image("big.ufo", 3, 3, 4, 4)),
        step(
            SketchCompiler.start(
                SketchCompiler.code("public void draw() { image(loadImage(args[0]), 1, 1); }"),
                file.toString())));
  }

  @Test
  void afterNoLoopTheLastFrameStands() {
    Runner game =
        drawing(
            p -> {
              p.text("frame " + p.frameCount, 0, 0);
              p.noLoop();
            });
    assertEquals(step(game), step(game));
    assertEquals(2, game.game().frame());
  }

  @Test
  void eachInstanceHasItsOwnStaticFieldsAndTheGamesAssets(@TempDir Path folder) throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("src/main/resources")).resolve("a.txt"), "asset ");
    GameCode code =
        SketchCompiler.code(
            folder,
            "static int n; public void draw() { text(loadStrings(\"a.txt\")[0] + ++n, 0, 0); }");
    for (Runner life : List.of(SketchCompiler.start(code), SketchCompiler.start(code))) {
      step(life);
      assertEquals(List.of("asset 1"), SketchCompiler.texts(life));
    }
  }

  @Test
  void aClassThatIsNoSketchIsNamed() {
    String message =
        assertThrows(CompileException.class, () -> SketchCompiler.code("Sketch(int x) {}"))
            .getMessage();
    assertTrue(message.contains("extends PApplet"), message);
  }
}
