package arcade.session;

import arcade.help.ProblemReport;
import arcade.help.SharedSentence;
import arcade.runner.Game;
import arcade.runner.fault.Fault;

/** Builds the {@link SessionStatus} for each state of a session, and sends it to the display. */
final class StatusReporter {
  /** A shorter replay is over before a percentage could be read. */
  private static final int FRAMES_BEFORE_PROGRESS = 10_000;

  private static final long PROGRESS_INTERVAL_NANOS = 100_000_000;

  private final Session session;
  private final Display display;
  private final SessionMessages messages;
  private ProblemReport compileError = ProblemReport.NONE;
  private long nextProgressNanos;

  /** The last fault whose values were looked for, and the sentence about them. */
  private Fault explained;

  private String crashValues = "";

  StatusReporter(Session session, Display display, SessionMessages messages) {
    this.session = session;
    this.display = display;
    this.messages = messages;
  }

  /** It is shown in place of any fault, until it is set to NONE. */
  void setCompileError(ProblemReport error) {
    compileError = error;
  }

  boolean hasValuesOf(Fault fault) {
    return fault == explained;
  }

  /** Returns whether there are any to show. */
  boolean setValues(Fault fault, String sentence) {
    explained = fault;
    crashValues = sentence;
    messages.printCrashValues(sentence);
    return !sentence.isEmpty();
  }

  /** The usual status, for a game that is at this frame or is being replayed to it. */
  void report(int frame, boolean unfocused) {
    Fault fault = session.isSeeking() ? null : session.game().fault();
    ProblemReport problem = fault == null ? ProblemReport.NONE : fault.report();
    messages.printProblem(problem.text());
    if (fault != null && hasValuesOf(fault)) {
      problem = fault.withValues(crashValues).report();
    }
    show(message(unfocused), compileError.isEmpty() ? problem : compileError, frame, length());
  }

  void reportProgress(int frame, int goal) {
    long now = System.nanoTime();
    if (frame > FRAMES_BEFORE_PROGRESS && now > nextProgressNanos) {
      nextProgressNanos = now + PROGRESS_INTERVAL_NANOS;
      show("Catching up: " + 100L * frame / goal + "%", compileError, goal, length());
    }
  }

  /** Called from inside a frame, while a loop that seems endless is still running. */
  void reportEndlessLoop(Fault fault) {
    messages.printProblem(fault.getMessage());
    int length = Math.max(fault.frame(), length());
    show("Mend the loop and save, or press ESC.", fault.report(), fault.frame(), length);
  }

  private String message(boolean unfocused) {
    Game game = session.game();
    if (session.isWatching()) {
      return session.isAtEndOfWatchedPlay()
          ? "Here it failed. Click a thing, or go back."
          : "The check plays, and you watch.";
    } else if (!compileError.isEmpty()) {
      return SharedSentence.OLD_GAME.say();
    }
    return session.isSeeking()
        ? messages.latest()
        : messages.describe(game, session.isPaused(), unfocused);
  }

  private int length() {
    return session.runner().length();
  }

  private void show(String message, ProblemReport problem, int frame, int length) {
    display.show(new SessionStatus(message, problem, frame, length, session.isPaused()));
  }
}
