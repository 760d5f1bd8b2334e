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
  // These are the marks file's format, and are read back from files of earlier releases.
  static final String DONE = "done";
  static final String NOT_DONE = "not done: ";

  static boolean isDone(String verdict) {
    return verdict.strip().equalsIgnoreCase(DONE);
  }

  /** Is the count the student's mark? */
  boolean isMarked() {
    return !lookAt.strip().startsWith(MarkedHandIn.NOT_MARKED);
  }
}
