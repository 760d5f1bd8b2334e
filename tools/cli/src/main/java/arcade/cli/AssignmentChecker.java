package arcade.cli;

import arcade.checks.CheckSuite;
import arcade.checks.CheckSuite.Check;
import arcade.exercises.Copy;
import arcade.exercises.assignment.Assignment;
import arcade.help.SharedSentence;
import arcade.marking.handin.OpenGame;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.compile.CompileException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** What the command check does with an assignment. */
final class AssignmentChecker {
  private final Assignment assignment;
  private final Request request;
  private final Track track = Track.locate();
  private final Terminal terminal;
  private final PrintWriter err;
  private final CheckSuite suite;

  /**
   * @param command the words that would check the same again
   * @param number of the one check that is wanted, or null
   */
  record Request(String command, String number, boolean hint, boolean solution, boolean show) {}

  AssignmentChecker(Assignment assignment, Request request, CommandSpec spec) {
    this.assignment = assignment;
    this.request = request;
    terminal = Terminal.of(spec);
    err = spec.commandLine().getErr();
    suite = CheckSuite.of(assignment, Copy.baseOf(assignment, track));
  }

  /** Checks a student's work. Returns the exit code. */
  int check(Program game) throws IOException {
    List<Check> wanted = wanted();
    printTask();
    boolean isDone = run(game, wanted);
    if (assignment.missingChecks() > 0) {
      terminal.printLine("");
      terminal.printLine("Your teacher has %s, which the mark counts too.", countOfMissing());
    }
    if (!isDone && !request.hint && !assignment.hints().isEmpty()) {
      terminal.printLine("");
      terminal.printLine("Stuck? %s --hint", request.command);
    }
    return isDone ? 0 : ErrorHandler.FAILED;
  }

  /** Checks the file's own starter, and its answer if it has one. Returns the exit code. */
  int checkItself() throws IOException {
    try (OpenGame starter = OpenGame.of(assignment, assignment.starter(), "starter", track)) {
      if (!assignment.canTryAnswer()) {
        return check(starter.program());
      }
      List<Check> wanted = wanted();
      printTask();
      terminal.printSection("The starter", "");
      boolean starterFails = !passes(starter.program(), wanted);
      terminal.printSection("The answer", "");
      try (OpenGame answer = OpenGame.of(assignment, assignment.answer().get(), "answer", track)) {
        if (!run(answer.program(), wanted)) {
          return ErrorHandler.FAILED;
        }
      }
      terminal.printLine("");
      terminal.printLine(
          starterFails
              ? "The starter fails and the answer passes, as they should."
              : "The starter passes already, so the checks ask for no work.");
      return starterFails ? 0 : ErrorHandler.FAILED;
    }
  }

  /** A starter may leave out so much that it does not compile. */
  private boolean passes(Program starter, List<Check> wanted) throws IOException {
    try (CheckRun run = new CheckRun(terminal, starter, suite, wanted, false)) {
      run.printList(wanted.stream().map(Check::title).toList(), true);
      return run.next() < 0;
    } catch (CompileException e) {
      terminal.printLine("It does not compile.");
      return false;
    }
  }

  private boolean run(Program game, List<Check> wanted) throws IOException {
    err.append(game.build().report()).flush();
    if (wanted.isEmpty()) {
      terminal.printLine("It compiles. This file has no checks, so your teacher judges the work.");
      return true;
    }
    try (CheckRun run = new CheckRun(terminal, game, suite, wanted, request.show)) {
      run.printList(wanted.stream().map(Check::title).toList(), request.number == null);
      if (run.next() >= 0) {
        run.printNextFailure();
        if (request.show) {
          run.showNextFailure();
        }
      }
      return run.next() < 0;
    }
  }

  private List<Check> wanted() {
    if (request.number == null) {
      return suite.all();
    }
    List<Check> named =
        suite.all().stream().filter(it -> it.title().startsWith(request.number + " ")).toList();
    if (named.isEmpty()) {
      throw new TrackException(
          "The assignment has no check \"%s\". Leave that out to see their numbers."
              .formatted(request.number));
    }
    return named;
  }

  /** The help comes before the checks, so that code which does not compile gets it too. */
  private void printTask() {
    terminal.printSection(assignment.title(), assignment.task());
    if (!assignment.rubric().isEmpty()) {
      terminal.printSection("Points", "");
      assignment.rubric().forEach(it -> terminal.printLine("%5s  %s", it.points(), it.words()));
    }
    for (int i = 0; request.hint && i < assignment.hints().size(); i++) {
      terminal.printSection("Hint " + (i + 1), assignment.hints().get(i));
    }
    if (request.hint && assignment.hints().isEmpty()) {
      terminal.printSection("Hint", "This assignment has none.");
    }
    if (request.solution) {
      printSolution();
    }
    terminal.printLine("");
  }

  private void printSolution() {
    if (assignment.answer().isEmpty()) {
      terminal.printSection("Solution", "This file has none.");
      return;
    }
    terminal.printSection("Solution", SharedSentence.ONE_ANSWER_OF_MANY.say());
    new DiffPrinter(terminal).printChanges(assignment.solution(), "starter", "answer");
  }

  private String countOfMissing() {
    return assignment.missingChecks()
        + (assignment.missingChecks() == 1 ? " more check" : " more checks");
  }
}
