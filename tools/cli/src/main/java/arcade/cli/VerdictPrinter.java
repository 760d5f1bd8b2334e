package arcade.cli;

import arcade.checks.Verdict;
import arcade.exercises.Exercise;
import arcade.help.SharedSentence;
import java.util.List;
import picocli.CommandLine.Help.Ansi.Style;

/**
 * Prints what the checks found.
 *
 * @param isWholeLesson whether all exercises were checked, and not one that the user named
 */
record VerdictPrinter(Terminal terminal, boolean isWholeLesson) {
  void printList(List<Exercise> exercises, List<Verdict> verdicts) {
    for (int i = 0; i < exercises.size(); i++) {
      Exercise exercise = exercises.get(i);
      String mark =
          verdicts.get(i).done()
              ? terminal.paint(Style.fg_green, "done    ")
              : terminal.paint(Style.fg_red, "not done");
      terminal.out().printf("  %s  %s (%s)%n", mark, exercise.label(), exercise.task().effort());
    }
    if (isWholeLesson) {
      long done = verdicts.stream().filter(Verdict::done).count();
      terminal.printLine("%s of %s done.", done, exercises.size());
    }
    verdicts.stream()
        .flatMap(it -> it.interruption().stream())
        .distinct()
        .forEach(terminal.out()::println);
  }

  void printFailure(Exercise exercise, Verdict verdict, List<String> printedByGame) {
    terminal.printSection(
        (isWholeLesson ? "Next: " : "") + exercise.label(), exercise.task().text());
    terminal.printSection(SharedSentence.WHAT_THE_CHECK_SAW.say(), verdict.reason());
    if (!printedByGame.isEmpty()) {
      terminal.printSection(SharedSentence.WHAT_THE_GAME_PRINTED.say(), "");
      printedByGame.forEach(line -> terminal.printLine("  %s", line));
    }
  }
}
