import game.Pictures;
import processing.core.PApplet;

/** A helper: a window of 15 by 11 tiles, so that a task's sketch can be short. */
public class Town extends PApplet {
  static final int TILE = 32;
  static final int WALL = 0xFF17457A;
  static final int ROAD = 0xFF14142B;
  static final int PAINT = 0xFFFF7EB6;

  final Pictures pictures = new Pictures(this);

  @Override
  public void settings() {
    size(480, 352);
    pixelDensity(1);
    noSmooth();
  }

  @Override
  public void draw() {
    update();
    background(WALL);
    drawField();
  }

  void update() {}

  void drawField() {}

  void drawTile(int column, int row, int colour) {
    noStroke();
    fill(colour);
    rect(column * TILE, row * TILE, TILE, TILE);
  }

  /** Draws every tile that is not a wall. */
  void drawRoads(String[] maze) {
    for (int row = 0; row < maze.length; row++) {
      for (int column = 0; column < maze[row].length(); column++) {
        if (maze[row].charAt(column) != '#') {
          drawTile(column, row, ROAD);
        }
      }
    }
  }

  void drawPaint(boolean[][] painted) {
    for (int row = 0; row < painted.length; row++) {
      for (int column = 0; column < painted[row].length; column++) {
        drawTile(column, row, painted[row][column] ? PAINT : ROAD);
      }
    }
  }

  void drawOnTile(String picture, double column, double row) {
    pictures.draw(picture, (column + 0.5) * TILE, (row + 0.5) * TILE);
  }

  /** Writes a line along the top, in yellow. */
  void drawWords(String words) {
    textAlign(CENTER);
    textSize(20);
    fill(0xFFFFE14D);
    text(words, width / 2, 24);
  }
}
