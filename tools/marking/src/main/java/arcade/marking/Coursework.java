package arcade.marking;

import arcade.checks.CheckSuite;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.marking.handin.StartingPoint;
import arcade.track.Lesson;
import arcade.track.TrackException;
import arcade.track.diff.FileDiff;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalInt;

/**
 * What a class was set, as far as marking needs it.
 *
 * @param name such as lesson03-inheritance. A gradebook's column is found by this and the number
 * @param title for the report's pages
 * @param checks their titles, in order; there may be none
 * @param solutions what each check's answer does to a fresh copy; none for a teacher's own checks
 */
public record Coursework(
    String name,
    OptionalInt number,
    String title,
    StartingPoint start,
    List<String> checks,
    List<List<FileDiff>> solutions) {

  public static Coursework of(CheckSuite checks) {
    Exercises exercises = checks.exercises();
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

  private static List<FileDiff> solutionOf(Exercise exercise, Exercises exercises) {
    try {
      return exercises.solutionOf(exercise);
    } catch (TrackException | UncheckedIOException noneThatFits) {
      return List.of();
    }
  }
}
