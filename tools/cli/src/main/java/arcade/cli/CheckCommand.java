package arcade.cli;

import arcade.checks.CheckSuite;
import arcade.checks.CheckSuite.Check;
import arcade.exercises.Copy;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.exercises.Task;
import arcade.exercises.assignment.Assignment;
import arcade.help.SharedSentence;
import arcade.marking.handin.OpenGame;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.compile.CompileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Shows which exercises are done in your own copy.")
final class CheckCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private MineOption mine;

  @Parameters(
      index = "0",
      paramLabel = "FOLDER",
      description = "The folder of your own copy, a zip of it, or an assignment's file.")
  private Path folder;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "EXERCISE",
      description =
          "Only this one, by its number or name. After an assignment's file, the work to check.")
  private String name;

  @Option(names = "--hint", description = "Helps with the next exercise, or the one named.")
  private boolean hint;

  @Option(names = "--solution", description = "Shows a change that solves it. Changes no file.")
  private boolean solution;

  @Option(names = "--show", description = "Opens the check's play, at the frame that failed.")
  private boolean show;

  private Terminal terminal;
  private HintPrinter hints;

  @Override
  public Integer call() throws IOException {
    terminal = Terminal.of(spec);
    if (!Files.exists(folder)) {
      throw noCopy();
    }
    // A folder called 3 must not be taken for lesson 3.
    String path = folder.toString().replaceFirst("^(?=[\\d.]*$)", "./");
    Optional<Assignment> named = AssignmentArgument.named(path);
    if (named.isPresent() && name != null && !name.matches("\\d+")) {
      return checkAgainst(named.get(), name, null);
    } else if (named.isPresent()) {
      return checkerOf(named.get(), name).checkItself();
    }
    Optional<Assignment> given = name == null ? Optional.empty() : AssignmentArgument.named(name);
    Optional<Assignment> carried = given.isPresent() ? given : AssignmentArgument.carriedBy(path);
    if (carried.isPresent()) {
      return checkAgainst(carried.get(), path, given.isPresent() ? null : name);
    }
    try (OpenGame game = GameArgument.open(path, spec)) {
      refuseIfAssignmentIsLost(game.program());
      hints = new HintPrinter(terminal, game, folder, hint, solution);
      Program origin = game.origin().orElseThrow(this::noCopy);
      return origin.lesson().isStarter()
          ? onlyCompile(game.program())
          : check(game.program(), origin);
    }
  }

  private int checkAgainst(Assignment assignment, String work, String number) throws IOException {
    try (OpenGame game = GameArgument.openWorkOn(assignment, work, spec)) {
      Optional<String> begun = AssignmentArgument.idIn(game.program().lesson().folder());
      if (begun.filter(id -> !id.equals(assignment.id())).isPresent()) {
        terminal.printLine("%s began as another assignment.", work);
      }
      return checkerOf(assignment, number).check(game.program());
    }
  }

  private AssignmentChecker checkerOf(Assignment assignment, String number) {
    String command = Track.COMMAND + " check " + NewCommand.typed(folder);
    if (name != null && number == null) {
      command += " " + NewCommand.typed(Path.of(name));
    }
    return new AssignmentChecker(
        assignment, new AssignmentChecker.Request(command, number, hint, solution, show), spec);
  }

  /** The lesson's exercises would say nothing about it. */
  private void refuseIfAssignmentIsLost(Program game) {
    if (AssignmentArgument.idIn(game.lesson().folder()).isPresent()) {
      throw new TrackException(
          "%s began as an assignment, whose file it lacks. Name that too: %s check TASK.zip %s"
              .formatted(folder, Track.COMMAND, NewCommand.typed(folder)));
    }
  }

  private int onlyCompile(Program game) throws IOException {
    compile(game);
    terminal.printLine("It compiles. " + SharedSentence.OWN_GAME_HAS_NO_EXERCISES.say());
    terminal.printLine("To run your own tests: %s test %s", Track.COMMAND, folder);
    return 0;
  }

  private int check(Program game, Program origin) throws IOException {
    Exercises exercises = new Exercises(origin.lesson());
    CheckSuite suite = CheckSuite.of(exercises);
    List<Exercise> wanted = name == null ? exercises.all() : List.of(exercises.named(name));
    try {
      compile(game);
    } catch (CompileException e) {
      printHintsForNamed(wanted);
      throw e;
    }
    List<Check> checks = wanted.stream().map(suite::checkOf).toList();
    try (CheckRun run = new CheckRun(terminal, game, suite, checks, show)) {
      if (run.wasForbidden()) {
        MineOption.explain(game, spec);
      }
      run.printList(
          wanted.stream().map(it -> it.label() + " (" + it.task().effort() + ")").toList(),
          name == null);
      int next = run.next();
      if (next < 0) {
        exercises.challenge().filter(it -> name == null).ifPresent(this::printChallenge);
        printHintsForNamed(wanted);
        return 0;
      }
      if (origin.step().isPresent()) {
        terminal.out().println("\n" + Copy.adviceForStep(origin));
      }
      terminal.printSection(
          (name == null ? "Next: " : "") + wanted.get(next).label(),
          wanted.get(next).task().text());
      run.printNextFailure();
      hints.print(wanted.get(next));
      if (show) {
        run.showNextFailure();
      } else if (!hints.isAsked()) {
        hints.offer(wanted.get(next));
      }
      return ErrorHandler.FAILED;
    }
  }

  private void compile(Program game) throws IOException {
    spec.commandLine().getErr().append(game.build().report()).flush();
  }

  private void printChallenge(Task challenge) {
    terminal.printSection("Well done! Now the challenge: " + challenge.title(), challenge.text());
  }

  /** With no next exercise to go by, help is for the one that was named. */
  private void printHintsForNamed(List<Exercise> wanted) {
    if (name != null) {
      hints.print(wanted.get(0));
    } else if (hints.isAsked()) {
      hints.askWhichExercise();
    }
  }

  private TrackException noCopy() {
    return new TrackException(
        "%s is not a folder that arcade new made. Make one, as in: %s new 3 my-shooter"
            .formatted(folder, Track.COMMAND));
  }
}
