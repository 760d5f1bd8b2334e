package arcade.marking.results;

import java.util.List;
import java.util.stream.IntStream;

/**
 * All that a teacher has said of one student's work. Whatever they have not said is empty.
 *
 * @param mark takes the place of the mark that the checks and the scores add up to
 * @param comment for the student
 * @param scores one for each criterion of the rubric
 */
public record Review(String mark, String comment, List<String> scores) {
  public boolean isEmpty() {
    return (mark + comment + String.join("", scores)).isBlank();
  }

  /** This one, with the other's mark, comment or score wherever it has none. */
  public Review over(Review other) {
    return new Review(
        either(mark, other.mark),
        either(comment, other.comment),
        IntStream.range(0, scores.size())
            .mapToObj(i -> either(scores.get(i), other.scores.get(i)))
            .toList());
  }

  private static String either(String first, String second) {
    return first.isBlank() ? second : first;
  }
}
