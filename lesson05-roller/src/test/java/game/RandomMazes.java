package game;

import game.Window.BadFileException;
import java.util.Arrays;
import java.util.Random;

/** Draws untidy mazes by chance: dead ends, open squares, tunnels and bridges side by side. */
class RandomMazes {
  /** Draws mazes until one passes the game's checks. */
  static String[] legal(Random dice) {
    for (int tries = 0; tries < 2000; tries++) {
      String[] rows = any(dice);
      try {
        new Maze(new Plan("random.txt", String.join("\n", rows)));
        return rows;
      } catch (BadFileException refused) {
        // Most are faulty, so draw another.
      }
    }
    throw new AssertionError("The game refuses every maze");
  }

  private static String[] any(Random dice) {
    char[][] grid = new char[1 + dice.nextInt(9)][2 + dice.nextInt(9)];
    for (char[] row : grid) {
      for (int column = 0; column < row.length; column++) {
        row[column] = dice.nextInt(4) == 0 ? '#' : '.';
      }
    }
    for (char sign : "==||NB".substring(dice.nextInt(4)).toCharArray()) {
      int row = dice.nextInt(grid.length);
      int column = dice.nextInt(grid[0].length);
      grid[row][column] = sign;
      if (sign == '=' && column + 1 < grid[0].length && dice.nextBoolean()) {
        grid[row][column + 1] = sign;
      }
    }
    return Arrays.stream(grid).map(String::new).toArray(String[]::new);
  }
}
