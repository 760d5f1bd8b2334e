package arcade.marking;

import arcade.checks.Verdict;
import arcade.marking.evidence.SubmittedCode;
import arcade.marking.handin.Student;
import arcade.track.diff.FileDiff;
import java.util.List;

/**
 * All that marking found out about one hand-in.
 *
 * @param verdicts in the order of the checks
 * @param lookAt why a teacher should look, in sentences
 * @param wasPlayed whether there was a game that compiled
 * @param wrongLesson a sentence if it is work on another lesson, and otherwise empty
 * @param report the compiler's errors, or else its warnings
 * @param changes the files that differ from a fresh copy
 * @param code for the evidence
 * @param isBeyondPage whether a web page could not run or judge it, where a JVM might
 */
public record MarkedHandIn(
    Student student,
    List<Verdict> verdicts,
    List<String> lookAt,
    boolean wasPlayed,
    String wrongLesson,
    String report,
    List<FileDiff> changes,
    SubmittedCode code,
    boolean isBeyondPage) {

  /**
   * Starts a note that says that the count is not the student's mark. It is part of the marks
   * file's format, and is read back from files of earlier releases, so it must not be reworded.
   */
  public static final String NOT_MARKED = "Not marked.";

  /** Starts every reason of a game that does not compile. It is part of that format too. */
  public static final String DOES_NOT_COMPILE = "The game does not compile: ";

  /** One with no code. */
  public MarkedHandIn(
      Student student,
      List<Verdict> verdicts,
      List<String> lookAt,
      boolean wasPlayed,
      String wrongLesson,
      String report,
      List<FileDiff> changes) {
    this(
        student,
        verdicts,
        lookAt,
        wasPlayed,
        wrongLesson,
        report,
        changes,
        SubmittedCode.NONE,
        false);
  }

  public MarkedHandIn withBeyondPage(boolean isBeyond) {
    return new MarkedHandIn(
        student, verdicts, lookAt, wasPlayed, wrongLesson, report, changes, code, isBeyond);
  }

  /** Do its verdicts count? */
  public boolean isJudged() {
    return lookAt.isEmpty() || !lookAt.get(0).startsWith(NOT_MARKED);
  }

  public long done() {
    return verdicts.stream().filter(Verdict::done).count();
  }

  /** Did one thing, such as a compile error, stop every check? */
  public boolean hasOneCause() {
    return done() == 0 && verdicts.stream().map(Verdict::reason).distinct().count() == 1;
  }
}
