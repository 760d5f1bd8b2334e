package arcade.session;

import arcade.runner.Game;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;

/** What the player is told about a session: a line beside the game, and more in the terminal. */
final class SessionMessages {
  /** News stays until this many frames have been played, or the player uses a tool. */
  private static final int FRAMES_KEPT = 600;

  private final SessionPlatform platform;
  private final Consumer<String> terminal;
  private String latest;
  private int age;
  private String told = "";

  SessionMessages(SessionPlatform platform, Consumer<String> terminal) {
    this.platform = platform;
    latest = platform.welcome();
    this.terminal = terminal;
  }

  String latest() {
    return latest;
  }

  /** The line for a game that stands at its frame. */
  String about(Game game, boolean paused, boolean away) {
    if (game.fault() != null) {
      return platform.cure();
    } else if (game.isOver()) {
      return "The game ended itself here.";
    } else if (latest.equals(platform.welcome()) && (paused || away)) {
      return paused ? "Click a thing to look inside it." : platform.away();
    }
    return latest;
  }

  void clear() {
    latest = platform.welcome();
    age = 0;
  }

  /** Another game begins, whose problems are news even if the last one had them too. */
  void startAgain() {
    clear();
    told = "";
  }

  void frameHasPassed() {
    if (++age == FRAMES_KEPT) {
      clear();
    }
  }

  /** New code has reached a frame. It first drew differently in another, or 0 if it never did. */
  void reloaded(int frame, int changedFrom) {
    if (changedFrom == 0 || changedFrom == frame) {
      latest = "New code. The past looks as it did.";
      terminal.accept("Reloaded at frame " + frame + ".");
    } else {
      latest =
          String.format(
              Locale.ROOT,
              "Past changed from frame %,d. %s starts afresh.",
              changedFrom,
              platform.restart());
      terminal.accept(
          "Reloaded at frame %s. With the same input, the past changed from frame %s. %s starts afresh."
              .formatted(frame, changedFrom, platform.restart()));
    }
  }

  /** Prints a problem, unless it is the last one again. */
  void problem(String problem) {
    if (!problem.isEmpty() && !problem.equals(told)) {
      told = problem;
      terminal.accept(problem);
    }
  }

  /** Names the game's own line among the calls of a frame that never ended. */
  void stuckIn(StackTraceElement[] calls) {
    Arrays.stream(calls)
        .filter(call -> call.getModuleName() == null && call.getClassLoaderName() == null)
        .filter(call -> !call.getClassName().startsWith("arcade."))
        .findFirst()
        .map(call -> "The game was stuck at " + call.getFileName() + ":" + call.getLineNumber())
        .ifPresent(words -> terminal.accept(words + "."));
  }
}
