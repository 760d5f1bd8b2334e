import game.Pictures;
import processing.core.PApplet;

/** A helper: runs your code, shows its steps one at a time, and starts again. */
public abstract class Show extends PApplet {
  static final int TILE = 32;
  static final int INK = 0xFF14142B;
  static final int WALL = 0xFF17457A;
  static final int PINK = 0xFFFF7EB6;
  static final int YELLOW = 0xFFFFE14D;

  final Pictures pictures = new Pictures(this);
  int framesForAStep = 6;
  String words = "";

  private int steps;
  private int frames;
  private int rounds;

  /** Gives the number of steps that there are to show. */
  abstract int runYourCode(int round);

  abstract void drawAfter(int steps);

  @Override
  public void settings() {
    size(480, 352);
    pixelDensity(1);
    noSmooth();
  }

  @Override
  public void draw() {
    if (rounds == 0 || frames > steps * framesForAStep + 90) {
      steps = runYourCode(rounds);
      rounds++;
      frames = 0;
    }
    frames++;
    background(INK);
    noStroke();
    textAlign(CENTER);
    drawAfter(Math.min(steps, frames / framesForAStep));
    fill(YELLOW);
    textSize(20);
    text(words, 240, 336);
  }

  void drawTile(int column, int row, int colour) {
    fill(colour);
    rect(column * TILE, row * TILE, TILE - 2, TILE - 2);
  }

  void drawOnTile(String picture, int column, int row) {
    pictures.draw(picture, column * TILE + TILE / 2, row * TILE + TILE / 2);
  }
}
