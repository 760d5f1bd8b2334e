package arcade.book.macro;

import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.book.site.PageNames;
import arcade.practice.PracticeTask;
import arcade.practice.PracticeTasks;
import arcade.practice.Topic;
import arcade.track.Track;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The macro that lists one unit's topics, each with the pages and the tasks that practise it. */
final class TopicsMacro {
  /** What a link to each page that can have tasks says, in the book's order. */
  private final Map<String, String> labels = new LinkedHashMap<>();

  private final List<PracticeTask> tasks;

  private TopicsMacro(Track track) {
    tasks = PracticeTasks.read(track);
    track.lessons().forEach(it -> labels.put(PageNames.chapter(it), PageNames.number(it)));
    labels.put(PageNames.OWN_GAME, "own game");
    PageNames.QUESTS.forEach(it -> labels.put(it, it.replaceFirst("quest-", "")));
  }

  static Markup topics(MacroContext context, MacroCall call) {
    call.allow();
    List<Topic> topics =
        Topic.ALL.stream().filter(it -> it.number().startsWith(call.target() + ".")).toList();
    if (topics.isEmpty()) {
      throw new BookException("The course has no such unit.");
    }
    return Markup.of(
        "<div class='table'><table class='topics'><thead><tr><th>Topic</th><th>Pages</th>"
            + "<th>Tasks</th></tr></thead><tbody>%s</tbody></table></div>",
        Markup.each(topics, new TopicsMacro(context.site().track())::row));
  }

  private Markup row(Topic topic) {
    List<PracticeTask> own =
        labels.keySet().stream()
            .flatMap(page -> tasks.stream().filter(it -> it.page().equals(page)))
            .filter(it -> it.topics().contains(topic.number()))
            .toList();
    List<String> pages = own.stream().map(PracticeTask::page).distinct().toList();
    Markup links =
        Markup.of(
            "<details><summary>%s %s</summary><ul>%s</ul></details>",
            own.size(), own.size() == 1 ? "task" : "tasks", Markup.each(own, this::item));
    return Markup.of(
        "<tr><td>%s %s</td><td>%s</td><td>%s</td></tr>",
        topic.number(),
        topic.name(),
        Markup.each(pages, ", ", this::pageLink),
        own.isEmpty() ? "None" : links);
  }

  private Markup pageLink(String page) {
    return Markup.of("<a href='%s.html'>%s</a>", page, labels.get(page));
  }

  private Markup item(PracticeTask task) {
    return Markup.of(
        "<li><a href='%s.html#task-%s'>%s</a> (%s)</li>",
        task.page(), task.name(), task.title().replace("`", ""), labels.get(task.page()));
  }
}
