package arcade.practice;

import arcade.check.Cases;
import arcade.desktop.CheckLoader;
import arcade.desktop.Confinement;
import arcade.help.CaseMisfit;
import arcade.help.CompilerMessage;
import arcade.replay.ProgramLoader;
import arcade.track.Lesson;
import arcade.track.TrackException;
import arcade.track.compile.Compilation;
import arcade.track.files.Jars;
import arcade.track.files.TempFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Tries an answer to a practice task in this process. It is for the track's own answers. */
public final class TaskJudge {
  private static final int MOST_SECONDS = 60;

  /** How far an answer gets. */
  public enum Stage {
    DOES_NOT_COMPILE,
    /** The answer compiles, and the cases do not compile with it. */
    DOES_NOT_FIT,
    FAILS,
    PASSES
  }

  /**
   * @param told what the student is shown, without the sentence for a usual mistake
   * @param digest of the cases' results, if they ran
   */
  public record Judgement(Stage stage, String told, int digest) {
    /** Would a check tell the two answers apart? */
    public boolean differsFrom(Judgement other) {
      return stage != other.stage
          || (stage == Stage.FAILS ? digest != other.digest : !told.equals(other.told));
    }
  }

  private TaskJudge() {}

  public static Judgement judge(PracticeTask task, String answer) throws IOException {
    Map<String, String> files = task.filesToCheck(answer);
    files.put(ProvedTask.CHECK_FILE, CheckWriter.write(task.cases(), Map.of(), Map.of()));
    Compilation made = compile(files);
    if (!made.errors().isEmpty()) {
      CompilerMessage first = made.errors().get(0);
      return first.file().equals(ProvedTask.CHECK_FILE)
          ? new Judgement(Stage.DOES_NOT_FIT, first.help(), 0)
          : new Judgement(Stage.DOES_NOT_COMPILE, first.text(), 0);
    }
    try (TempFolder scratch = new TempFolder()) {
      Cases.Results results = run(task, files, made.classes(), scratch.folder());
      Stage stage = results.failure().isEmpty() ? Stage.PASSES : Stage.FAILS;
      return new Judgement(stage, results.failure(), results.digest());
    }
  }

  /** Compiles those of the files that are Java, against Processing, JUnit and the kit. */
  public static Compilation compile(Map<String, String> files) throws IOException {
    Map<String, String> sources = new TreeMap<>(files);
    sources.keySet().removeIf(name -> !name.endsWith(".java"));
    return Compilation.ofTests(sources, Map.of());
  }

  private static Cases.Results run(
      PracticeTask task, Map<String, String> files, Map<String, byte[]> classes, Path scratch)
      throws IOException {
    Path checks = Files.createDirectory(scratch.resolve("checks"));
    Path folder = Files.createDirectory(scratch.resolve("program"));
    Map<String, byte[]> program = new TreeMap<>();
    for (String name : classes.keySet()) {
      if (name.startsWith(CaseMisfit.CHECK)) {
        Files.write(checks.resolve(name), classes.get(name));
      } else {
        program.put(name, classes.get(name));
      }
    }
    for (String name : files.keySet()) {
      if (!name.endsWith(".java")) {
        Files.writeString(folder.resolve(name), files.get(name));
      }
    }
    Confinement confinement =
        new Confinement(folder, task.lesson().map(Lesson::assets).orElse(List.of()));
    try (CheckLoader loader =
        new CheckLoader(Jars.url(checks), ProgramLoader.confine(program, confinement))) {
      FutureTask<Cases.Results> run =
          new FutureTask<>(
              () ->
                  loader
                      .loadClass(CaseMisfit.CHECK)
                      .asSubclass(Cases.class)
                      .getConstructor()
                      .newInstance()
                      .run());
      Thread thread = new Thread(run);
      thread.setContextClassLoader(loader);
      thread.setDaemon(true);
      thread.start();
      return run.get(MOST_SECONDS, TimeUnit.SECONDS);
    } catch (ExecutionException | InterruptedException | TimeoutException e) {
      throw new TrackException(
          "An answer does not run to its end: " + confinement.takeStop().orElse(e.toString()));
    }
  }
}
