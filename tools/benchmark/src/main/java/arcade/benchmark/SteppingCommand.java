package arcade.benchmark;

import static arcade.benchmark.ResultRow.ofSeconds;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "stepping",
    description =
        "Measures stepping by line in the built site's workbench. Exits 1 if a limit is missed.")
final class SteppingCommand implements Callable<Integer> {
  private static final List<String> LESSONS = List.of("03", "05");
  private static final String EDIT = "edit";

  @Mixin private BenchmarkOptions options;

  @Override
  public Integer call() throws IOException {
    String caption = MachineInfo.describeWithLoad();
    List<ResultRow> rows = new ArrayList<>();
    try (ScratchTrack scratch = new ScratchTrack()) {
      for (String lesson : LESSONS) {
        System.err.println("Measuring lesson " + lesson);
        String page = "workbench.html?file=game/Sketch.java&lesson=" + Integer.parseInt(lesson);
        Map<String, Double> medians = new HashMap<>();
        new BrowserVisit("stepping.js", page, Map.of(), false)
            .run("chromium", scratch.newFolder())
            .forEach((name, all) -> medians.put(name, Rounds.median(all)));
        rowsOf(medians).forEach(row -> rows.add(row.labelled("lesson " + lesson)));
      }
    }
    options.show(ResultTable.of("stepping", caption, rows));
    return rows.stream().allMatch(ResultRow::holds) ? 0 : 1;
  }

  private static List<ResultRow> rowsOf(Map<String, Double> medians) {
    return List.of(
        ofSeconds(medians, "open", EDIT, 1.5),
        ofSeconds(medians, "next frame", EDIT, 0.1),
        new ResultRow("step", medians.get("step"), "the limit", 50, "ms", 1),
        ofSeconds(medians, "why", EDIT, 2));
  }
}
