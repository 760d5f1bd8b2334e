package arcade.desktop;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.runner.Runner;
import arcade.runner.drawing.DrawingLog;
import arcade.runner.drawing.DrawingOwners;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;
import processing.core.PImage;

/** Painting late must give the pixels that Processing's own renderer gives by painting at once. */
class LazyCanvasTest {
  private static final int SIZE = 60;

  @Property(tries = 60, seed = "1")
  void anyDrawingGivesProcessingsOwnPixels(
      @ForAll long seed, @ForAll @IntRange(max = 200) int steps) {
    DrawingLog log = new DrawingLog(new DrawingOwners());
    DesktopCanvas lazy = new DesktopCanvas(log);
    log.attach(lazy, false);
    assertArrayEquals(scribble(new PGraphicsJava2D(), seed, steps), scribble(lazy, seed, steps));
  }

  @Test
  void aSketchThatNeverClearsKeepsItsFirstFrame() {
    PApplet sketch =
        new PApplet() {
          @Override
          public void draw() {
            noStroke();
            fill(frameCount == 1 ? 0xFFFF0000 : 0xFF0000FF);
            rect(frameCount == 1 ? 0 : 50, 0, 10, 10);
          }
        };
    Runner game = SketchCompiler.start(DesktopHost.unwoven(() -> sketch));
    for (int frame = 0; frame < 50_000; frame++) {
      game.step();
    }
    assertEquals(0xFFFF0000, DesktopHost.of(game.game()).picture().getRGB(5, 5));
    assertEquals(0xFF0000FF, DesktopHost.of(game.game()).picture().getRGB(55, 5));
  }

  private static int[] scribble(PGraphicsJava2D g, long seed, int steps) {
    PApplet sketch = new PApplet();
    g.setParent(sketch);
    g.setPrimary(true);
    g.setSize(SIZE, SIZE);
    PImage stamp = sketch.createImage(8, 8, PApplet.ARGB);
    Arrays.fill(stamp.pixels, 0xC0FF8040);
    Random random = new Random(seed);
    g.beginDraw();
    for (int step = 0; step < steps; step++) {
      int x = random.nextInt(SIZE);
      int y = random.nextInt(SIZE);
      int color = random.nextInt() | 0x40000000;
      switch (random.nextInt(19)) {
        case 0 -> g.background(color | 0xFF000000);
        case 1 -> g.fill(color);
        case 2 -> g.stroke(color);
        case 3 -> g.strokeWeight(x % 5);
        case 4 -> g.tint(color);
        case 5 -> g.noTint();
        case 6 -> g.rotate(x / 200f);
        case 7 -> g.line(x, y, y, x / 2f);
        case 8 -> g.rect(x, y, 11.5f, 7);
        case 9 -> g.ellipse(x, y, 13, 9);
        case 10 -> g.triangle(x, y, 0, 5, 30, 30);
        case 11 -> g.arc(x, y, 20, 20, 0, 2);
        case 12 -> g.textSize(8 + x % 9);
        case 13 -> g.text("Hi " + x % 3, x, y);
        case 14 -> g.fill(g.get(x, y));
        case 15 -> g.copy(stamp, 0, 0, 8, 8, x, y, 9, 9);
        case 16 -> g.blendMode(x % 4 == 0 ? PApplet.ADD : PApplet.BLEND);
        case 17 -> g.textAlign(x % 2 == 0 ? PApplet.CENTER : PApplet.RIGHT);
        default -> g.image(stamp, x, y);
      }
    }
    g.endDraw();
    g.loadPixels();
    return g.pixels;
  }
}
