package arcade.marking;

import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.checks.Verdict.Outcome;
import arcade.exercises.assignment.Assignment;
import arcade.help.CompilerMessage;
import arcade.marking.handin.AssembledGame;
import arcade.marking.handin.StartingPoint;
import arcade.track.diff.FileDiff;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what a teacher should look at: any cause of a mark that may not be the student's Java. */
final class LookAtNotes {
  /** Lines that a right answer may well add, and take away, beyond those of the track's own. */
  private static final int ALLOWED_NEW = 10;

  private static final int ALLOWED_REMOVED = 4;

  private final Coursework work;

  LookAtNotes(Coursework work) {
    this.work = work;
  }

  /** Goes by the causes of the verdicts and the type of the first compile error, never by words. */
  List<String> on(
      AssembledGame game,
      List<Verdict> verdicts,
      Optional<CompilerMessage> error,
      List<FileDiff> changes) {
    List<String> notes = new ArrayList<>();
    for (int i = 0; i < verdicts.size(); i++) {
      Verdict verdict = verdicts.get(i);
      String title = work.checks().get(i);
      if (verdict.outcome() == Outcome.CHECK_FAILED) {
        notes.add(
            0,
            "%s The check %s could not judge this game, so do that by hand."
                .formatted(MarkedHandIn.NOT_MARKED, title));
      }
      verdict.interruption().ifPresent(notes::add);
      if (verdict.cause() == Cause.BAD_ASSET) {
        notes.add(
            "A file may not have been handed in. "
                + verdict.reason().lines().findFirst().orElse(""));
      }
    }
    Optional<String> wrongLesson = onWrongLesson(game);
    wrongLesson.ifPresent(notes::add);
    notes.addAll(game.doubts());
    if (verdicts.isEmpty() || !verdicts.stream().allMatch(Verdict::done)) {
      notes.addAll(game.lowMarkCauses());
      String missingClass = error.map(CompilerMessage::missingClass).orElse("");
      boolean lacksAName =
          error.filter(CompilerMessage::isUnknownName).isPresent()
              || work.assignment().isEmpty()
                  && !verdicts.isEmpty()
                  && verdicts.get(0).cause() == Cause.CHECK_DOES_NOT_COMPILE;
      if (!missingClass.isEmpty()) {
        notes.add("A file may not have been handed in: the game needs " + missingClass + ".java.");
      } else if (lacksAName && !game.borrowed().isEmpty()) {
        notes.add("Only some files were handed in, and they do not compile. Is one missing?");
      }
      if (wrongLesson.isEmpty() && !work.solutions().isEmpty() && hasOtherWork(verdicts, changes)) {
        notes.add(
            "Far more of the game was changed than this mark needs. Other work, such as the"
                + " challenge, can hide an exercise from its check: play the game.");
      }
    }
    return notes.stream().distinct().toList();
  }

  Optional<String> onWrongLesson(AssembledGame game) {
    StartingPoint expected = work.start();
    Optional<String> assignment = Assignment.idIn(game.editionText());
    if (assignment.isPresent() && !assignment.equals(work.assignment().map(Assignment::id))) {
      String which = work.assignment().isPresent() ? "another" : "an";
      return Optional.of(
          "This is work on " + which + " assignment, not on " + expected.label() + ".");
    }
    return game.origin()
        .filter(origin -> !origin.equals(expected) && (origin.isConsole() || !work.isOwnGame()))
        .map(origin -> "This is work on " + origin.label() + ", not on " + expected.label() + ".");
  }

  /** A challenge can change a game so far that the checks no longer find the exercises in it. */
  private boolean hasOtherWork(List<Verdict> verdicts, List<FileDiff> changes) {
    long newForAll = work.solutions().stream().mapToLong(StudentChanges::newLinesIn).sum();
    boolean anyDone = verdicts.stream().anyMatch(Verdict::done);
    long removedForDone =
        IntStream.range(0, verdicts.size())
            .filter(i -> verdicts.get(i).done())
            .mapToLong(i -> StudentChanges.removedLinesIn(work.solutions().get(i)))
            .sum();
    return verdicts.stream().anyMatch(it -> it.cause() == Cause.UNMET_EXPECTATION)
        && (StudentChanges.newLinesIn(changes)
                > Math.max(ALLOWED_NEW, anyDone ? newForAll + ALLOWED_NEW : newForAll * 2 / 3)
            || StudentChanges.removedLinesIn(changes) > removedForDone + ALLOWED_REMOVED);
  }
}
