package arcade.cli;

import arcade.checks.OwnTests;
import arcade.checks.TestFailure;
import arcade.checks.TestResult;
import arcade.checks.TestResult.Outcome;
import arcade.help.SharedSentence;
import arcade.marking.handin.OpenGame;
import arcade.track.Lesson;
import arcade.track.TrackException;
import arcade.track.files.Folders;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi.Style;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "test", description = "Runs the JUnit tests in your own copy.")
final class TestCommand implements Callable<Integer> {
  private static final String INDENT = " ".repeat(11);

  @Spec private CommandSpec spec;
  @Mixin private MineOption mine;

  @Parameters(paramLabel = "FOLDER", description = "The folder of your own copy.")
  private Path folder;

  private Terminal terminal;
  private Lesson lesson;

  @Override
  public Integer call() throws IOException {
    terminal = Terminal.of(spec);
    if (!Files.isDirectory(folder)) {
      throw new TrackException(
          folder + " is not a folder. Name the folder of your own copy. Unpack a zip first.");
    }
    // A folder called 3 must not be taken for lesson 3.
    String path = folder.toString().replaceFirst("^(?=[\\d.]*$)", "./");
    try (OpenGame game = GameArgument.open(path, spec)) {
      lesson = game.program().lesson();
      MineOption.explain(game.program(), spec);
      PrintWriter err = spec.commandLine().getErr();
      err.append(game.program().build().report()).flush();
      List<TestResult> results =
          new OwnTests(game.program(), folder)
              .run(!mine.covers(lesson), warnings -> err.append(warnings).flush());
      if (results.isEmpty()) {
        terminal.printLine(
            "There are no tests yet. Write one in %s, in a class whose name ends in Test.",
            folder.resolve(OwnTests.FOLDER));
        return 0;
      }
      print(results);
      return count(results, Outcome.FAILED) > 0 ? ErrorHandler.FAILED : 0;
    }
  }

  private void print(List<TestResult> results) {
    String heading = "";
    for (TestResult result :
        results.stream().sorted(Comparator.comparing(TestResult::testClass)).toList()) {
      if (!result.testClass().equals(heading)) {
        heading = result.testClass();
        terminal.out().println(terminal.paint(Style.bold, heading.replaceFirst(".*\\.", "")));
      }
      terminal
          .out()
          .println("  " + markOf(result.outcome()) + "  " + Terminal.plain(result.name()));
      if (result.outcome() != Outcome.PASSED) {
        detailsOf(result).forEach(line -> terminal.printLine("%s", INDENT + line));
      }
    }
    long notRun = count(results, Outcome.SKIPPED) + count(results, Outcome.UNSUPPORTED);
    terminal.printLine(
        "%s%s",
        SharedSentence.TESTS_COUNTED.say(
            count(results, Outcome.PASSED), count(results, Outcome.FAILED)),
        notRun > 0 ? " " + SharedSentence.TESTS_NOT_RUN.say(notRun) : "");
  }

  private String markOf(Outcome outcome) {
    return switch (outcome) {
      case PASSED -> terminal.paint(Style.fg_green, "passed ");
      case FAILED -> terminal.paint(Style.fg_red, "failed ");
      case SKIPPED -> "skipped";
      case UNSUPPORTED -> terminal.paint(Style.fg_yellow, "not run");
    };
  }

  private List<String> detailsOf(TestResult result) {
    TestFailure failure = result.failure();
    List<String> lines = new ArrayList<>(failure.message().lines().toList());
    if (!failure.expected().isEmpty()) {
      lines.addAll(("Expected: " + failure.expected()).lines().toList());
      lines.addAll(("Got:      " + failure.actual()).lines().toList());
    }
    failure.calls().forEach(call -> lines.add("at " + placeOf(call)));
    if (!result.printed().isEmpty()) {
      lines.add(SharedSentence.WHAT_THE_TEST_PRINTED.say() + ":");
      result.printed().forEach(line -> lines.add("  " + line));
    }
    return lines;
  }

  /** With its path, which many terminals make a link of. */
  private String placeOf(String call) {
    int colon = call.lastIndexOf(':');
    return Stream.of(folder.resolve(OwnTests.FOLDER), lesson.sourceFolder())
        .map(sources -> sources.resolve(call.substring(0, colon)))
        .filter(Files::exists)
        .findFirst()
        .map(file -> Folders.shortName(file) + call.substring(colon))
        .orElse(call);
  }

  private static long count(List<TestResult> results, Outcome outcome) {
    return results.stream().filter(it -> it.outcome() == outcome).count();
  }
}
