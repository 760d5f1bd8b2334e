package arcade.marking.results;

import arcade.marking.MarkedHandIn;
import arcade.marking.handin.Student;
import java.util.List;

/**
 * One student's row of the marks, as it stands: a teacher may have changed an earlier one.
 *
 * @param verdicts "done", or "not done:" and the reason, for each check
 * @param isNew whether it was marked just now
 */
public record MarkRow(
    Student student, String done, List<String> verdicts, String lookAt, boolean isNew) {
  static final String DONE = "done";

  /** Is the count the student's mark? */
  boolean isMarked() {
    return !lookAt.startsWith(MarkedHandIn.NOT_MARKED);
  }
}
