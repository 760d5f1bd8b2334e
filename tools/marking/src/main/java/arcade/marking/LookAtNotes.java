package arcade.marking;

import arcade.checks.CheckSuite;
import arcade.checks.Verdict;
import arcade.checks.Verdict.Outcome;
import arcade.exercises.Exercise;
import arcade.marking.handin.OpenGame;
import arcade.track.Program;
import arcade.track.TrackException;
import arcade.track.diff.FileDiff;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds what a teacher should look at: any cause of a mark that may not be the student's Java. */
final class LookAtNotes {
  private static final Pattern BAD_FILE = Pattern.compile("^(The (picture|sound) .*)");
  private static final Pattern NO_CLASS =
      Pattern.compile("There is no class (\\S+)\\. If it is yours");

  /** Lines that a right answer may well add, and take away, beyond those of the track's own. */
  private static final int SPARE_NEW = 10;

  private static final int SPARE_GONE = 4;

  private final CheckSuite checks;
  private final List<List<FileDiff>> solutions;

  LookAtNotes(CheckSuite checks) {
    this.checks = checks;
    solutions =
        checks.areOwn()
            ? List.of()
            : checks.exercises().all().stream().map(this::solutionOf).toList();
  }

  List<String> in(OpenGame game, List<Verdict> verdicts, List<FileDiff> changes) {
    List<String> notes = new ArrayList<>();
    for (int i = 0; i < verdicts.size(); i++) {
      Verdict verdict = verdicts.get(i);
      String title = checks.all().get(i).title();
      if (verdict.outcome() == Outcome.CHECK_FAILED) {
        notes.add(
            0,
            "%s The check %s could not judge this game, so do that by hand."
                .formatted(MarkedHandIn.NOT_MARKED, title));
      }
      if (!verdict.lookAt().isEmpty()) {
        notes.add(verdict.lookAt());
      }
      BAD_FILE
          .matcher(verdict.reason())
          .results()
          .forEach(it -> notes.add("A file may not have been handed in. " + it.group(1)));
    }
    Program expected = checks.exercises().lesson().game();
    Program origin = game.origin().orElse(expected);
    if (!origin.equals(expected)) {
      notes.add("This is work on " + origin.label() + ", not on " + expected.label() + ".");
    }
    notes.addAll(game.doubts());
    if (!verdicts.stream().allMatch(Verdict::done)) {
      notes.addAll(game.lowMarkCauses());
      Matcher noClass = NO_CLASS.matcher(verdicts.get(0).reason());
      if (noClass.find()) {
        notes.add(
            "A file may not have been handed in: the game needs " + noClass.group(1) + ".java.");
      } else if (!game.borrowed().isEmpty()
          && verdicts.get(0).reason().contains("cannot find symbol")) {
        notes.add("Only some files were handed in, and they do not compile. Is one missing?");
      }
      if (origin.equals(expected) && !checks.areOwn() && hasOtherWork(verdicts, changes)) {
        notes.add(
            "Far more of the game was changed than this mark needs. Other work, such as the"
                + " challenge, can hide an exercise from its check: play the game.");
      }
    }
    return notes.stream().distinct().toList();
  }

  /** A challenge can change a game so far that the checks no longer find the exercises in it. */
  private boolean hasOtherWork(List<Verdict> verdicts, List<FileDiff> changes) {
    long newForAll = solutions.stream().mapToLong(StudentChanges::newLinesIn).sum();
    boolean anyDone = verdicts.stream().anyMatch(Verdict::done);
    long goneForDone =
        IntStream.range(0, verdicts.size())
            .filter(i -> verdicts.get(i).done())
            .mapToLong(i -> StudentChanges.goneLinesIn(solutions.get(i)))
            .sum();
    return verdicts.stream().anyMatch(it -> it.reason().startsWith("Expected"))
        && (StudentChanges.newLinesIn(changes)
                > Math.max(SPARE_NEW, anyDone ? newForAll + SPARE_NEW : newForAll * 2 / 3)
            || StudentChanges.goneLinesIn(changes) > goneForDone + SPARE_GONE);
  }

  private List<FileDiff> solutionOf(Exercise exercise) {
    try {
      return checks.exercises().solutionOf(exercise);
    } catch (TrackException | UncheckedIOException noneThatFits) {
      return List.of();
    }
  }
}
