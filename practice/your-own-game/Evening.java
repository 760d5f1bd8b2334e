import game.Pictures;
import processing.core.PApplet;

/** A helper: the window and the sky, so that a task's sketch can be short. */
public class Evening extends PApplet {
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
    background(0xFF17457A);
    drawField();
  }

  void update() {}

  void drawField() {}

  /** Writes a line along the top, in yellow. */
  void drawWords(String words) {
    textAlign(CENTER);
    textSize(20);
    fill(0xFFFFE14D);
    text(words, width / 2, 24);
  }
}
