import game.Pictures;
import processing.core.PApplet;

/** A helper: the window and the stars, so that a task's sketch can be short. */
public abstract class Stars extends PApplet {
  final Pictures pictures = new Pictures(this);

  abstract void update();

  abstract void drawField();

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
    pictures.draw("stars", 240, 180);
    noStroke();
    fill(255, 225, 77);
    textAlign(CENTER);
    textSize(18);
    drawField();
  }
}
