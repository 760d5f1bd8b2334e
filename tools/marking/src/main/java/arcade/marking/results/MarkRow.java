package arcade.marking.results;

import arcade.marking.MarkedHandIn;
import arcade.marking.handin.Student;
import java.util.List;

/**
 * One student's row of the marks, as it stands: a teacher may have changed an earlier one.
 *
 * @param done the mark, which may be the teacher's
 * @param calculated what the checks and the scores add up to, or empty if that is no mark
 * @param verdicts "done", or "not done:" and the reason, for each check
 * @param isNew whether it was marked just now
 * @param lastVerdictBefore if so, what its last check's cell held until then
 */
public record MarkRow(
    Student student,
    String done,
    String calculated,
    List<String> verdicts,
    String lookAt,
    Review review,
    boolean isNew,
    String lastVerdictBefore) {
  // These are the marks file's format, and are read back from files of earlier releases.
  static final String DONE = "done";
  static final String NOT_DONE = "not done: ";
  private static final String CRASHED = NOT_DONE + "The game crashed";
  private static final String STUCK = NOT_DONE + "The game got stuck";

  public static boolean isDone(String verdict) {
    return verdict.strip().equalsIgnoreCase(DONE);
  }

  static boolean isCrash(String verdict) {
    return verdict.startsWith(CRASHED);
  }

  static boolean isStuck(String verdict) {
    return verdict.startsWith(STUCK);
  }

  public boolean compiles() {
    return verdicts.isEmpty()
        || !verdicts.get(0).startsWith(NOT_DONE + MarkedHandIn.DOES_NOT_COMPILE);
  }

  /** The index of the first check that is not done, or -1. */
  int firstStop() {
    return verdicts.stream().map(MarkRow::isDone).toList().indexOf(false);
  }

  /** Why a check is not done. */
  public String reason(int check) {
    return verdicts.get(check).replaceFirst("^" + NOT_DONE, "");
  }

  /** Is {@link #done} the student's mark? */
  public boolean isMarked() {
    return isJudged(lookAt) && !done.isBlank();
  }

  /** Do the verdicts count, in a row that has this under Look at? */
  static boolean isJudged(String lookAt) {
    return !lookAt.strip().startsWith(MarkedHandIn.NOT_MARKED);
  }
}
