import game.Keys;
import game.Pictures;
import processing.core.PApplet;

/** A helper: the window, the keys and the stars, so that a task's sketch can be short. */
public class Sky extends PApplet {
  static final int WIDTH = 480;
  static final int HEIGHT = 360;

  Keys keys = new Keys();
  Pictures pictures = new Pictures(this);

  /** An x that goes from 40 to 440 and back, by 2 in each frame. */
  int sweep = 40;

  int sweepStep = 2;

  @Override
  public void settings() {
    size(WIDTH, HEIGHT);
    pixelDensity(1);
    noSmooth();
  }

  @Override
  public void draw() {
    if (!focused) {
      keys.releaseAll();
    }
    moveSweep();
    update();
    background(0);
    pictures.draw("stars", WIDTH / 2, HEIGHT / 2);
    drawField();
    keys.endFrame();
  }

  @Override
  public void keyPressed() {
    keys.press(keyCode);
  }

  @Override
  public void keyReleased() {
    keys.release(keyCode);
  }

  void moveSweep() {
    sweep += sweepStep;
    if (sweep == 40 || sweep == 440) {
      sweepStep = -sweepStep;
    }
  }

  /** If the sketch has an update of its own, that one runs instead. */
  void update() {}

  /** The same goes for drawField. */
  void drawField() {}

  /** Writes a line across the middle, in yellow. */
  void drawWords(String words, int size, int y) {
    textAlign(CENTER);
    textSize(size);
    fill(255, 225, 77);
    text(words, WIDTH / 2, y);
  }
}
