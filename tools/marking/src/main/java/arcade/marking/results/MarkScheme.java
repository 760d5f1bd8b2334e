package arcade.marking.results;

import arcade.checks.CheckSuite;
import arcade.exercises.Criterion;
import arcade.exercises.assignment.Assignment;
import arcade.track.TrackException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How a mark is made up: one for each check, and the points of each criterion. With neither, the
 * teacher gives the whole mark.
 *
 * @param work a name that no other work has, so that a teacher's marks stay with their own work
 * @param checks their titles
 * @param points what the whole is worth, or 0 if nobody has said
 */
public record MarkScheme(String work, List<String> checks, List<Criterion> rubric, int points) {
  private static final int USUAL_POINTS = 10;

  /** Work that has no checks is marked by its lesson's rubric. */
  public static MarkScheme of(CheckSuite suite) {
    if (suite.assignment().isPresent()) {
      return of(suite.assignment().get());
    }
    return new MarkScheme(
        suite.exercises().lesson().name(),
        suite.all().stream().map(CheckSuite.Check::title).toList(),
        suite.all().isEmpty() ? suite.exercises().rubric() : List.of(),
        0);
  }

  public static MarkScheme of(Assignment assignment) {
    return new MarkScheme(
        "assignment " + assignment.id(),
        assignment.checks().stream().map(Assignment.CheckSource::title).toList(),
        assignment.rubric(),
        assignment.points().orElse(0));
  }

  public int outOf() {
    int sum = checks.size() + rubric.stream().mapToInt(Criterion::points).sum();
    return sum > 0 ? sum : points > 0 ? points : USUAL_POINTS;
  }

  /** Is there a mark with no help from the teacher? */
  public boolean isChecksOnly() {
    return !checks.isEmpty() && rubric.isEmpty();
  }

  /** Such as "3 of 4 done", or "15 of 20 points". */
  public String inWords(String mark) {
    return mark.strip() + " of " + outOf() + (isChecksOnly() ? " done" : " points");
  }

  /** What a new column of a gradebook is out of. */
  int worth() {
    return points > 0 ? points : outOf();
  }

  /** The marks file's columns for the rubric, such as "Rubric 1: Planned (2)". */
  List<String> criterionTitles() {
    return IntStream.range(0, rubric.size())
        .mapToObj(
            i ->
                "Rubric %d: %s (%d)".formatted(i + 1, rubric.get(i).name(), rubric.get(i).points()))
        .toList();
  }

  /** The mark that these add up to. There is none until every criterion has a score. */
  Optional<BigDecimal> total(long passed, List<String> scores) {
    if (checks.isEmpty() && rubric.isEmpty() || scores.stream().anyMatch(String::isBlank)) {
      return Optional.empty();
    }
    return Optional.of(
        scores.stream()
            .map(score -> Gradebook.number(score).orElseThrow())
            .reduce(BigDecimal.valueOf(passed), BigDecimal::add));
  }

  /** Throws a {@link TrackException} for a score that is neither empty nor within its points. */
  void checkScores(String student, List<String> scores) {
    for (int i = 0; i < rubric.size(); i++) {
      checkRange(student, rubric.get(i).name(), scores.get(i), rubric.get(i).points());
    }
  }

  static void checkRange(String student, String what, String typed, int most) {
    if (!typed.isBlank()
        && Gradebook.number(typed).filter(it -> it.doubleValue() <= most).isEmpty()) {
      throw new TrackException(
          "%s has \"%s\" for %s, where a number from 0 to %d is needed."
              .formatted(student, typed, what, most));
    }
  }
}
