package arcade.marking;

import arcade.marking.handin.OpenGame;
import arcade.marking.handin.Origin;
import arcade.track.diff.FileDiff;
import arcade.track.diff.FileDiff.Status;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a student changed in a fresh copy. */
final class StudentChanges {
  /** Comparing two long files that have little in common takes the square of their length. */
  private static final int MOST_LINES = 3_000;

  private StudentChanges() {}

  static List<FileDiff> of(OpenGame game) {
    Map<String, String> fresh = game.madeFrom().map(it -> it.edition().sources()).orElse(Map.of());
    Map<String, String> now = game.program().texts();
    // In a hand-in of only the changed files, one that is absent was not deleted.
    Stream<String> names =
        Stream.concat(
            now.keySet().stream(),
            fresh.keySet().stream().filter(name -> game.borrowed().isEmpty()));
    return names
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
