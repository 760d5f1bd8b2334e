package arcade.marking;

import arcade.checks.CheckSuite;
import arcade.exercises.Copy;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.exercises.assignment.Assignment;
import arcade.marking.evidence.KnownCode;
import arcade.marking.handin.StartingPoint;
import arcade.track.Lesson;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.diff.FileDiff;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a class was set, as far as marking needs it.
 *
 * @param name such as lesson03-inheritance. A gradebook's column is found by this and the number
 * @param title for the report's pages
 * @param checks their titles, in order; there may be none
 * @param solutions what each check's answer does to a fresh copy; none for a teacher's own checks
 * @param assignment empty for a lesson's exercises
 */
public record Coursework(
    String name,
    OptionalInt number,
    String title,
    StartingPoint start,
    List<String> checks,
    List<List<FileDiff>> solutions,
    Optional<Assignment> assignment) {

  public Coursework(
      String name,
      OptionalInt number,
      String title,
      StartingPoint start,
      List<String> checks,
      List<List<FileDiff>> solutions) {
    this(name, number, title, start, checks, solutions, Optional.empty());
  }

  /** For an assignment that began as this lesson. */
  public static Coursework of(Assignment assignment, StartingPoint lesson) {
    return new Coursework(
        assignment.title(),
        OptionalInt.empty(),
        assignment.title(),
        lesson.under(assignment),
        assignment.checks().stream().map(Assignment.CheckSource::title).toList(),
        List.of(),
        Optional.of(assignment));
  }

  public static Coursework of(CheckSuite checks) {
    Exercises exercises = checks.exercises();
    if (checks.assignment().isPresent()) {
      Assignment assignment = checks.assignment().get();
      return of(assignment, StartingPoint.of(Copy.baseOf(assignment, Track.locate())));
    }
    return of(
        exercises.lesson(),
        checks.all().stream().map(CheckSuite.Check::title).toList(),
        checks.areOwn()
            ? List.of()
            : exercises.all().stream().map(it -> solutionOf(it, exercises)).toList());
  }

  public static Coursework of(Lesson lesson, List<String> checks, List<List<FileDiff>> solutions) {
    StartingPoint start = StartingPoint.of(lesson.game());
    return new Coursework(lesson.name(), lesson.number(), lesson.title(), start, checks, solutions);
  }

  /** Is it the last chapter's game of one's own, which may begin as any game? */
  boolean isOwnGame() {
    return start.word().equals("starter") && checks.isEmpty() && assignment.isEmpty();
  }

  /** What its hand-ins are compared with, given all the book's code. */
  public KnownCode knownCodeIn(KnownCode book) {
    return assignment.map(book::forAssignment).orElseGet(() -> book.forLesson(name));
  }

  private static List<FileDiff> solutionOf(Exercise exercise, Exercises exercises) {
    try {
      return exercises.solutionOf(exercise);
    } catch (TrackException | UncheckedIOException noneThatFits) {
      return List.of();
    }
  }
}
