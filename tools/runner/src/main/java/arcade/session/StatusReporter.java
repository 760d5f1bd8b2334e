package arcade.session;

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
  private String compileError = "";
  private long nextProgressNanos;

  StatusReporter(Session session, Display display, SessionMessages messages) {
    this.session = session;
    this.display = display;
    this.messages = messages;
  }

  /** It is shown in place of any fault, until it is set to the empty string. */
  void setCompileError(String error) {
    compileError = error;
  }

  /** The usual status, for a game that is at this frame or is being replayed to it. */
  void report(int frame, boolean unfocused) {
    Fault fault = session.isSeeking() ? null : session.game().fault();
    String problem = fault == null ? "" : fault.getMessage();
    messages.problem(problem);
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
    messages.problem(fault.getMessage());
    int length = Math.max(fault.frame(), length());
    show("Mend the loop and save, or press ESC.", fault.getMessage(), fault.frame(), length);
  }

  private String message(boolean unfocused) {
    Game game = session.game();
    if (session.isWatching()) {
      return session.isAtEndOfWatchedPlay()
          ? "Here it failed. Click a thing, or go back."
          : "The check plays, and you watch.";
    } else if (!compileError.isEmpty()) {
      return "That did not compile. This is the old game.";
    }
    return session.isSeeking()
        ? messages.latest()
        : messages.about(game, session.isPaused(), unfocused);
  }

  private int length() {
    return session.runner().length();
  }

  private void show(String message, String problem, int frame, int length) {
    display.show(new SessionStatus(message, problem, frame, length, session.isPaused()));
  }
}
