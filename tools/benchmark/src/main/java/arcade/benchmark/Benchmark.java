package arcade.benchmark;

import arcade.benchmark.DesktopTimings.Question;
import arcade.benchmark.endurance.EnduranceCommand;
import arcade.benchmark.mistakes.MistakesCommand;
import arcade.track.Lesson;
import arcade.track.TrackException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The command behind tools/benchmark/run. Without a subcommand, it measures the desktop. */
@Command(
    name = "tools/benchmark/run",
    description = "Measures the arcade command against its limits. Exits 1 if one is missed.",
    subcommands = {
      EnduranceCommand.class,
      MarkingPageCommand.class,
      MistakesCommand.class,
      SmallProgramsCommand.class,
      SteppingCommand.class,
      WorkbenchCommand.class
    })
public final class Benchmark implements Callable<Integer> {
  private static final int CANNOT_MEASURE = 2;

  @Mixin private BenchmarkOptions options;
  @Mixin private Rounds rounds;

  @Parameters(paramLabel = "ROWS", description = "Only these: ${COMPLETION-CANDIDATES}.")
  private List<Question> questions = List.of(Question.values());

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Benchmark())
            .setExecutionExceptionHandler(
                (problem, command, parsed) -> {
                  if (problem instanceof IOException || problem instanceof TrackException) {
                    System.err.println(problem.getMessage());
                  } else {
                    problem.printStackTrace();
                  }
                  return CANNOT_MEASURE;
                })
            .execute(args));
  }

  @Override
  public Integer call() throws IOException {
    String caption = MachineInfo.describeWithLoad();
    List<ResultRow> rows = new ArrayList<>();
    try (ScratchTrack scratch = new ScratchTrack()) {
      DesktopTimings timings = new DesktopTimings(scratch, rounds);
      for (Question question : questions) {
        for (Lesson lesson : options.lessonsOr(scratch.track(), question.lesson)) {
          System.err.println("Measuring " + question + " in " + lesson.name());
          for (ResultRow row : timings.measure(question, lesson)) {
            rows.add(row.labelled(lesson.name().replaceFirst("^lesson", "")));
          }
        }
      }
    }
    options.show(ResultTable.of("speed", caption, rows));
    return rows.stream().allMatch(ResultRow::holds) ? 0 : 1;
  }
}
