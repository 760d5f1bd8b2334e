package arcade.workbench;

import arcade.practice.PracticeTask;
import arcade.practice.ProvedTask;
import com.google.gson.Gson;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The script that the page loads for a practice task. The records are the types of task.js. */
public final class PracticeFiles {
  /**
   * Where a task stands in the book.
   *
   * @param sitting the tasks that Next leads through, with this one
   */
  public record TaskPlace(String chapter, String page, List<TaskLink> sitting) {}

  public record TaskLink(String name, String title, boolean followsReading) {}

  private record PageTask(
      String name,
      String title,
      String words,
      String hint,
      String file,
      String starter,
      String solution,
      List<Integer> solutionLines,
      Map<String, String> given,
      Map<String, String> toRun,
      Map<String, String> toCheck,
      String checkFile,
      String lesson,
      TaskPlace place) {}

  private PracticeFiles() {}

  /** The script's name in the site. */
  public static String nameOf(PracticeTask task) {
    return "workbench/practice-" + task.name() + ".js";
  }

  public static String scriptOf(ProvedTask proved, TaskPlace place) throws IOException {
    PracticeTask task = proved.task();
    Map<String, String> toRun = task.filesToRun(task.solution());
    boolean runs = task.hasSketch() || toRun.values().toString().contains(" void main(");
    Map<String, String> toCheck = task.filesToCheck(task.solution());
    toCheck.put(ProvedTask.CHECK_FILE, proved.checkSource());
    PageTask page =
        new PageTask(
            task.name(),
            task.title().replace("`", ""),
            Markdown.html(task.words()),
            Markdown.html(task.hint()),
            task.file(),
            task.starter(),
            task.solution(),
            proved.solutionLines(),
            task.given(),
            runs ? toRun : null,
            toCheck,
            ProvedTask.CHECK_FILE,
            task.lesson().map(lesson -> lesson.game().word()).orElse(null),
            place);
    return PageFiles.packed(new Gson().toJson(page));
  }
}
