import game.Pictures;
import processing.core.PApplet;

/** A helper: the window and the village, so that a task's sketch can be short. */
public class Night extends PApplet {
  final Pictures pictures = new Pictures(this);

  @Override
  public void settings() {
    size(360, 360);
    pixelDensity(1);
    noSmooth();
  }

  @Override
  public void draw() {
    update();
    background(0);
    pictures.draw("night", 180, 172);
    drawField();
  }

  void update() {}

  void drawField() {}

  void drawLine(double x, double y, double endX, double endY) {
    stroke(255);
    strokeWeight(2);
    line((float) x, (float) y, (float) endX, (float) endY);
  }

  void drawRing(double x, double y, double radius) {
    noFill();
    stroke(0xFF8B97B8);
    strokeWeight(2);
    circle((float) x, (float) y, (float) (2 * radius));
  }

  /** Writes a line along the top, in yellow. */
  void drawWords(String words) {
    textAlign(CENTER);
    textSize(20);
    fill(0xFFFFE14D);
    text(words, width / 2, 24);
  }
}
