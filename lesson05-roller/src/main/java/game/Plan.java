package game;

import game.Window.BadFileException;
import java.util.ArrayList;

/** A maze as it is written down: a grid of signs. It never changes, so it serves many stages. */
class Plan {
  static final char WALL = '#';
  static final char ROAD = '.';
  static final char START = 'B';
  static final char NEST = 'N';
  static final char BRIDGE_ACROSS = '=';
  static final char BRIDGE_UP = '|';
  static final int MAX_SIZE = 100;
  static final String LIMIT = "Keep a maze within " + MAX_SIZE + " x " + MAX_SIZE + " tiles.";

  private static final String SIGNS = "#.BN=|";
  private static final String LEGEND =
      "Use # for wall, . for road, B for the brush, N for the nest, and = or | for a bridge.";
  private static final String COMMENT = "//";

  /** Some editors put this invisible character at the start of a file. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  final String name;
  private final ArrayList<char[]> grid = new ArrayList<>();
  private final ArrayList<Integer> lineNumbers = new ArrayList<>();

  Plan(String name, String text) {
    this.name = name;
    if (text.contains("\0")) {
      throw fault(name, "This is not plain text, or it is UTF-16. Save it as text in UTF-8.");
    }
    String[] lines = text.replace(BYTE_ORDER_MARK, "").split("\r\n|\r|\n");
    for (int i = 0; i < lines.length; i++) {
      String line = lines[i].stripTrailing();
      if (!line.isEmpty() && !line.strip().startsWith(COMMENT)) {
        addRow(line.toCharArray(), i + 1);
      }
    }
    if (grid.isEmpty()) {
      throw fault(name, "The file is empty, or holds only comments. " + LEGEND);
    }
  }

  int columns() {
    return grid.get(0).length;
  }

  int rows() {
    return grid.size();
  }

  /** The sign on a square. Outside the grid there is only wall. */
  char sign(int column, int row) {
    if (column < 0 || column >= columns() || row < 0 || row >= rows()) {
      return WALL;
    }
    return grid.get(row)[column];
  }

  boolean isRoad(int column, int row) {
    return sign(column, row) == ROAD || sign(column, row) == START;
  }

  boolean isBridge(int column, int row) {
    return sign(column, row) == BRIDGE_ACROSS || sign(column, row) == BRIDGE_UP;
  }

  /** Which way a bridge leads from its roller's first place. */
  Direction along(int column, int row) {
    return sign(column, row) == BRIDGE_ACROSS ? Direction.RIGHT : Direction.UP;
  }

  /** Is there road beyond this bridge, in a direction and also in the opposite one? */
  boolean hasRoadBothWays(int column, int row, Direction way) {
    return hasRoadBeyond(column, row, way) && hasRoadBeyond(column, row, way.opposite());
  }

  private boolean hasRoadBeyond(int column, int row, Direction way) {
    char bridge = sign(column, row);
    while (sign(column, row) == bridge) {
      column += way.dx;
      row += way.dy;
    }
    return isRoad(column, row);
  }

  private void addRow(char[] signs, int lineNumber) {
    int row = rows();
    grid.add(signs);
    lineNumbers.add(lineNumber);
    for (int column = 0; column < signs.length; column++) {
      if (column == MAX_SIZE || row == MAX_SIZE) {
        throw faultAt(column, row, "The maze is too big. " + LIMIT);
      }
      if (SIGNS.indexOf(signs[column]) < 0) {
        throw faultAt(column, row, "Unknown sign: " + describe(signs[column]) + ". " + LEGEND);
      }
    }
    if (signs.length != columns()) {
      String lengths = "This row is " + signs.length + " long, but the first is " + columns();
      int column = Math.min(signs.length, columns());
      throw faultAt(column, row, lengths + ". Make all rows the same length.");
    }
  }

  private static String describe(char sign) {
    if (sign == ' ') {
      return "a space";
    }
    if (sign == '\t') {
      return "a tab";
    }
    return sign > ' ' && sign <= '~' ? "'" + sign + "'" : "a special character";
  }

  /** An exception about one square. The code counts from 0, but editors count from 1. */
  BadFileException faultAt(int column, int row, String message) {
    return fault(name + ", line " + lineNumbers.get(row) + ", column " + (column + 1), message);
  }

  static BadFileException fault(String place, String message) {
    return new BadFileException(place + ": " + message);
  }
}
