package arcade.workbench;

import arcade.browser.Chromium;
import arcade.checks.Verdict;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.track.files.Folders;
import arcade.weaver.ClassOutlines;
import arcade.web.export.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A page with the exercises' part of the workbench, for games that are linked on this JVM. */
final class ExercisesPage implements AutoCloseable {
  private static final String HANDLES =
      """
      const filesIn = (all, Kind) =>
        new Map(Object.entries(all).map(([name, text]) => [name, new Kind(bytesOf(text))]));
      window.harness = {
        ExercisePane,
        Projects,
        assetsOf: (files) => filesIn(files, Uint8Array),
        gameOf: (game) => ({ ...game, classes: filesIn(game.classes, Int8Array) }),
        async examine(checks, game, assets, names, frameSeconds) {
          const { limits } = await loadWorksheet("lesson00-turtle");
          const job = { checks, game: this.gameOf(game), assets: this.assetsOf(assets) };
          const end = new AbortController();
          const worker = new CheckRun(job, { ...limits, frameSeconds }, end.signal);
          const verdicts = [];
          for (const check of names) {
            const { play, ...verdict } = await worker.run(check);
            verdicts.push({ ...verdict, frames: play?.frames ?? 0 });
          }
          end.abort();
          return verdicts;
        },
      };
      """;
  private static final String PAGE =
      """
      <!doctype html><html lang="en"><meta charset="utf-8"><title>Exercises</title>
      <link rel="stylesheet" href="theme/colours.css">
      <link rel="stylesheet" href="workbench/page.css">
      <body style="background: var(--paper); color: var(--text)">
      <main><h1>Exercises</h1><div id="pane"></div></main>
      <script src="workbench/exercises-alone.js"></script>
      """;

  /** What the page said. The frames are those of the play that can be watched. */
  record Said(Verdict verdict, List<String> printed, long frames) {}

  final Chromium browser;

  ExercisesPage() throws IOException {
    String parts =
        TestScripts.exposing(
            "#workbench/page/exercises/exercise-pane.js",
            "#workbench/page/exercises/worksheet.js",
            "#workbench/page/exercises/check-run.js",
            "#workbench/page/projects/projects.js");
    Path site = TestSite.folder();
    Files.writeString(site.resolve("workbench/exercises-alone.js"), parts + HANDLES);
    Path page = Files.writeString(site.resolve("exercises-alone.html"), PAGE);
    browser = new Chromium();
    browser.open(page);
  }

  /** Other tests may keep the processor busy, so a frame is given long. */
  List<Said> examine(Exercises exercises, Map<String, byte[]> classes, List<Exercise> wanted)
      throws IOException {
    return examine(exercises, classes, wanted, 50);
  }

  List<Said> examine(
      Exercises exercises, Map<String, byte[]> classes, List<Exercise> wanted, int frameSeconds)
      throws IOException {
    Object answers =
        browser.run(
            "return harness.examine(...arguments)",
            CheckScript.of(exercises),
            linked(classes),
            assetsOf(exercises),
            wanted.stream().map(Exercise::checkName).toList(),
            frameSeconds);
    return ((List<?>) answers).stream().map(it -> saidIn((Map<?, ?>) it)).toList();
  }

  static Map<String, Object> linked(Map<String, byte[]> compiled) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    compiled.forEach(
        (name, file) -> classes.put(name.replace(".class", "").replace('.', '/'), file));
    return Map.of(
        "script",
        Player.playableOf(classes).get("script"),
        "readsPixels",
        false,
        "outlines",
        ClassOutlines.of(classes.values()),
        "classes",
        inBase64(classes));
  }

  static Map<String, String> assetsOf(Exercises exercises) throws IOException {
    List<Path> folders = new ArrayList<>(exercises.lesson().assets());
    exercises.all().forEach(it -> folders.add(it.folder().resolve("starter")));
    Map<String, byte[]> files = new TreeMap<>();
    for (Path folder : folders) {
      for (Map.Entry<String, Path> file : Folders.files(folder).entrySet()) {
        files.put(file.getKey(), Files.readAllBytes(file.getValue()));
      }
    }
    return inBase64(files);
  }

  @Override
  public void close() {
    browser.close();
  }

  private static Said saidIn(Map<?, ?> answer) {
    Verdict.Cause cause = Verdict.Cause.valueOf((String) answer.get("cause"));
    List<?> printed = answer.get("printed") instanceof List<?> lines ? lines : List.of();
    return new Said(
        new Verdict(cause, (String) answer.get("reason"), ""),
        printed.stream().map(Object::toString).toList(),
        (Long) answer.get("frames"));
  }

  private static Map<String, String> inBase64(Map<String, byte[]> files) {
    Map<String, String> texts = new HashMap<>();
    files.forEach((name, bytes) -> texts.put(name, Base64.getEncoder().encodeToString(bytes)));
    return texts;
  }
}
