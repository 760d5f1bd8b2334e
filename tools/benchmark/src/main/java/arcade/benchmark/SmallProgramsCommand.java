package arcade.benchmark;

import static arcade.benchmark.DesktopTimings.EDIT_AND_PLAY;
import static arcade.benchmark.ResultRow.NO_LIMIT;
import static arcade.benchmark.ResultRow.ofSeconds;

import arcade.track.Lesson;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "small-programs",
    description =
        "Measures tests, console programs and practice tasks in the built site. Exits 1 if a limit is missed.")
final class SmallProgramsCommand implements Callable<Integer> {
  private static final String NOTICED = "a noticed delay";
  private static final double SHARE_OF_DESKTOP = 0.6;

  @Mixin private BenchmarkOptions options;

  @Option(
      names = "--browsers",
      split = ",",
      paramLabel = "NAME",
      description = "Default: ${DEFAULT-VALUE}.")
  private List<String> browsers = List.of("chromium", "firefox");

  @Override
  public Integer call() throws IOException {
    String caption = MachineInfo.describeWithLoad();
    List<ResultRow> rows = new ArrayList<>();
    try (ScratchTrack scratch = new ScratchTrack()) {
      Lesson lesson = scratch.track().resolve("3").lesson();
      FirstFrame desktop = new FirstFrame(scratch, scratch.copyOf(lesson, List.of()));
      for (String browser : browsers) {
        System.err.println("Measuring " + browser);
        Map<String, Double> medians = new HashMap<>(Map.of(NOTICED, 0.1));
        medians.putAll(new Rounds().medians(() -> Map.of(EDIT_AND_PLAY, desktop.editAndPlay())));
        new BrowserVisit("small-programs.js", "lesson03-inheritance.html", Map.of(), false)
            .run(browser, scratch.newFolder())
            .forEach((name, all) -> medians.put(name, Rounds.median(all)));
        if (browser.equals("chromium")) {
          rows.addAll(downloads(medians));
          rows.addAll(timings(medians));
        } else {
          timings(medians).forEach(row -> rows.add(row.labelled(browser)));
        }
      }
    }
    options.show(ResultTable.of("small-programs", caption, rows));
    return rows.stream().allMatch(ResultRow::holds) ? 0 : 1;
  }

  private static List<ResultRow> downloads(Map<String, Double> sizes) {
    double toRead = sizes.get("download to read");
    double toTest = sizes.get("download to test");
    return List.of(
        new ResultRow("download to read", toRead, "to test", toTest, "MB", NO_LIMIT),
        new ResultRow(
            "download to read, compiler",
            sizes.get("download to read, compiler"),
            "to test",
            sizes.get("download to test, compiler"),
            "MB",
            0),
        new ResultRow("download to test", toTest, "the limit", 5.5, "MB", 1));
  }

  private static List<ResultRow> timings(Map<String, Double> medians) {
    return List.of(
        ofSeconds(medians, "first test", EDIT_AND_PLAY, NO_LIMIT),
        ofSeconds(medians, "test", EDIT_AND_PLAY, SHARE_OF_DESKTOP),
        ofSeconds(medians, "console edit", EDIT_AND_PLAY, SHARE_OF_DESKTOP),
        ofSeconds(medians, "typed line 1", NOTICED, 1),
        ofSeconds(medians, "typed line 100", NOTICED, 1),
        ofSeconds(medians, "task of classes", EDIT_AND_PLAY, SHARE_OF_DESKTOP),
        ofSeconds(medians, "task that plays", EDIT_AND_PLAY, SHARE_OF_DESKTOP),
        ofSeconds(medians, "next task", NOTICED, 1));
  }
}
