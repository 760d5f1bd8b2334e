package arcade.book.page;

import arcade.book.page.Outline.Item;
import arcade.book.page.Outline.Sitting;
import arcade.book.site.Site;
import arcade.practice.PracticeTask;
import arcade.practice.PracticeTasks;
import arcade.practice.ProvedTask;
import arcade.track.TrackException;
import arcade.workbench.PracticeFiles;
import arcade.workbench.PracticeFiles.TaskLink;
import arcade.workbench.PracticeFiles.TaskPlace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Proves each task that the book has placed, and writes it for the workbench. */
public final class PracticeScripts {
  private PracticeScripts() {}

  public static void write(Site site, Outline outline) throws IOException {
    Map<String, Path> files = PracticeTasks.files(site.track());
    for (Sitting sitting : outline.sittings()) {
      List<TaskLink> links =
          sitting.items().stream()
              .filter(Item::isTask)
              .map(it -> new TaskLink(it.taskName(), it.title(), it.followsReading()))
              .toList();
      TaskPlace place = new TaskPlace(sitting.chapter(), sitting.page(), links);
      for (TaskLink link : links) {
        try {
          PracticeTask task = PracticeTasks.read(site.track(), files.get(link.name()));
          ProvedTask proved = ProvedTask.of(task, site.docs("target/runs"));
          site.write(PracticeFiles.nameOf(task), PracticeFiles.scriptOf(proved, place));
        } catch (TrackException e) {
          site.fault("practice", e.getMessage());
        }
      }
    }
  }
}
