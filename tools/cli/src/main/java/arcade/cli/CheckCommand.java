package arcade.cli;

import arcade.checks.CheckRunner;
import arcade.checks.CheckSuite;
import arcade.checks.FailureLogs;
import arcade.checks.Verdict;
import arcade.exercises.Copy;
import arcade.exercises.Edition;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.exercises.Task;
import arcade.marking.handin.OpenGame;
import arcade.runner.Recording;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.compile.CompileException;
import arcade.track.files.TempFolder;
import arcade.window.RecordedPlay;
import arcade.window.Screens;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi.Style;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Shows which exercises are done in your own copy.")
final class CheckCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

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
  private Edition edition;

  @Override
  public Integer call() throws IOException {
    terminal = Terminal.of(spec);
    if (!Files.exists(folder)) {
      throw noCopy();
    }
    try (OpenGame game =
            GameArgument.open(folder.toString().replaceFirst("^(?=[\\d.]*$)", "./"), spec);
        TempFolder scratch = new TempFolder()) {
      return check(game, new FailureLogs(scratch.folder().toString(), show));
    }
  }

  private int check(OpenGame game, FailureLogs clues) throws IOException {
    Program origin = game.origin().orElseThrow(this::noCopy);
    if (origin.lesson().isStarter()) {
      spec.commandLine().getErr().append(game.program().build().report()).flush();
      terminal
          .out()
          .println(
              "It compiles. A game of your own has no exercises, so there is nothing to check.");
      terminal
          .out()
          .println("To run your own tests, type ." + File.separator + "mvnw test in its folder.");
      return 0;
    }
    Exercises exercises = new Exercises(origin.lesson());
    if (hint || solution) {
      edition = game.madeFrom().orElseThrow().editionForHelp();
    }
    CheckSuite checks = CheckSuite.of(exercises);
    List<Exercise> all = exercises.all();
    List<Exercise> wanted = name == null ? all : List.of(exercises.named(name));
    try {
      spec.commandLine().getErr().append(game.program().build().report()).flush();
    } catch (CompileException e) {
      helpWithoutChecking(wanted);
      throw e;
    }
    List<CheckSuite.Check> chosen =
        wanted.stream().map(it -> checks.all().get(all.indexOf(it))).toList();
    List<Verdict> verdicts = new CheckRunner(checks, false).run(game.program(), chosen, clues);

    printList(wanted, verdicts);
    verdicts.stream()
        .flatMap(it -> it.interruption().stream())
        .distinct()
        .forEach(terminal.out()::println);
    int next = verdicts.stream().map(Verdict::done).toList().indexOf(false);
    if (next < 0) {
      printAllDone(exercises, wanted);
      return 0;
    }
    if (origin.step().isPresent()) {
      terminal.out().println("\n" + Copy.adviceForStep(origin));
    }
    printNext(wanted.get(next), verdicts.get(next), clues.printedIn(chosen.get(next)));
    if (show) {
      show(game.program(), clues.playOf(chosen.get(next)), verdicts.get(next));
    }
    return ErrorHandler.FAILED;
  }

  private void show(Program program, Optional<FailureLogs.FailedPlay> play, Verdict verdict)
      throws IOException {
    if (play.isEmpty()) {
      terminal
          .out()
          .printf("%nThere is no play to show, since the check never saw a frame through.%n");
      return;
    }
    Screens.currentSetting(); // It fails if there is no display.
    Recording recording = play.get().recording();
    terminal
        .out()
        .printf(
            Locale.ROOT,
            "%nShowing the check's play at frame %,d. ESC closes it.%n"
                + "It does not take your saves: after a change, check again.%n",
            recording.frames())
        .flush();
    RecordedPlay.show(program, recording, play.get().words(), verdict.reason());
  }

  private TrackException noCopy() {
    return new TrackException(
        folder
            + " is not a folder that arcade new made. Make one, as in: "
            + Track.COMMAND
            + " new 3 my-shooter");
  }

  private void printList(List<Exercise> wanted, List<Verdict> verdicts) {
    for (int i = 0; i < wanted.size(); i++) {
      Exercise exercise = wanted.get(i);
      String mark =
          verdicts.get(i).done()
              ? terminal.paint(Style.fg_green, "done    ")
              : terminal.paint(Style.fg_red, "not done");
      terminal
          .out()
          .println("  " + mark + "  " + exercise.label() + " (" + exercise.task().effort() + ")");
    }
    if (name == null) {
      long done = verdicts.stream().filter(Verdict::done).count();
      terminal.out().println(done + " of " + wanted.size() + " done.");
    }
  }

  private void printNext(Exercise exercise, Verdict verdict, List<String> printed) {
    printPart((name == null ? "Next: " : "") + exercise.label(), exercise.task().text());
    printPart("What the check saw", verdict.reason());
    if (!printed.isEmpty()) {
      printPart("What the game printed", "");
      printed.forEach(line -> terminal.out().println("  " + line));
    }
    printHelp(exercise);
    if (!hint && !solution && !show) {
      terminal
          .out()
          .printf(
              "%nStuck? %s check %s %s --hint%nWith --show instead, you can watch what the check saw.%n"
                  + "As a last resort, there is --solution.%n",
              Track.COMMAND, NewCommand.typed(folder), exercise.number());
    }
  }

  private void printAllDone(Exercises exercises, List<Exercise> wanted) {
    if (name != null) {
      printHelp(wanted.get(0));
      return;
    }
    if (exercises.challenge().isPresent()) {
      Task challenge = exercises.challenge().get();
      printPart("Well done! Now the challenge: " + challenge.title(), challenge.text());
    }
    helpWithoutChecking(wanted);
  }

  /** With no next exercise to go by, help is for the one that was named. */
  private void helpWithoutChecking(List<Exercise> wanted) {
    if (name != null) {
      printHelp(wanted.get(0));
    } else if (hint || solution) {
      String option = hint ? "--hint" : "--solution";
      terminal
          .out()
          .printf(
              "%nName the exercise, as in: %s check %s 1 %s%n",
              Track.COMMAND, NewCommand.typed(folder), option);
    }
    terminal.out().flush();
  }

  private void printHelp(Exercise exercise) {
    if (hint) {
      printPart("Hint", edition.hintFor(exercise));
    }
    if (solution) {
      printPart("Solution", "One answer of many. Add the lines with +, and remove those with -.");
      String sources = "src/main/java";
      new DiffPrinter(terminal).printChanges(edition.solutionOf(exercise), sources, sources);
    }
  }

  private void printPart(String heading, String text) {
    terminal.out().println();
    terminal.out().println(terminal.paint(Style.bold, heading));
    text.lines().filter(line -> !line.startsWith("```")).forEach(terminal.out()::println);
  }
}
