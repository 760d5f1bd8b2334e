package arcade.book.macro;

import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.book.site.Site;
import arcade.practice.PracticeTask;
import arcade.practice.PracticeTasks;
import java.nio.file.Path;
import java.util.Map;

/** The macro that puts a practice task in a page. Every task stands in the book just once. */
public final class PracticeMacro {
  private final Site site;
  private final Map<String, Path> unplaced;

  PracticeMacro(Site site) {
    this.site = site;
    unplaced = PracticeTasks.files(site.track());
  }

  /** To be called once every page has been written. */
  public void reportUnplaced() {
    unplaced.keySet().forEach(name -> site.fault("practice", "No page has the task " + name + "."));
  }

  Markup expand(MacroCall call) {
    call.allow();
    Path file = unplaced.remove(call.target());
    if (file == null) {
      throw new BookException("The folder practice has no such task, or it has a place already.");
    }
    PracticeTask task = PracticeTasks.read(site.track(), file);
    return Markup.of(
        "<p class='practice' id='task-%s' data-item='task/%s'>"
            + "<a href='workbench.html?practice=%s'>%s</a> <small>%s minutes</small></p>",
        task.name(), task.name(), task.name(), task.title().replace("`", ""), task.minutes());
  }
}
