import game.Pictures;
import processing.core.PApplet;

/** A helper: the window and the stars, so that a task's sketch can be short. */
public class Space extends PApplet {
  final Pictures pictures = new Pictures(this);

  @Override
  public void settings() {
    size(480, 360);
    pixelDensity(1);
    noSmooth();
  }

  @Override
  public void draw() {
    update();
    background(0);
    pictures.draw("sky", 240, 180);
    drawField();
  }

  void update() {}

  void drawField() {}

  /** Draws a picture at half its size. */
  void drawSmall(String picture, double x, double y) {
    pictures.draw(picture, x, y, 0.5, 0);
  }

  /** Writes a line along the top, in yellow. */
  void drawWords(String words) {
    textAlign(CENTER);
    textSize(20);
    fill(0xFFFFE14D);
    text(words, width / 2, 24);
  }
}
