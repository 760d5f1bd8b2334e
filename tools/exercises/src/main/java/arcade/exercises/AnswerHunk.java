package arcade.exercises;

import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.ChangeDelta;
import com.github.difflib.patch.Chunk;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/** The lines of a diff from one @@ to the next, each with its sign: +, - or a space. */
record AnswerHunk(String file, List<String> lines) {
  /**
   * Where it starts: the one place that has its old lines, however they are indented. If there is
   * none, unchanged lines are dropped from both ends, since the lesson may have changed.
   */
  OptionalInt placeIn(List<String> text) {
    List<String> all = text.stream().map(String::strip).toList();
    int from = 0;
    int to = lines.size();
    while (true) {
      List<String> old = without('+', lines.subList(from, to)).stream().map(String::strip).toList();
      int place = Collections.indexOfSubList(all, old);
      boolean first = lines.get(from).startsWith(" ");
      boolean last = lines.get(to - 1).startsWith(" ");
      if (place >= 0 || !first && !last) {
        boolean distinctive = all.isEmpty() && to - from == lines.size() || hasLetter(old);
        return place >= 0 && distinctive && place == Collections.lastIndexOfSubList(all, old)
            ? OptionalInt.of(place - from)
            : OptionalInt.empty();
      }
      from += first ? 1 : 0;
      to -= last ? 1 : 0;
    }
  }

  /** A delta for each run of changed lines, so that another answer may change the lines between. */
  List<AbstractDelta<String>> deltas(List<String> text, int place) {
    List<AbstractDelta<String>> deltas = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= lines.size(); end++) {
      if (end == lines.size() || lines.get(end).startsWith(" ")) {
        if (start < end) {
          int from = place + without('+', lines.subList(0, start)).size();
          int to = place + without('+', lines.subList(0, end)).size();
          deltas.add(
              new ChangeDelta<>(
                  new Chunk<>(from, text.subList(from, to)),
                  new Chunk<>(from, without('-', lines.subList(start, end)))));
        }
        start = end + 1;
      }
    }
    return deltas;
  }

  private static boolean hasLetter(List<String> lines) {
    return String.join("", lines).chars().anyMatch(Character::isLetter);
  }

  private static List<String> without(char sign, List<String> lines) {
    return lines.stream().filter(it -> it.charAt(0) != sign).map(it -> it.substring(1)).toList();
  }
}
