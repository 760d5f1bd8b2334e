package arcade.cli;

import arcade.exercises.Edition;
import arcade.exercises.Exercise;
import arcade.help.SharedSentence;
import arcade.marking.handin.OpenGame;
import arcade.track.Track;
import java.nio.file.Path;

/**
 * Prints the hint and the solution that were asked for, or else how to ask for them.
 *
 * @param folder the copy's, as the user named it
 */
record HintPrinter(Terminal terminal, OpenGame game, Path folder, boolean hint, boolean solution) {
  private static final String SOURCES = "src/main/java";

  boolean isAsked() {
    return hint || solution;
  }

  void print(Exercise exercise) {
    if (!isAsked()) {
      return;
    }
    Edition edition = game.editionForHelp();
    if (hint) {
      terminal.printSection("Hint", edition.hintFor(exercise));
    }
    if (solution) {
      terminal.printSection("Solution", SharedSentence.ONE_ANSWER_OF_MANY.say());
      new DiffPrinter(terminal).printChanges(edition.solutionOf(exercise), SOURCES, SOURCES);
    }
    terminal.out().flush();
  }

  void askWhichExercise() {
    terminal.printLine("");
    terminal.printLine(
        "Name the exercise, as in: %s 1 %s", command(), hint ? "--hint" : "--solution");
  }

  void offer(Exercise exercise) {
    terminal.printLine("");
    terminal.printLine("Stuck? %s %s --hint", command(), exercise.number());
    terminal.printLine("With --show instead, you can watch what the check saw.");
    terminal.printLine("As a last resort, there is --solution.");
  }

  private String command() {
    return Track.COMMAND + " check " + NewCommand.typed(folder);
  }
}
