package arcade.exercises;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Makes a solution's changes in a file that a student has changed too, by finding where each line
 * of the book's file now is. It also runs in a page.
 */
public final class SolutionMerger {
  private static final int GONE = -1;

  /** The book's lines from one index up to another are replaced by those that are added. */
  private record Change(int from, int to, List<String> added) {}

  private final List<String> book = new ArrayList<>();
  private final List<Change> changes = new ArrayList<>();
  private final List<String> student;

  /** For each of the book's lines, its index among the student's, or GONE. */
  private final int[] places;

  private SolutionMerger(String text, List<String> diff) {
    boolean isInChange = false;
    for (String line : diff) {
      if (line.startsWith(" ")) {
        book.add(line.substring(1));
      } else {
        addToChange(line, isInChange);
      }
      isInChange = !line.startsWith(" ");
    }
    student = text.lines().toList();
    places = placesOf(book, student);
  }

  /**
   * The text with the changes made, which is the same text if it has them all. There is none if one
   * has no sure place, or if the student seems to have made it in another way.
   *
   * @param diff every line of the file before and after, with its sign: +, - or a space
   * @param otherSolutions the lines that the lesson's other solutions add
   */
  public static Optional<String> of(String text, List<String> diff, List<String> otherSolutions) {
    SolutionMerger file = new SolutionMerger(text, diff);
    List<Change> missing = file.changes.stream().filter(it -> !file.isMade(it)).toList();
    if (missing.isEmpty()) {
      return Optional.of(text);
    }
    boolean fits =
        missing.stream().allMatch(it -> file.startOf(it) != GONE)
            && !file.hasOwnAttemptAt(missing, otherSolutions);
    return fits ? Optional.of(file.textWith(missing)) : Optional.empty();
  }

  private void addToChange(String line, boolean isInChange) {
    Change change =
        isInChange
            ? changes.remove(changes.size() - 1)
            : new Change(book.size(), book.size(), new ArrayList<>());
    (line.startsWith("+") ? change.added() : book).add(line.substring(1));
    changes.add(new Change(change.from(), book.size(), change.added()));
  }

  /** It is looked for between the nearest lines with words, since any brace matches any other. */
  private boolean isMade(Change change) {
    int start = 0;
    int end = student.size();
    for (int line = 0; line < book.size(); line++) {
      if (places[line] == GONE || !hasLetter(book.get(line))) {
        continue;
      }
      if (line < change.from()) {
        start = places[line] + 1;
      } else if (line >= change.to()) {
        end = Math.min(end, places[line]);
      } else if (!squeezed(change.added()).contains(squeezed(book.get(line)))) {
        return false;
      }
    }
    // Some of the added lines may have been taken for the book's, as @Override may.
    int margin = Math.max(0, change.added().size() - 1);
    List<String> near =
        student.subList(Math.max(0, start - margin), Math.min(student.size(), end + margin));
    return Collections.indexOfSubList(squeezed(near), squeezed(change.added())) >= 0;
  }

  /** Where among the student's lines the added ones go, or GONE. */
  private int startOf(Change change) {
    if (change.from() < change.to()) {
      boolean isIntact = Arrays.stream(places, change.from(), change.to()).allMatch(it -> it >= 0);
      return isIntact ? places[change.from()] : GONE;
    }
    if (change.from() > 0 && places[change.from() - 1] != GONE) {
      return places[change.from() - 1] + 1;
    }
    if (book.isEmpty()) {
      return student.isEmpty() ? 0 : GONE;
    }
    return change.from() < book.size() ? places[change.from()] : GONE;
  }

  /** Do the student's own lines use a name that the file would first get from these changes? */
  private boolean hasOwnAttemptAt(List<Change> missing, List<String> otherSolutions) {
    Set<String> known = new HashSet<>(squeezed(otherSolutions));
    Set<String> newNames = new HashSet<>();
    for (Change change : changes) {
      if (missing.contains(change)) {
        newNames.addAll(namesIn(change.added().stream()));
      } else {
        known.addAll(squeezed(change.added()));
      }
    }
    newNames.removeAll(namesIn(book.stream()));
    Set<String> ownNames = namesIn(student.stream().filter(it -> !known.contains(squeezed(it))));
    return !Collections.disjoint(newNames, ownNames);
  }

  private String textWith(List<Change> missing) {
    List<String> lines = new ArrayList<>(student);
    for (int index = missing.size() - 1; index >= 0; index--) {
      Change change = missing.get(index);
      for (int line = change.to() - 1; line >= change.from(); line--) {
        lines.remove(places[line]);
      }
      lines.addAll(startOf(change), change.added());
    }
    return String.join("\n", lines) + "\n";
  }

  /** The best match of the two files' lines, in order. Of two as good, the earlier is taken. */
  private static int[] placesOf(List<String> book, List<String> student) {
    List<String> squeezed = student.stream().map(SolutionMerger::squeezed).toList();
    int[][] worth = new int[book.size()][student.size()];
    int[][] best = new int[book.size() + 1][student.size() + 1];
    for (int b = book.size() - 1; b >= 0; b--) {
      String line = book.get(b);
      String plain = squeezed(line);
      for (int s = student.size() - 1; s >= 0; s--) {
        if (plain.equals(squeezed.get(s))) {
          // Words are the surest guide, and a brace's indentation the next.
          worth[b][s] = hasLetter(line) ? 8 : line.equals(student.get(s)) ? 2 : 1;
        }
        int skipping = Math.max(best[b + 1][s], best[b][s + 1]);
        best[b][s] = Math.max(skipping, worth[b][s] + best[b + 1][s + 1]);
      }
    }
    int[] places = new int[book.size()];
    Arrays.fill(places, GONE);
    for (int b = 0, s = 0; b < book.size() && s < student.size(); ) {
      if (worth[b][s] > 0 && best[b][s] == worth[b][s] + best[b + 1][s + 1]) {
        places[b++] = s++;
      } else if (best[b][s] == best[b][s + 1]) {
        s++;
      } else {
        b++;
      }
    }
    return places;
  }

  /** Only those with a capital, which leaves out Java's own words and most local variables. */
  private static Set<String> namesIn(Stream<String> lines) {
    return new HashSet<>(
        lines
            .map(String::strip)
            .filter(it -> Stream.of("/", "*", "@", "import ").noneMatch(it::startsWith))
            .flatMap(it -> Stream.of(it.split("[^A-Za-z0-9_]+")))
            .filter(it -> it.chars().anyMatch(Character::isUpperCase))
            .toList());
  }

  private static boolean hasLetter(String line) {
    return line.chars().anyMatch(Character::isLetter);
  }

  /** Without spaces or blank lines. */
  private static List<String> squeezed(List<String> lines) {
    return lines.stream().map(SolutionMerger::squeezed).filter(it -> !it.isEmpty()).toList();
  }

  private static String squeezed(String line) {
    return line.strip().replace(" ", "");
  }
}
