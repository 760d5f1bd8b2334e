package arcade.practice;

import arcade.check.Cases;
import arcade.help.CaseMisfit;
import arcade.track.Lesson;
import arcade.track.TrackException;
import arcade.track.files.Fingerprint;
import com.github.difflib.DiffUtils;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A task that has passed its proof, with its check.
 *
 * @param checkSource one JUnit class in no package, to be compiled as {@link #CHECK_FILE}
 */
public record ProvedTask(PracticeTask task, String checkSource) {
  public static final String CHECK_FILE = CaseMisfit.CHECK + ".java";

  /** The classes that decide what a check's source is, besides the task itself. */
  private static final List<String> JUDGES =
      List.of(
          "check/Cases",
          "check/Design",
          "check/Printed",
          "check/Values",
          "help/CaseMisfit",
          "practice/CheckWriter",
          "practice/TaskProof");

  /** Proves a task, unless the cache folder shows that it has been proved as it is now. */
  public static ProvedTask of(PracticeTask task, Path cache) throws IOException {
    Path known = cache.resolve("practice-" + fingerprintOf(task));
    if (!Files.exists(known)) {
      try {
        String check = TaskProof.checkOf(task, told -> {});
        Path draft = Files.createTempFile(Files.createDirectories(cache), "draft", "");
        Files.move(Files.writeString(draft, check), known, StandardCopyOption.ATOMIC_MOVE);
      } catch (TrackException misjudged) {
        throw new TrackException("The task " + task.name() + ": " + misjudged.getMessage());
      }
    }
    return new ProvedTask(task, Files.readString(known));
  }

  /** Which of the solution's lines, from 0, are not the starter's. Blank ones do not count. */
  public List<Integer> solutionLines() {
    List<String> solution = task.solution().lines().map(String::stripTrailing).toList();
    List<String> starter = task.starter().lines().map(String::stripTrailing).toList();
    return DiffUtils.diff(starter, solution).getDeltas().stream()
        .map(delta -> delta.getTarget())
        .flatMap(added -> IntStream.range(0, added.size()).mapToObj(it -> added.getPosition() + it))
        .filter(line -> !solution.get(line).isEmpty())
        .toList();
  }

  private static String fingerprintOf(PracticeTask task) throws IOException {
    Fingerprint all =
        new Fingerprint()
            .add(task.lesson().map(Lesson::name), task.file(), task.starter(), task.given())
            .add(task.hidden(), task.helpers(), task.cases(), task.solution())
            .add(task.others(), task.wrongs());
    for (String judge : JUDGES) {
      try (InputStream file = Cases.class.getResourceAsStream("/arcade/" + judge + ".class")) {
        all.addBytes(file.readAllBytes());
      }
    }
    return all.finish();
  }
}
