package arcade.lines;

import java.util.Arrays;

/** Rows of numbers, in columns with names. A report may have millions. */
public final class IntTable {
  final String[] columns;

  private int[] cells = new int[64];
  private int used;

  IntTable(String... columns) {
    this.columns = columns;
  }

  public int size() {
    return used / columns.length;
  }

  public int get(int row, String column) {
    return get(row, Arrays.asList(columns).indexOf(column));
  }

  int get(int row, int column) {
    return cells[row * columns.length + column];
  }

  /** Fills the next cell. */
  IntTable add(int value) {
    if (used == cells.length) {
      cells = Arrays.copyOf(cells, 2 * used);
    }
    cells[used++] = value;
    return this;
  }
}
