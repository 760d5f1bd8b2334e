package arcade.help;

import java.util.Collection;
import java.util.Optional;

/** Finds the name that somebody meant. */
public final class Spelling {
  private Spelling() {}

  /** The other name that is nearest to a word, if one is near enough. The first wins a tie. */
  public static Optional<String> nearest(String word, Collection<String> names) {
    String best = null;
    int fewest = Integer.MAX_VALUE;
    for (String name : names) {
      int longer = Math.max(word.length(), name.length());
      int allowed = longer < 3 ? 0 : longer < 7 ? 1 : 2;
      if (Math.abs(word.length() - name.length()) <= allowed && !name.equals(word)) {
        int distance = distance(word, name);
        if (distance <= allowed && distance < fewest) {
          best = name;
          fewest = distance;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** How many letters are added, dropped, changed, or swapped with the next. Capitals are free. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (same(a, i, b, j) ? 0 : 1);
        cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1 && j > 1 && same(a, i, b, j - 1) && same(a, i - 1, b, j)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }

  private static boolean same(String a, int i, String b, int j) {
    return a.regionMatches(true, i - 1, b, j - 1, 1);
  }
}
