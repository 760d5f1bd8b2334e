import game.Keys;
import game.Pictures;
import processing.core.PApplet;

/** A helper: the window, the keys and the water, so that a task's sketch can be short. */
public class Sea extends PApplet {
  static final int WIDTH = 480;
  static final int HEIGHT = 360;

  Keys keys = new Keys();
  Pictures pictures = new Pictures(this);

  /** Counts from 0 up to 100 and back, by one in each frame. */
  int tide;

  int tideStep = 1;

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
    moveTide();
    update();
    background(0);
    pictures.draw("sea", 240, 120);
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

  void moveTide() {
    tide += tideStep;
    if (tide == 0 || tide == 100) {
      tideStep = -tideStep;
    }
  }

  /** If the sketch has an update of its own, that one runs instead. */
  void update() {}

  /** The same goes for drawField. */
  void drawField() {}

  /** Writes a line across the middle, in yellow on a black shadow. */
  void drawWords(String words, int size, int y) {
    textAlign(CENTER);
    textSize(size);
    fill(0);
    text(words, WIDTH / 2 + 2, y + 2);
    fill(255, 225, 77);
    text(words, WIDTH / 2, y);
  }
}
