package arcade.marking.evidence;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lists and names for a sentence, kept short whatever a student wrote. */
final class Wording {
  static final int MOST_NAMES = 3;
  private static final int LONGEST_NAME = 40;

  private Wording() {}

  /** "A", "A and B" or "A, B and C". */
  static String all(List<String> items) {
    int last = items.size() - 1;
    return (last == 0 ? "" : String.join(", ", items.subList(0, last)) + " and ") + items.get(last);
  }

  /** The same up to three, and then "A, B, C and 2 more". */
  static String few(Stream<String> items, int count) {
    List<String> first = new ArrayList<>(items.limit(MOST_NAMES).toList());
    if (count > MOST_NAMES) {
      first.add(count - MOST_NAMES + " more");
    }
    return all(first);
  }

  static String code(String name) {
    return "`" + shortened(name) + "`";
  }

  static String shortened(String name) {
    return name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME) + "…" : name;
  }
}
