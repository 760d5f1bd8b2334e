package arcade.checks;

import arcade.checks.TestResult.Outcome;
import arcade.checks.Verdict.Cause;
import arcade.checks.worker.TestLog;
import arcade.checks.worker.WorkerJob;
import arcade.checks.worker.WorkerProcess;
import arcade.help.CompilerMessage;
import arcade.help.CompilerReport;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.TrackException;
import arcade.track.compile.Compilation;
import arcade.track.compile.CompileException;
import arcade.track.files.Folders;
import arcade.track.files.Jars;
import arcade.track.files.TempFolder;
import arcade.weaver.TestClass;
import arcade.weaver.TestMethod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;

/** Runs the JUnit tests in a project's src/test, in the workers that run checks. */
public final class OwnTests {
  public static final String FOLDER = "src/test/java";

  private static final int HEAP_MB = 512;

  private final Program program;
  private final Path project;
  private final Map<String, String> sources = new TreeMap<>();
  private final List<TestResult> results = new ArrayList<>();

  /** The folder checks holds the exercises' checks, which are no tests of the student's. */
  public OwnTests(Program program, Path project) {
    this.program = program;
    this.project = project.toAbsolutePath().normalize();
    Path folder = project.resolve(FOLDER);
    for (Path file : Sources.under(folder)) {
      String name = Folders.nameWithin(folder, file);
      if (!name.startsWith("checks/") || name.endsWith("Test.java")) {
        sources.put(name, Sources.read(file));
      }
    }
  }

  /**
   * Each test's result, class by class. Throws a {@link CompileException} for the program or its
   * tests, and passes on the tests' warnings.
   *
   * @param confined whether the tests may be somebody else's, and are confined as a game would be
   */
  public List<TestResult> run(boolean confined, Consumer<String> warnings) throws IOException {
    Path game = program.compile();
    if (sources.isEmpty()) {
      return List.of();
    }
    Compilation made = Compilation.ofTests(sources, Jars.read(game, ".*\\.class"));
    if (!made.errors().isEmpty()) {
      throw new CompileException(CompilerReport.ofErrors("The tests", shown(made.errors())).text());
    }
    warnings.accept(CompilerReport.ofWarnings(shown(made.warnings())));
    Optional<String> refusal = ConfinedJunit.refusalOf(made.classes().values());
    if (confined && refusal.isPresent()) {
      throw new TrackException(refusal.get());
    }
    Set<String> classes = new LinkedHashSet<>();
    for (TestClass type : TestClass.allIn(made.classes().values())) {
      for (TestMethod test : type.tests()) {
        switch (test.kind()) {
          case RUNS, NEEDS_JVM -> classes.add(type.name().replaceFirst("\\$.*", ""));
          case DISABLED -> settle(type, test, Outcome.SKIPPED, Cause.NONE);
          case NEVER_RUNS -> settle(type, test, Outcome.UNSUPPORTED, Cause.NONE);
          case MISDECLARED -> settle(type, test, Outcome.FAILED, Cause.CHECK_BROKEN);
        }
      }
    }
    try (TempFolder scratch = new TempFolder()) {
      Path jar = Files.write(scratch.place("tests.jar"), Jars.zip(made.classes(), 0));
      List<WorkerJob.Test> waiting = new ArrayList<>();
      classes.forEach(name -> waiting.add(new WorkerJob.Test(name, jar.toString())));
      while (!waiting.isEmpty()) {
        runUntilStopped(game, confined, waiting, scratch.place("results"));
      }
    }
    return results;
  }

  private void settle(TestClass type, TestMethod test, Outcome outcome, Cause cause) {
    List<String> place = List.of(test.file() + ":" + test.line());
    TestFailure reason = new TestFailure(cause, test.reason(), place);
    results.add(new TestResult(type.name(), test.id(), test.name(), outcome, reason, List.of()));
  }

  /** A class in which a test had to be stopped stays waiting, for the rest of its tests. */
  private void runUntilStopped(
      Path game, boolean confined, List<WorkerJob.Test> waiting, Path logFile) throws IOException {
    Lesson lesson = program.lesson();
    List<Path> places = new ArrayList<>(List.of(game));
    places.addAll(lesson.assets());
    places.add(project.resolve("src/test/resources"));
    TestLog log =
        new TestLog(
            logFile.toString(),
            project.toString(),
            results.stream().map(TestResult::test).toList());
    WorkerJob job =
        new WorkerJob(
            UUID.randomUUID().toString(),
            places.stream().map(place -> place.toAbsolutePath().toString()).toList(),
            List.copyOf(waiting),
            confined ? WorkerJob.Confined.ALL : WorkerJob.Confined.NOTHING,
            false,
            null,
            log);
    List<Verdict> verdicts = WorkerProcess.run(job, HEAP_MB);
    Verdict last = verdicts.get(verdicts.size() - 1);
    results.addAll(log.read(last));
    waiting.subList(0, verdicts.size() - (last.done() ? 0 : 1)).clear();
  }

  /** Names each file so that a terminal or an editor can find it. */
  private List<CompilerMessage> shown(List<CompilerMessage> messages) {
    Path folder = project.resolve(FOLDER);
    return messages.stream()
        .map(it -> it.in(Folders.shortName(folder.resolve(it.file()))))
        .toList();
  }
}
