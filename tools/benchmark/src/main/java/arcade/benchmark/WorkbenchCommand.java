package arcade.benchmark;

import static arcade.benchmark.DesktopTimings.EDIT_AND_PLAY;
import static arcade.benchmark.ResultRow.NO_LIMIT;
import static arcade.benchmark.ResultRow.ofSeconds;

import arcade.exercises.AnswerDiff;
import arcade.track.Lesson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "workbench",
    description = "Measures lesson 03 in the built site's workbench. Exits 1 if a limit is missed.")
final class WorkbenchCommand implements Callable<Integer> {
  private static final String DESKTOP_CHECK = "./arcade check";
  private static final int FEW_EDITS = 9;
  private static final int WARM_EDITS = 20;
  private static final int MANY_EDITS = WARM_EDITS + 200;

  /** A heap is collected now and then, so memory is the least over this many edits in a row. */
  private static final int EDITS_COMPARED = 10;

  @Mixin private BenchmarkOptions options;
  @Mixin private Rounds rounds;

  @Option(
      names = "--browsers",
      split = ",",
      paramLabel = "NAME",
      description = "Default: ${DEFAULT-VALUE}.")
  private List<String> browsers = List.of("chromium", "firefox");

  private ScratchTrack scratch;
  private FirstFrame desktop;
  private Path solved;
  private Path solvedZip;
  private int exercises;

  @Override
  public Integer call() throws IOException {
    String caption = MachineInfo.describeWithLoad();
    List<ResultRow> rows = new ArrayList<>();
    try (ScratchTrack opened = new ScratchTrack()) {
      scratch = opened;
      Lesson lesson = scratch.track().resolve("3").lesson();
      List<AnswerDiff> solutions = ScratchTrack.solutionsOf(lesson);
      exercises = solutions.size();
      desktop = new FirstFrame(scratch, scratch.copyOf(lesson, List.of()));
      solved = scratch.copyOf(lesson, solutions).folder();
      solvedZip = scratch.zipOf(solved);
      for (String browser : browsers) {
        System.err.println("Measuring " + browser);
        rows.addAll(measure(browser));
      }
    }
    options.show(ResultTable.of("workbench", caption, rows));
    return rows.stream().allMatch(ResultRow::holds) ? 0 : 1;
  }

  private List<ResultRow> measure(String browser) throws IOException {
    Map<String, Double> medians =
        rounds.medians(
            () -> {
              Map<String, Double> round = new HashMap<>();
              round.put(EDIT_AND_PLAY, desktop.editAndPlay());
              round.put(DESKTOP_CHECK, scratch.check(solved, exercises));
              visit(browser, FEW_EDITS).forEach((name, all) -> round.put(name, Rounds.median(all)));
              return round;
            });
    if (!browser.equals("chromium")) {
      return Stream.of("first run", "first build", "edit")
          .map(what -> ofSeconds(medians, what, EDIT_AND_PLAY, NO_LIMIT).labelled(browser))
          .toList();
    }
    Map<String, List<Double>> memory = visit(browser, MANY_EDITS);
    double peak = Collections.max(memory.get("tab"));
    List<Double> atEdits = memory.get("tab at an edit");
    double early = Collections.min(atEdits.subList(WARM_EDITS - EDITS_COMPARED, WARM_EDITS));
    double late = Collections.min(atEdits.subList(MANY_EDITS - EDITS_COMPARED, MANY_EDITS));
    return List.of(
        ofSeconds(medians, "first run", EDIT_AND_PLAY, 3),
        ofSeconds(medians, "first build", EDIT_AND_PLAY, NO_LIMIT),
        ofSeconds(medians, "edit", EDIT_AND_PLAY, 1),
        ofSeconds(medians, "error", EDIT_AND_PLAY, 0.25),
        ofSeconds(medians, "check solved", DESKTOP_CHECK, 2),
        new ResultRow("typing delay", medians.get("stall"), "a noticed delay", 100, "ms", 1),
        new ResultRow("download", medians.get("download"), "the limit", 5.5, "MB", 1),
        new ResultRow("peak memory, the tab", peak, "the limit", 700, "MB", 1),
        new ResultRow("memory after 200 edits", late, "before them", early, "MB", 1.1));
  }

  private Map<String, List<Double>> visit(String browser, int edits) throws IOException {
    boolean checks = browser.equals("chromium");
    String page =
        "workbench.html?lesson=3&file=game/Sketch.java&edits="
            + edits
            + (checks ? "" : "&only-edits");
    Map<String, List<Double>> figures =
        new BrowserVisit("student.js", page, Map.of("solved.zip", solvedZip), edits == MANY_EDITS)
            .run(browser, scratch.newFolder());
    if (checks && figures.get("solved").get(0) != exercises) {
      throw new IOException(browser + " did not find the solved copy's exercises done.");
    }
    return figures;
  }
}
