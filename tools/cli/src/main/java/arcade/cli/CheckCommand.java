package arcade.cli;

import arcade.checks.CheckRunner;
import arcade.checks.CheckSuite;
import arcade.checks.CheckSuite.Check;
import arcade.checks.FailureLogs;
import arcade.checks.FailureLogs.FailedPlay;
import arcade.checks.Verdict;
import arcade.exercises.Copy;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.exercises.Task;
import arcade.help.SharedSentence;
import arcade.marking.handin.OpenGame;
import arcade.runner.Recording;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.compile.CompileException;
import arcade.track.files.TempFolder;
import arcade.window.RecordedPlay;
import arcade.window.Screens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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
      description = "The folder of your own copy, or a zip of it.")
  private Path folder;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "EXERCISE",
      description = "Only this one, by its number or name.")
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
    try (OpenGame game = GameArgument.open(path, spec)) {
      hints = new HintPrinter(terminal, game, folder, hint, solution);
      Program origin = game.origin().orElseThrow(this::noCopy);
      return origin.lesson().isStarter()
          ? onlyCompile(game.program())
          : check(game.program(), origin);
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
    try (TempFolder scratch = new TempFolder()) {
      FailureLogs logs = new FailureLogs(scratch.folder().toString(), show);
      List<Check> checks = wanted.stream().map(suite::checkOf).toList();
      List<Verdict> verdicts = new CheckRunner(suite, false).run(game, checks, logs);
      if (verdicts.stream().anyMatch(it -> it.cause() == Verdict.Cause.FORBIDDEN)) {
        MineOption.explain(game, spec);
      }
      VerdictPrinter printer = new VerdictPrinter(terminal, name == null);
      printer.printList(wanted, verdicts);
      int next = verdicts.stream().map(Verdict::done).toList().indexOf(false);
      if (next < 0) {
        exercises.challenge().filter(it -> name == null).ifPresent(this::printChallenge);
        printHintsForNamed(wanted);
        return 0;
      }
      if (origin.step().isPresent()) {
        terminal.out().println("\n" + Copy.adviceForStep(origin));
      }
      printer.printFailure(wanted.get(next), verdicts.get(next), logs.printedIn(checks.get(next)));
      hints.print(wanted.get(next));
      if (show) {
        show(game, logs.playOf(checks.get(next)), verdicts.get(next));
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

  private void show(Program game, Optional<FailedPlay> play, Verdict verdict) throws IOException {
    terminal.printLine("");
    if (play.isEmpty()) {
      terminal.printLine("There is no play to show, since the check never saw a frame through.");
      return;
    }
    Screens.currentSetting(); // It fails if there is no display.
    Recording recording = play.get().recording();
    String frame = String.format(Locale.ROOT, "%,d", recording.frames());
    terminal.printLine("Showing the check's play at frame %s. ESC closes it.", frame);
    terminal.printLine("It does not take your saves: after a change, check again.");
    RecordedPlay.show(game, recording, play.get().words(), verdict.reason());
  }

  private TrackException noCopy() {
    return new TrackException(
        "%s is not a folder that arcade new made. Make one, as in: %s new 3 my-shooter"
            .formatted(folder, Track.COMMAND));
  }
}
