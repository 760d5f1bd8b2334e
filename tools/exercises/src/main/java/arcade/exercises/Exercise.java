package arcade.exercises;

import arcade.track.TrackException;
import arcade.track.files.Folders;
import java.nio.file.Path;
import java.util.List;

/** A folder such as lesson03-inheritance/exercises/3-meteor. */
public record Exercise(int number, String slug, Path folder) {
  public Task task() {
    return Task.read(folder.resolve("task.md"));
  }

  /** Its number and title, such as "3 Meteors". */
  public String label() {
    return number + " " + task().title();
  }

  public String hint() {
    return Task.textOf(folder.resolve("hint.md"));
  }

  /** The source of its JUnit class. */
  public Path checkFile() {
    List<Path> found = Folders.list(folder, ".+Check\\.java");
    if (found.size() != 1) {
      throw new TrackException(folder + " must hold one check, named like MeteorCheck.java.");
    }
    return found.get(0);
  }

  /** That class's name, without its package. */
  public String checkName() {
    return checkFile().getFileName().toString().replace(".java", "");
  }

  public AnswerDiff solution() {
    return AnswerDiff.read(folder.resolve("solution.diff"));
  }

  /** Right answers that are written differently from the solution. */
  public List<AnswerDiff> otherAnswers() {
    return Folders.list(folder, "other.*\\.diff").stream().map(AnswerDiff::read).toList();
  }

  /** Plausible answers that the check must refuse. */
  public List<AnswerDiff> wrongAnswers() {
    return Folders.list(folder, "wrong.*\\.diff").stream().map(AnswerDiff::read).toList();
  }
}
