package arcade.exercises;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Makes a solution's changes in a file that a student has changed too. It also runs in a page. */
public final class SolutionMerger {
  private final List<String> text;

  private SolutionMerger(String text) {
    this.text = new ArrayList<>(text.lines().toList());
  }

  /**
   * The text with the changes made, or none if one of them fits no single place.
   *
   * @param hunks the lines of each, with their signs: +, - or a space
   */
  public static Optional<String> of(String text, List<List<String>> hunks) {
    SolutionMerger file = new SolutionMerger(text);
    boolean fits = hunks.stream().allMatch(file::apply);
    return fits ? Optional.of(String.join("\n", file.text) + "\n") : Optional.empty();
  }

  /** Each run of changed lines is placed by itself, as the student's own may lie between. */
  private boolean apply(List<String> hunk) {
    int start = 0;
    for (int end = 0; end <= hunk.size(); end++) {
      if (end == hunk.size() || hunk.get(end).startsWith(" ")) {
        List<String> above = unchanged(hunk.subList(0, start), '-');
        List<String> below = unchanged(hunk.subList(end, hunk.size()), '+');
        if (start < end && !apply(above, hunk.subList(start, end), below)) {
          return false;
        }
        start = end + 1;
      }
    }
    return true;
  }

  /** A brace below is no guide, since it may close a method that the student has added. */
  private boolean apply(List<String> above, List<String> run, List<String> below) {
    boolean belowIsDistinctive =
        below.stream().limit(1).anyMatch(it -> !it.replace('}', ' ').isBlank());
    return applyBetween(above, run, List.of())
        || applyBetween(above, run, below)
        || belowIsDistinctive && applyBetween(List.of(), run, below);
  }

  private boolean applyBetween(List<String> above, List<String> run, List<String> below) {
    List<String> lines = new ArrayList<>(above);
    lines.addAll(run);
    lines.addAll(below);
    OptionalInt place = new AnswerHunk("", lines).placeIn(text);
    place.ifPresent(start -> change(start + above.size(), run));
    return place.isPresent();
  }

  private void change(int start, List<String> run) {
    int at = start;
    for (String line : run) {
      if (line.startsWith("+")) {
        text.add(at++, line.substring(1));
      } else {
        text.remove(at);
      }
    }
  }

  /** The lines as context. Above the run the changes are made, and below it not yet. */
  private static List<String> unchanged(List<String> lines, char absent) {
    return lines.stream()
        .filter(it -> it.charAt(0) != absent)
        .map(it -> " " + it.substring(1))
        .toList();
  }
}
