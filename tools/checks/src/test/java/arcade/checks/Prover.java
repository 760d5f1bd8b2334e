package arcade.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.checks.Verdict.Cause;
import arcade.checks.worker.JunitRunner;
import arcade.desktop.CheckLoader;
import arcade.desktop.Confinement;
import arcade.desktop.DesktopCode;
import arcade.exercises.AnswerDiff;
import arcade.exercises.Exercise;
import arcade.exercises.Exercises;
import arcade.replay.ProgramLoader;
import arcade.track.compile.Compilation;
import arcade.track.diff.FileDiff;
import arcade.track.files.Jars;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;

/**
 * Holds answers against one lesson's checks, confined, as a worker does. They are the track's own,
 * so they are compiled in memory and played in this process.
 */
public final class Prover {
  private static final ExecutorService COMPILER = new ForkJoinPool(1);

  private final JunitRunner junit = new JunitRunner(() -> {}, moment -> {});
  private final CheckSuite checks;
  private final Map<String, String> fresh;
  private final Map<String, byte[]> freshClasses;
  private final URL compiledChecks;
  private final List<Path> assets;
  private final Path scratch;

  /** The scratch folder is the games' own. */
  public Prover(Exercises exercises, Path scratch) throws IOException {
    this.scratch = scratch;
    checks = CheckSuite.of(exercises);
    fresh = exercises.freshSources();
    freshClasses = classesOf(fresh);
    compiledChecks = Jars.url(CheckCompiler.compileForAll(checks).orElseThrow());
    assets = new ArrayList<>(exercises.lesson().assets());
    exercises.all().stream()
        .map(it -> it.folder().resolve("starter"))
        .filter(Files::exists)
        .forEach(assets::add);
  }

  /** A fresh copy with these answers in it. It compiles while earlier ones are being played. */
  public Future<Map<String, byte[]>> compile(List<AnswerDiff> answers) {
    return COMPILER.submit(() -> classesWith(AnswerDiff.merge(fresh, answers)));
  }

  /** The other files are compiled again only if they may depend on a line that has gone. */
  private Map<String, byte[]> classesWith(List<FileDiff> files) throws IOException {
    Map<String, String> changed = new TreeMap<>();
    files.forEach(file -> changed.put(file.name(), file.newText()));
    if (changed.keySet().stream().allMatch(name -> keepsItsMembers(name, changed.get(name)))) {
      Optional<Map<String, byte[]>> made =
          changed.isEmpty() ? Optional.of(Map.of()) : Compilation.ofSome(changed, freshClasses);
      if (made.isPresent()) {
        Map<String, byte[]> classes = new HashMap<>(freshClasses);
        classes.putAll(made.get());
        return classes;
      }
    }
    fresh.forEach(changed::putIfAbsent);
    return classesOf(changed);
  }

  private boolean keepsItsMembers(String name, String text) {
    return fresh
        .getOrDefault(name, "")
        .lines()
        .filter(line -> !line.startsWith("    ") && !line.startsWith("  private "))
        .allMatch(text::contains);
  }

  private static Map<String, byte[]> classesOf(Map<String, String> sources) throws IOException {
    Compilation game = Compilation.of(sources, sources.keySet());
    assertEquals(List.of(), game.errors());
    return game.classes();
  }

  public List<Verdict> examine(Map<String, byte[]> classes, List<Exercise> wanted)
      throws IOException {
    Confinement confinement = new Confinement(scratch, assets);
    DesktopCode code = ProgramLoader.confine(classes, confinement);
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (CheckLoader loader = new CheckLoader(compiledChecks, code)) {
      Thread.currentThread().setContextClassLoader(loader);
      return wanted.stream()
          .map(checks::checkOf)
          .map(check -> junit.run(check.className(), loader))
          .map(
              verdict ->
                  confinement
                      .takeStop()
                      .map(it -> new Verdict(Cause.FORBIDDEN, it))
                      .orElse(verdict))
          .toList();
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }
}
