import game.Pictures;
import processing.core.PApplet;

/** A helper: the window and the stars, so that a task's sketch can be short. */
public class Sky extends PApplet {
  Pictures pictures = new Pictures(this);

  /** How many frames have been drawn. */
  int frames;

  @Override
  public void settings() {
    size(480, 360);
    noSmooth();
  }

  @Override
  public void draw() {
    update();
    background(0);
    pictures.draw("stars", 240, 180);
    fill(255, 225, 77);
    textAlign(CENTER);
    textSize(28);
    drawField();
    frames++;
  }

  /** If the sketch has an update of its own, that one runs instead. */
  void update() {}

  /** The same goes for drawField. */
  void drawField() {}
}
