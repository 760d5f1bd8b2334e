package arcade.benchmark;

import arcade.benchmark.Rounds.Series;
import arcade.exercises.Change;
import arcade.track.Lesson;
import arcade.track.Track;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "workbench",
    description = "Measures lesson 03 in the built site's workbench. Exits 1 if a limit is missed.")
final class WorkbenchCommand implements Callable<Integer> {
  private static final int ROUNDS = 3;
  private static final int FEW_EDITS = 9;

  /** A heap is collected now and then, so memory is the least of this many edits in a row. */
  private static final int WINDOW = 10;

  private static final int WARM_EDITS = 20;
  private static final int MANY_EDITS = WARM_EDITS + 200;

  @Mixin private Options options;

  @Option(
      names = "--browsers",
      split = ",",
      paramLabel = "NAME",
      description = "Default: ${DEFAULT-VALUE}.")
  private List<String> browsers = List.of("chromium", "firefox");

  private final List<Visit> visits = new ArrayList<>();
  private Workshop shop;
  private Path solvedZip;
  private int exercises;

  @Override
  public Integer call() throws IOException {
    Track track = Track.locate();
    List<Row> rows = new ArrayList<>();
    String load = Machine.load();
    try (Workshop opened = new Workshop(track, List.of(track.resolve("3").lesson()))) {
      shop = opened;
      for (String browser : browsers) {
        System.err.println("Measuring " + browser);
        rows.addAll(measure(browser));
      }
    }
    List<List<String>> lines = new ArrayList<>(List.of(Row.HEADING));
    rows.forEach(row -> lines.add(row.cells()));
    String caption =
        "Measured on %s. The load average was %s before the run."
            .formatted(Machine.describe(), load);
    options.show(new Table("workbench", caption, lines));
    return rows.stream().allMatch(Row::holds) ? 0 : 1;
  }

  private List<Row> measure(String browser) throws IOException {
    Lesson lesson = shop.lessons().get(0);
    List<Change> solutions = MarkingRows.solutionsOf(lesson);
    exercises = solutions.size();
    Path fresh = shop.copyOf(lesson, List.of()).folder();
    Path solved = shop.copyOf(lesson, solutions).folder();
    solvedZip = zip(solved);

    Rounds rounds = new Rounds(ROUNDS);
    MarkingRows desktop = new MarkingRows(shop);
    Series restart = rounds.add(new LiveRows(shop).restartOf(lesson));
    Series checkFresh = rounds.add(() -> desktop.check(fresh, 0));
    Series checkSolved = rounds.add(() -> desktop.check(solved, exercises));
    visits.clear();
    rounds.add(
        () -> {
          visits.add(visit(browser, FEW_EDITS));
          return 0;
        });
    rounds.run();

    List<Row> rows =
        new ArrayList<>(
            List.of(
                row("first run", "edit and play", restart.median(), "s", 3),
                row("first run, own game", "edit and play", restart.median(), "s", 3),
                row("first build", "edit and play", restart.median(), "s", Row.NO_LIMIT),
                row("edit", "edit and play", restart.median(), "s", 1),
                row("typed edit", "edit and play", restart.median(), "s", 1),
                row("error", "edit and play", restart.median(), "s", 0.25),
                row("check fresh", "./arcade check", checkFresh.median(), "s", 2),
                row("check solved", "./arcade check", checkSolved.median(), "s", 2),
                row("stall", "a noticed delay", 100, "ms", 1)));
    if (!browser.equals("chromium")) {
      return rows.stream().map(it -> it.unlimited(", " + browser)).toList();
    }
    rows.add(row("zipped download", "the limit", 5, "MB", 1));
    rows.add(row("plain download", "the limit", 5, "MB", 1));
    rows.addAll(memoryOf(visit(browser, MANY_EDITS)));
    return rows;
  }

  private Row row(String name, String against, double baseline, String unit, double limit) {
    double[] figures = visits.stream().mapToDouble(it -> it.median(name)).sorted().toArray();
    return new Row(name, figures[ROUNDS / 2], against, baseline, unit, limit);
  }

  private static List<Row> memoryOf(Visit visit) {
    List<Double> atEdits = visit.all("tab at an edit");
    double early = Collections.min(atEdits.subList(WARM_EDITS - WINDOW, WARM_EDITS));
    double late = Collections.min(atEdits.subList(MANY_EDITS - WINDOW, MANY_EDITS));
    return List.of(
        new Row(
            "peak memory, the tab", Collections.max(visit.all("tab")), "the limit", 700, "MB", 1),
        new Row(
            "peak memory, whole browser",
            Collections.max(visit.all("browser")),
            "the limit",
            700,
            "MB",
            Row.NO_LIMIT),
        new Row("memory after 200 edits", late, "before them", early, "MB", 1.1));
  }

  private Visit visit(String browser, int edits) throws IOException {
    String profile = shop.folder().toString();
    List<String> command =
        browser.equals("firefox")
            ? List.of(browser, "--headless", "--window-size=1366,768", "--profile", profile)
            : List.of(
                browser,
                "--headless",
                "--window-size=1366,768",
                "--user-data-dir=" + profile,
                "--no-sandbox",
                "--no-first-run",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update");
    Path site = Track.locate().root().resolve("docs/target/site");
    if (!Files.exists(site.resolve("workbench.html"))) {
      throw new IOException("Build the site first, with ./arcade site.");
    }
    Visit visit = new Visit(site, solvedZip).by(command, edits, edits == MANY_EDITS);
    if (visit.median("solved") != exercises) {
      throw new IOException(browser + " did not find the solved copy's exercises done.");
    }
    return visit;
  }

  private Path zip(Path copy) throws IOException {
    Path file = shop.folder().resolve("solved.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, Path> part : Folders.files(copy).entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        Files.copy(part.getValue(), zip);
      }
    }
    return file;
  }
}
