import java.util.ArrayList;

/** A helper: a maze that notes the order in which its tiles are painted. */
class Roads {
  final int columns;
  final int rows;

  /** Each painted tile, as its column and row. */
  final ArrayList<int[]> order = new ArrayList<>();

  private final String[] maze;
  private final boolean[][] painted;

  /** A # is a wall, a dot is road, and a space starts the next row. */
  Roads(String text) {
    maze = text.split(" ");
    rows = maze.length;
    columns = maze[0].length();
    painted = new boolean[rows][columns];
  }

  boolean isRoad(int column, int row) {
    return maze[row].charAt(column) != '#';
  }

  boolean isPainted(int column, int row) {
    return painted[row][column];
  }

  void paint(int column, int row) {
    if (!painted[row][column]) {
      painted[row][column] = true;
      order.add(new int[] {column, row});
    }
  }

  /** The maze as text again, with a P wherever there is paint. */
  String picture() {
    String text = "";
    for (int row = 0; row < rows; row++) {
      text += row > 0 ? " " : "";
      for (int column = 0; column < columns; column++) {
        text += painted[row][column] ? 'P' : maze[row].charAt(column);
      }
    }
    return text;
  }
}
