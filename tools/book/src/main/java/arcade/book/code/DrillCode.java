package arcade.book.code;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A drill's code as its author typed it, with comments that mark the lines to sort or to mend.
 * Lines are counted from 0.
 */
public record DrillCode(String typed) {
  public static final String MOVE = " // move";
  public static final String SHOULD_BE = " // should be: ";
  public static final String OR = " // or: ";

  /** The code without its marks. */
  public String plain() {
    return typed.replaceAll(MOVE + "|(" + SHOULD_BE + "|" + OR + ").*", "");
  }

  public List<Integer> linesWith(String mark) {
    List<String> lines = typed.lines().toList();
    return IntStream.range(0, lines.size())
        .filter(it -> lines.get(it).contains(mark))
        .boxed()
        .toList();
  }

  /** The code with one line replaced by what its mark says. */
  public String mendedAt(int line) {
    List<String> lines = new ArrayList<>(plain().lines().toList());
    lines.set(
        line,
        typed.lines().toList().get(line).replaceFirst("\\S.*(" + SHOULD_BE + "|" + OR + ")", ""));
    return String.join("\n", lines);
  }

  /**
   * Every order of the movable lines, with the typed one first. In "201", the third of them takes
   * the first one's place.
   */
  public List<String> orders() {
    return ordersAfter("", linesWith(MOVE).size());
  }

  public String inOrder(String order) {
    List<Integer> movable = linesWith(MOVE);
    List<String> lines = plain().lines().toList();
    List<String> moved = new ArrayList<>(lines);
    for (int place = 0; place < order.length(); place++) {
      moved.set(movable.get(place), lines.get(movable.get(order.charAt(place) - '0')));
    }
    return String.join("\n", moved);
  }

  private static List<String> ordersAfter(String start, int length) {
    if (start.length() == length) {
      return List.of(start);
    }
    return IntStream.range(0, length)
        .filter(it -> !start.contains("" + it))
        .boxed()
        .flatMap(it -> ordersAfter(start + it, length).stream())
        .toList();
  }
}
