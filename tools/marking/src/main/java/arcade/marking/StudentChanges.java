package arcade.marking;

import arcade.marking.handin.AssembledGame;
import arcade.marking.handin.Origin;
import arcade.track.diff.FileDiff;
import arcade.track.diff.FileDiff.Status;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a student changed in a fresh copy. */
public final class StudentChanges {
  /** Comparing two long files that have little in common takes the square of their length. */
  private static final int MOST_LINES = 3_000;

  private StudentChanges() {}

  /** The fresh sources to compare with. Of only the changed files, none was deleted. */
  public static Map<String, String> before(AssembledGame game) {
    Map<String, String> fresh =
        new TreeMap<>(game.madeFrom().map(Origin::sources).orElse(Map.of()));
    if (!game.borrowed().isEmpty()) {
      fresh.keySet().retainAll(game.sources().keySet());
    }
    return fresh;
  }

  static List<FileDiff> of(AssembledGame game) {
    Map<String, String> fresh = before(game);
    Map<String, String> now = game.sources();
    return Stream.concat(now.keySet().stream(), fresh.keySet().stream())
        .filter(name -> !name.startsWith("steps/"))
        .distinct()
        .sorted()
        .map(name -> compare(name, fresh.get(name), now.get(name)))
        .filter(file -> file.status() != Status.UNCHANGED)
        .toList();
  }

  /** How many lines with something in them are new, apart from spacing and the helpers. */
  static long newLinesIn(List<FileDiff> changes) {
    return changes.stream()
        .filter(file -> !Origin.isHelper(file.name()))
        .mapToLong(file -> Origin.newLines(file.oldText(), file.newText()))
        .sum();
  }

  /** The same for lines that have gone from files that are still there. */
  static long removedLinesIn(List<FileDiff> changes) {
    return changes.stream()
        .filter(file -> !Origin.isHelper(file.name()) && file.status() == Status.CHANGED)
        .mapToLong(file -> Origin.newLines(file.newText(), file.oldText()))
        .sum();
  }

  private static FileDiff compare(String name, String before, String after) {
    FileDiff diff = FileDiff.between(name, linesOf(before), linesOf(after));
    Status status = before == null ? Status.ADDED : after == null ? Status.REMOVED : diff.status();
    return new FileDiff(name, name, status, diff.lines());
  }

  private static List<String> linesOf(String text) {
    return text == null ? List.of() : text.lines().limit(MOST_LINES).toList();
  }
}
