package arcade.marking;

import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.checks.Verdict.Outcome;
import arcade.track.TrackException;
import java.util.List;

/** Counts a class's verdicts, to notice when a check or the computer is at fault and no game is. */
public final class VerdictCounts {
  private final List<String> checks;
  private final int[] unjudged;
  private final String[] reasons;
  private final boolean mayLackNames;
  private int played;
  private boolean anyPassed;

  /** Takes what a message is to call each check. */
  public VerdictCounts(List<String> checks, Coursework work) {
    // An assignment's check names what the student is to write, and a whole class may not have.
    mayLackNames = work.assignment().isPresent();
    this.checks = checks;
    unjudged = new int[checks.size()];
    reasons = new String[unjudged.length];
  }

  public void add(MarkedHandIn marked) {
    anyPassed |= marked.done() > 0;
    if (!marked.wasPlayed()) {
      return;
    }
    played++;
    for (int i = 0; i < unjudged.length; i++) {
      Verdict verdict = marked.verdicts().get(i);
      if (verdict.cause() == Cause.CHECK_DOES_NOT_COMPILE && !mayLackNames
          || verdict.outcome() == Outcome.CHECK_FAILED) {
        unjudged[i]++;
        reasons[i] = verdict.reason();
      }
    }
  }

  public boolean nothingPassed() {
    return played > 0 && !anyPassed;
  }

  /** One game may lack what a check needs. If all of them do, the mistake is in the check. */
  public void refuseCheckThatJudgedNobody() {
    for (int i = 0; i < unjudged.length; i++) {
      if (played > 1 && unjudged[i] == played) {
        throw new TrackException(
            "%s could not judge any of the %d games, so the mistake is likely its own. Mend it, or take it out.%n%s"
                .formatted(checks.get(i), played, reasons[i]));
      }
    }
  }
}
