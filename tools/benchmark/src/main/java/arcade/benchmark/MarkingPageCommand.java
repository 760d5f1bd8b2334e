package arcade.benchmark;

import static arcade.benchmark.MarkingTimings.STUDENTS;

import arcade.benchmark.MarkingTimings.MarkingCost;
import arcade.track.Lesson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "marking-page",
    description = "Measures marking in the built site's page. Exits 1 if a limit is missed.")
final class MarkingPageCommand implements Callable<Integer> {
  @Mixin private BenchmarkOptions options;

  @Option(names = "--one-class", description = "Leaves out the 300 students, which take longest.")
  private boolean oneClass;

  @Override
  public Integer call() throws IOException {
    String caption = MachineInfo.describeWithLoad();
    List<ResultRow> rows = new ArrayList<>();
    try (ScratchTrack scratch = new ScratchTrack()) {
      Lesson lesson = options.lessonsOr(scratch.track(), "3").get(0);
      MarkingTimings timings = new MarkingTimings(scratch, lesson);
      timings.compileTheChecks();
      double command = timings.mark(STUDENTS).seconds();
      MarkingCost one = markInPage(scratch, lesson, timings, STUDENTS);
      String few = STUDENTS + " students";
      rows.add(new ResultRow(few, one.seconds(), "./arcade mark", command, "s", 3));
      if (!oneClass) {
        MarkingCost ten = markInPage(scratch, lesson, timings, 10 * STUDENTS);
        rows.addAll(ten.rowsAgainst(one, 10 * STUDENTS + " students"));
      }
    }
    options.show(ResultTable.of("marking-page", caption, rows));
    return rows.stream().allMatch(ResultRow::holds) ? 0 : 1;
  }

  private static MarkingCost markInPage(
      ScratchTrack scratch, Lesson lesson, MarkingTimings timings, int students)
      throws IOException {
    System.err.println("Measuring " + students + " students in the page");
    Path download = scratch.zipOf(timings.newClass(students));
    String page = "marking.html?lesson=" + lesson.game().word();
    Map<String, List<Double>> figures =
        new BrowserVisit("teacher.js", page, Map.of("class.zip", download), true)
            .run("chromium", scratch.newFolder());
    for (int student = 0; student < students; student++) {
      double done = timings.markOf(student);
      if (!List.of(done).equals(figures.get("student " + student))) {
        throw new IOException("The page did not give student " + student + " a mark of " + done);
      }
    }
    return new MarkingCost(figures.get("marking").get(0), Collections.max(figures.get("tab")));
  }
}
