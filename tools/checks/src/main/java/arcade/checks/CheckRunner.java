package arcade.checks;

import arcade.checks.CheckSuite.Check;
import arcade.checks.Verdict.Cause;
import arcade.checks.worker.WorkerJob;
import arcade.checks.worker.WorkerJob.Confined;
import arcade.checks.worker.WorkerProcess;
import arcade.replay.ProgramLoader;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.compile.CompileException;
import arcade.track.files.Jars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Runs some checks on one game after another. No game's code ever runs in this process. */
public final class CheckRunner {
  /** Held while a worker has the largest heap, which a small computer can give to only one. */
  private static final Object LARGEST_HEAP = new Object();

  private static final String LIBRARY_CLASS = "(javax?|jdk|sun|processing|arcade)\\..*";

  private final CheckSuite checks;
  private final boolean screens;
  private final Optional<Path> compiled;

  /**
   * Compiles the checks: once for all games, unless they name the game's own classes.
   *
   * @param screens whether a verdict has the screen at which its check failed
   */
  public CheckRunner(CheckSuite checks, boolean screens) throws IOException {
    Path tool = Jars.holding(CheckRunner.class);
    if (tool.toUri().getPath().contains("!/")) {
      throw new MachineFailureException(
          "Java cannot read " + tool + ", as a folder's name ends in \"!\". Rename that folder.");
    }
    this.checks = checks;
    this.screens = screens;
    compiled = CheckCompiler.compileForAll(checks);
  }

  public CheckSuite checks() {
    return checks;
  }

  /**
   * A verdict for each of these checks. Throws a {@link CompileException} for the game, and an
   * {@link IOException} only for a fault of this computer.
   */
  public List<Verdict> run(Program game, List<Check> wanted) throws IOException {
    return run(game, wanted, null);
  }

  /** The same, and leaves logs of each failure. */
  public List<Verdict> run(Program game, List<Check> wanted, FailureLogs logs) throws IOException {
    Path classes = game.compile();
    ProgramLoader.checkIsSketch(game, classes);
    boolean areConfined = checks.assignment().isPresent();
    Map<Check, Verdict> verdicts = new HashMap<>();
    Map<Check, WorkerJob.Test> pending = new LinkedHashMap<>();
    for (Check check : wanted) {
      try {
        Path jar = jarOf(check, classes);
        Optional<String> refusal = areConfined ? refusalOf(check, jar) : Optional.empty();
        if (refusal.isPresent()) {
          verdicts.put(check, new Verdict(Cause.CHECK_BROKEN, refusal.get()));
        } else {
          pending.put(check, new WorkerJob.Test(check.className(), jar.toString()));
        }
      } catch (CheckCompiler.CheckCompileException e) {
        String reason =
            areConfined
                ? e.advice()
                : "The check does not compile with this game: " + e.getMessage();
        verdicts.put(check, new Verdict(Cause.CHECK_DOES_NOT_COMPILE, reason));
      }
    }
    List<String> places =
        Stream.concat(Stream.of(classes), readableBy(game.lesson()).stream())
            .map(place -> place.toAbsolutePath().toString())
            .toList();
    boolean needsMemory = false;
    while (!pending.isEmpty()) {
      WorkerJob job =
          new WorkerJob(
              UUID.randomUUID().toString(),
              places,
              List.copyOf(pending.values()),
              areConfined
                  ? Confined.ALL
                  : game.lesson().confined() ? Confined.GAME : Confined.NOTHING,
              screens,
              logs,
              null);
      List<Verdict> given =
          needsMemory ? runWithLargestHeap(job) : WorkerProcess.run(job, CheckLimits.USUAL_HEAP_MB);
      if (!needsMemory && given.get(given.size() - 1).cause() == Cause.OUT_OF_MEMORY) {
        needsMemory = true;
        given = given.subList(0, given.size() - 1);
      }
      for (Verdict verdict : given) {
        Check check = pending.keySet().iterator().next();
        pending.remove(check);
        verdicts.put(check, verdict);
      }
    }
    return wanted.stream().map(verdicts::get).toList();
  }

  private static Optional<String> refusalOf(Check check, Path jar) throws IOException {
    Map<String, byte[]> classes = Jars.read(jar, ".*\\.class");
    String name = check.className();
    if (!classes.containsKey(name.replace('.', '/') + ".class") || name.matches(LIBRARY_CLASS)) {
      return Optional.of(
          "The check must be a class with the name of its file, in a package of its own or none.");
    }
    return ConfinedJunit.refusalOf(classes.values());
  }

  /** A check runs in a scratch folder, but a console program's files lie in its own. */
  private static List<Path> readableBy(Lesson lesson) {
    Stream<Path> own = lesson.isConsole() ? Stream.of(lesson.folder()) : Stream.empty();
    return Stream.concat(own, lesson.assets().stream()).toList();
  }

  private static List<Verdict> runWithLargestHeap(WorkerJob job) throws IOException {
    synchronized (LARGEST_HEAP) {
      return WorkerProcess.run(job, CheckLimits.LARGEST_HEAP_MB);
    }
  }

  private Path jarOf(Check check, Path game) throws IOException {
    if (compiled.isPresent()) {
      return compiled.get().toAbsolutePath();
    }
    return CheckCompiler.compile(checks.sourcesOf(List.of(check)), List.of(game)).toAbsolutePath();
  }
}
