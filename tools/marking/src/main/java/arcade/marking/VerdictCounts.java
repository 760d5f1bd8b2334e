package arcade.marking;

import arcade.checks.CheckSuite;
import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.checks.Verdict.Outcome;
import arcade.track.TrackException;

/** Counts a class's verdicts, to notice when a check or the computer is at fault and no game is. */
final class VerdictCounts {
  private final CheckSuite checks;
  private final int[] unjudged;
  private final String[] reasons;
  private int played;
  private boolean anyPassed;

  VerdictCounts(CheckSuite checks) {
    this.checks = checks;
    unjudged = new int[checks.all().size()];
    reasons = new String[unjudged.length];
  }

  void add(MarkedHandIn marked) {
    anyPassed |= marked.done() > 0;
    if (!marked.wasPlayed()) {
      return;
    }
    played++;
    for (int i = 0; i < unjudged.length; i++) {
      Verdict verdict = marked.verdicts().get(i);
      if (verdict.cause() == Cause.CHECK_DOES_NOT_COMPILE
          || verdict.outcome() == Outcome.CHECK_FAILED) {
        unjudged[i]++;
        reasons[i] = verdict.reason();
      }
    }
  }

  boolean nothingPassed() {
    return played > 0 && !anyPassed;
  }

  /** One game may lack what a check needs. If all of them do, the mistake is in the check. */
  void refuseCheckThatJudgedNobody() {
    for (int i = 0; i < unjudged.length; i++) {
      if (played > 1 && unjudged[i] == played) {
        throw new TrackException(
            "%s could not judge any of the %d games, so the mistake is likely its own. Mend it, or take it out.%n%s"
                .formatted(checks.all().get(i).file().getFileName(), played, reasons[i]));
      }
    }
  }
}
