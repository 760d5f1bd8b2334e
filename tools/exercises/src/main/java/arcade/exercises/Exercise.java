package arcade.exercises;

import arcade.track.TrackException;
import arcade.track.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A folder such as lesson03-inheritance/exercises/3-meteor. */
public record Exercise(int number, String slug, Path folder) {
  public Task task() {
    return Task.read(needed("task.md", "its title, its effort and the task"));
  }

  /** Its number and title, such as "3 Meteors". */
  public String label() {
    return number + " " + task().title();
  }

  public String hint() {
    return Task.textOf(needed("hint.md", "a hint"));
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

  public boolean hasSolution() {
    return Files.isRegularFile(folder.resolve("solution.diff"));
  }

  public AnswerDiff solution() {
    return AnswerDiff.read(needed("solution.diff", "the answer, as a diff against a fresh copy"));
  }

  /** Right answers that are written differently from the solution. */
  public List<AnswerDiff> otherAnswers() {
    return Folders.list(folder, "other.*\\.diff").stream().map(AnswerDiff::read).toList();
  }

  /** Plausible answers that the check must refuse. */
  public List<AnswerDiff> wrongAnswers() {
    return Folders.list(folder, "wrong.*\\.diff").stream().map(AnswerDiff::read).toList();
  }

  private Path needed(String name, String content) {
    if (!Files.isRegularFile(folder.resolve(name))) {
      throw new TrackException(
          "The exercise " + folder + " has no " + name + ". Add that file, with " + content + ".");
    }
    return folder.resolve(name);
  }
}
