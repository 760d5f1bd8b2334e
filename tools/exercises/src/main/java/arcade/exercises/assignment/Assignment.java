package arcade.exercises.assignment;

import arcade.exercises.Criterion;
import arcade.track.TrackException;
import arcade.track.diff.FileDiff;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a teacher's file or a class's file holds. It is somebody else's: its code must be confined.
 * Its words have no control characters but tabs and line breaks, and may hold any other text.
 *
 * @param lesson the LESSON word of what the starter began as
 * @param checks the open ones, and then any that were kept back
 * @param helpers the other sources that the checks need, by file name
 * @param missingChecks how many checks the teacher's file has, and this one lacks
 * @param answer empty in the class's file, and if the teacher wrote none
 * @param classFiles all that the class's file has, by path
 */
public record Assignment(
    String id,
    String title,
    String lesson,
    String task,
    List<String> hints,
    OptionalInt points,
    List<Criterion> rubric,
    Code starter,
    List<CheckSource> checks,
    Map<String, String> helpers,
    int missingChecks,
    boolean isTeachers,
    Optional<Code> answer,
    Map<String, byte[]> classFiles) {

  /** The file by which an assignment is known. */
  public static final String HEADER = "assignment.txt";

  /** Where a student's copy has the class's file. */
  public static final String PLACE_IN_COPY = ".arcade/assignment.zip";

  private static final String EDITION = "Assignment ";

  /**
   * A JUnit class.
   *
   * @param file its name, such as TotalCheck.java
   */
  public record CheckSource(String title, String file, String source) {}

  /**
   * A starter or an answer.
   *
   * @param sources under names such as game/Sketch.java
   * @param assets those that are not the lesson's, under names such as meteor.png
   * @param tests by their paths within src/test
   */
  public record Code(
      Map<String, String> sources, Map<String, byte[]> assets, Map<String, byte[]> tests) {}

  /** Has it no sketch, so that it starts at a main? */
  public boolean isConsole() {
    return !starter.sources.containsKey("game/Sketch.java");
  }

  /** The LESSON word of what it has its other files from. Its starter may have changed its kind. */
  public String baseWord() {
    return isConsole() ? "console" : lesson.equals("console") ? "starter" : lesson;
  }

  /** For a book that lacks that. */
  public TrackException noSuchBase() {
    return new TrackException(
        "The assignment began as the lesson "
            + lesson
            + ", which this Java Arcade lacks. Use the one that it was made with.");
  }

  /** Has it an answer, and a check to try that on? */
  public boolean canTryAnswer() {
    return answer.isPresent() && !checks.isEmpty();
  }

  /** What its answer does to the starter, which is nothing if it has none. */
  public List<FileDiff> solution() {
    return answer.map(it -> FileDiff.changes(starter.sources, it.sources)).orElse(List.of());
  }

  /** How a sentence names it. */
  public String label() {
    return "the assignment \"" + title + "\"";
  }

  /** What to tell a teacher who marks with a file that lacks some checks. */
  public Optional<String> missingChecksNote() {
    return missingChecks == 0
        ? Optional.empty()
        : Optional.of(
            "This is the class's file, so only its open checks count. The teacher's file has "
                + missingChecks
                + " more.");
  }

  /** What a copy of it holds in src/main/edition.txt. */
  public String editionText() {
    return EDITION + id + "\nThis tells Java Arcade which code your game began with.\n";
  }

  /** The id of the assignment that a copy's edition.txt names, if it names one. */
  public static Optional<String> idIn(String editionText) {
    return editionText.startsWith(EDITION)
        ? Optional.of(editionText.substring(EDITION.length()).split("\\s", 2)[0])
        : Optional.empty();
  }
}
