package arcade.marking.results;

import java.util.List;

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
}
