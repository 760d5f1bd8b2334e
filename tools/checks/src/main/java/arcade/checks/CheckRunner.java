package arcade.checks;

import arcade.checks.CheckSuite.Check;
import arcade.checks.Verdict.Outcome;
import arcade.checks.worker.FailureScreenshot;
import arcade.checks.worker.WorkerJob;
import arcade.checks.worker.WorkerMessage;
import arcade.checks.worker.WorkerMessage.Word;
import arcade.checks.worker.WorkerProcess;
import arcade.desktop.Confinement;
import arcade.track.Program;
import arcade.track.compile.CompileException;
import arcade.track.files.Jars;
import arcade.track.files.TempFolder;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Holds games against some checks. No game's code ever runs in this process. */
public final class CheckRunner {
  /** Java and the checks write temporary files, and fail in odd ways if they cannot. */
  private static final int LEAST_ROOM = 500_000;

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
  public List<Verdict> examine(Program game, List<Check> wanted) throws IOException {
    return examine(game, wanted, null);
  }

  /** The same, and leaves clues to each failure. */
  public List<Verdict> examine(Program game, List<Check> wanted, FailureLogs clues)
      throws IOException {
    Path classes = game.compile();
    Map<Check, Verdict> verdicts = new HashMap<>();
    Map<Check, WorkerJob.Test> left = new LinkedHashMap<>();
    for (Check check : wanted) {
      try {
        left.put(check, new WorkerJob.Test(check.className(), jarOf(check, classes).toString()));
      } catch (CheckCompiler.Refused e) {
        String reason = "The check does not compile with this game: " + e.getMessage();
        verdicts.put(check, Verdict.of(Outcome.UNFIT, reason));
      }
    }
    List<String> places =
        Stream.concat(Stream.of(classes), game.lesson().assets().stream())
            .map(place -> place.toAbsolutePath().toString())
            .toList();
    while (!left.isEmpty()) {
      String password = UUID.randomUUID().toString();
      WorkerJob job =
          new WorkerJob(
              password,
              places,
              List.copyOf(left.values()),
              game.lesson().confined(),
              screens,
              clues);
      for (Verdict verdict : run(job)) {
        Check check = left.keySet().iterator().next();
        left.remove(check);
        verdicts.put(check, verdict);
      }
    }
    return wanted.stream().map(verdicts::get).toList();
  }

  private Path jarOf(Check check, Path game) throws IOException {
    if (compiled.isPresent()) {
      return compiled.get().toAbsolutePath();
    }
    List<Path> sources = new ArrayList<>(checks.helpers());
    sources.add(check.file());
    return CheckCompiler.compile(sources, List.of(game)).toAbsolutePath();
  }

  /** At least one verdict, and as many more as the worker lives to give. */
  private static List<Verdict> run(WorkerJob job) throws IOException {
    List<Verdict> verdicts = new ArrayList<>();
    try (TempFolder scratch = new TempFolder();
        WorkerProcess worker = new WorkerProcess(job, withRoom(scratch))) {
      WorkerMessage answer;
      do {
        answer = worker.next();
        if (answer.word() == Word.FAULT) {
          throw new MachineFailureException(answer.verdict().reason());
        }
        String png = job.screens() ? FailureScreenshot.read(scratch.folder(), verdicts.size()) : "";
        verdicts.add(answer.verdict().withScreen(png));
      } while (answer.word() == Word.GOES_ON && verdicts.size() < job.tests().size());
      if (!verdicts.stream().allMatch(Verdict::done)) {
        withRoom(scratch);
      }
      return verdicts;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("The checks were interrupted.");
    }
  }

  /** It tries, since a disk with room may still be over its user's quota. */
  private static Path withRoom(TempFolder scratch) throws IOException {
    Path probe = scratch.place(Confinement.RESERVED_PREFIX + "-room");
    try {
      Files.delete(Files.write(probe, new byte[LEAST_ROOM]));
    } catch (IOException e) {
      throw new MachineFailureException(
          "The temporary folder %s is full. Make room in it."
              .formatted(scratch.folder().getParent()));
    }
    return scratch.folder();
  }
}
