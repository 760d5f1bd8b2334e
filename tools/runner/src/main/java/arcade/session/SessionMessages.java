package arcade.session;

import arcade.runner.Game;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;

/** A session's messages: one line beside the game, and longer ones in the terminal. */
final class SessionMessages {
  /** A message stays until this many frames have been played, or the player gives a command. */
  private static final int FRAMES_KEPT = 600;

  private final SessionPlatform platform;
  private final Consumer<String> terminal;
  private String latest;
  private int age;
  private String lastProblem = "";
  private boolean hasPrintedValues;

  SessionMessages(SessionPlatform platform, Consumer<String> terminal) {
    this.platform = platform;
    latest = platform.welcome();
    this.terminal = terminal;
  }

  String latest() {
    return latest;
  }

  /** The message for a game that is not catching up. */
  String describe(Game game, boolean paused, boolean unfocused) {
    if (game.fault() != null) {
      return platform.faultAdvice();
    } else if (game.isOver()) {
      return "The game ended itself here.";
    } else if (latest.equals(platform.welcome()) && (paused || unfocused)) {
      return paused ? "Click a thing to look inside it." : platform.unfocusedMessage();
    }
    return latest;
  }

  void clear() {
    latest = platform.welcome();
    age = 0;
  }

  /** Another game begins, whose problems are printed even if the last one had the same. */
  void startAgain() {
    clear();
    lastProblem = "";
  }

  void frameHasPassed() {
    if (++age == FRAMES_KEPT) {
      clear();
    }
  }

  /**
   * New code has caught up. {@code changedFrom} is the first frame that it drew differently, or 0.
   */
  void reloaded(int frame, int changedFrom) {
    if (changedFrom == 0 || changedFrom == frame) {
      // The digests leave out such things as a line's width, so equal ones prove nothing.
      latest = changedFrom == 0 ? "New code, at the same frame." : "New code. This frame changed.";
      terminal.accept("Reloaded at frame " + frame + ".");
    } else {
      latest =
          String.format(
              Locale.ROOT,
              "Past changed from frame %,d. %s starts afresh.",
              changedFrom,
              platform.restartControl());
      terminal.accept(
          "Reloaded at frame %s. With the same input, the past changed from frame %s. %s starts afresh."
              .formatted(frame, changedFrom, platform.restartControl()));
    }
  }

  /** Prints what a game printed in the frame that crashed, as that may explain the crash. */
  void printOutput(String output) {
    if (!output.isBlank()) {
      terminal.accept(output.stripTrailing());
    }
  }

  /** Prints a problem, unless it is the last one again. */
  void printProblem(String problem) {
    if (!problem.isEmpty() && !problem.equals(lastProblem)) {
      lastProblem = problem;
      terminal.accept(problem);
      hasPrintedValues = false;
    }
  }

  /** Prints the values of the last problem, once. */
  void printCrashValues(String sentence) {
    if (!sentence.isEmpty() && !hasPrintedValues) {
      hasPrintedValues = true;
      terminal.accept(sentence);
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
