/** A helper: shows a maze being painted, with the number of each tile's turn. */
public abstract class MazeShow extends Show {
  Roads roads;

  @Override
  void drawAfter(int steps) {
    for (int row = 0; row < roads.rows; row++) {
      for (int column = 0; column < roads.columns; column++) {
        drawTile(column, row, roads.isRoad(column, row) ? INK : WALL);
      }
    }
    textSize(14);
    for (int i = 0; i < steps; i++) {
      int[] tile = roads.order.get(i);
      drawTile(tile[0], tile[1], PINK);
      fill(INK);
      text(i + 1, tile[0] * TILE + 15, tile[1] * TILE + 20);
      if (i == steps - 1) {
        drawOnTile("brush_0", tile[0], tile[1]);
      }
    }
  }
}
