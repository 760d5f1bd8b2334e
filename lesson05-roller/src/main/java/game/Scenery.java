package game;

import java.util.ArrayList;
import processing.core.PApplet;

/** What the town looks like: a slab of wall, the roads cut into it, the bridges and the paint. */
class Scenery {
  // The joints are the dark lines between the wall's blocks.
  private static final int JOINT_WIDTH = 2;
  private static final int JOINT_LIFT = 4;

  private final Game game;
  private final PApplet sketch;
  private final Maze maze;
  private final Theme theme;
  private final ArrayList<Street> roads;
  private final ArrayList<Street> bridges;

  Scenery(Game game) {
    this.game = game;
    sketch = game.sketch;
    maze = game.maze;
    theme = Theme.of(game.stage);
    roads = Street.findAll(maze.ground);
    bridges = Street.findAll(maze.bridges);
  }

  /** Each layer covers most of the one before. What is left showing makes an edge. */
  void drawGround() {
    drawWall();
    drawLayer(roads, theme.wallEdge, Margin.WALL_EDGE);
    drawLayer(roads, Colours.NAVY, Margin.WALL_FRONT);
    drawLayer(roads, Colours.INK, Margin.ROAD);
    drawPaint(roads);
    if (maze.nest != null) {
      game.pictures.draw("nest", maze.nest.x(), maze.nest.y());
    }
  }

  void drawBridges() {
    for (Street bridge : bridges) {
      String picture = bridge.direction == Direction.RIGHT ? "bridge_across" : "bridge_down";
      for (Tile tile : bridge.tiles) {
        game.pictures.draw(picture, tile.x(), tile.y());
      }
    }
    drawPaint(bridges);
    // A grating shows that the road below still needs paint.
    for (Tile tile : maze.tiles) {
      if (tile.level == Level.UNDERPASS && !tile.painted) {
        game.pictures.draw(game.lightsLastTiles() ? "grating_lit" : "grating", tile.x(), tile.y());
      }
    }
  }

  private void drawWall() {
    sketch.fill(theme.wall);
    sketch.rect(0, 0, maze.columns * Tile.SIZE, maze.rows * Tile.SIZE);
    sketch.fill(Colours.NAVY);
    for (int column = 1; column < maze.columns; column++) {
      sketch.rect(column * Tile.SIZE, 0, JOINT_WIDTH, maze.rows * Tile.SIZE);
    }
    for (int row = 1; row < maze.rows; row++) {
      sketch.rect(0, row * Tile.SIZE - JOINT_LIFT, maze.columns * Tile.SIZE, JOINT_WIDTH);
    }
  }

  private void drawPaint(ArrayList<Street> streets) {
    ArrayList<Street> wet = Street.parts(streets, true);
    drawLayer(wet, theme.paintEdge, Margin.PAINT_EDGE);
    drawLayer(wet, theme.paint, Margin.PAINT);
    drawLayer(wet, Colours.WHITE, Margin.SHINE);
    drawLayer(wet, theme.paint, Margin.PAINT_OVER_SHINE);
    if (game.lightsLastTiles()) {
      drawLayer(Street.parts(streets, false), Colours.YELLOW, Margin.LIGHT);
    }
  }

  /** Fills streets, leaving a margin on each side. */
  private void drawLayer(ArrayList<Street> streets, int colour, Margin margin) {
    sketch.fill(colour);
    for (Street street : streets) {
      int x = street.first().column * Tile.SIZE + margin.left;
      int y = street.first().row * Tile.SIZE + margin.top;
      int endX = (street.last().column + 1) * Tile.SIZE - margin.right;
      int endY = (street.last().row + 1) * Tile.SIZE - margin.bottom;
      sketch.rect(x, y, endX - x, endY - y);
    }
  }
}
