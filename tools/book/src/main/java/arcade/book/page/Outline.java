package arcade.book.page;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;

/** The tasks, drills and exercises of the pages that have been made so far, in the book's order. */
public final class Outline {
  private static final String TASK = "task/";
  private static final int LONGEST_LEAD_IN = 100;

  /**
   * @param key what a student's answers to it are stored by
   * @param followsReading whether the chapter teaches something between the task before and this
   */
  public record Item(String key, String title, String href, boolean followsReading) {
    public boolean isTask() {
      return key.startsWith(TASK);
    }

    public String taskName() {
      return key.substring(TASK.length());
    }
  }

  /** All that stands under one of a page's main headings. */
  public record Sitting(String chapter, String title, String href, List<Item> items) {
    public String page() {
      return href.split("#")[0];
    }
  }

  private record WithDrills(List<Sitting> sittings, JsonObject drills) {}

  private final List<Sitting> sittings = new ArrayList<>();
  private final JsonObject drills = new JsonObject();

  /** Notes a page's items, and gives it the box in which its script says how far a reader is. */
  public void add(SitePage page, Element article) {
    for (Element effort : article.select("[data-exercise~=\\d]")) {
      Element heading = effort.previousElementSibling();
      String slug = heading.id().substring("exercise-".length());
      heading.attr("data-item", "exercise/" + page.name() + "/" + slug);
    }
    Sitting sitting = new Sitting(page.fullTitle(), page.title(), page.href(), new ArrayList<>());
    for (Element it : article.select("h2[id], [data-item]")) {
      String href = page.href() + "#" + it.id();
      if (it.nameIs("h2")) {
        String number = it.hasAttr("data-sitting") ? it.attr("data-sitting") + ": " : "";
        sitting = new Sitting(page.fullTitle(), number + it.text(), href, new ArrayList<>());
      } else {
        if (sitting.items().isEmpty()) {
          sittings.add(sitting);
        }
        sitting.items().add(itemOf(it, href));
      }
    }
    for (Element drill : article.select(".drill[data-key]")) {
      drills.add(drill.attr("data-item"), JsonParser.parseString(drill.attr("data-key")));
    }
    if (!article.select("[data-item]").isEmpty()) {
      article.select("> h1, > .beside").last().after("<div class='standing'></div>");
    }
  }

  public List<Sitting> sittings() {
    return sittings;
  }

  /** What progress-marks.js loads. */
  public String script() {
    return providing(sittings);
  }

  /** What the class's progress loads, which has to judge drills away from their pages. */
  public String scriptWithDrills() {
    return providing(new WithDrills(sittings, drills));
  }

  private static String providing(Object value) {
    return "document.currentScript.provides = " + new Gson().toJson(value) + ";\n";
  }

  private static Item itemOf(Element element, String href) {
    String key = element.attr("data-item");
    if (key.startsWith(TASK)) {
      Element link = element.expectFirst("a");
      return new Item(key, link.text(), link.attr("href"), followsReading(element));
    }
    return new Item(key, element.expectFirst("h3, .title").text(), href, false);
  }

  /** A sentence that only leads in to the task is not worth going back to the chapter for. */
  private static boolean followsReading(Element task) {
    Element before = task.previousElementSibling();
    if (before != null
        && before.is("[class=paragraph]")
        && before.text().length() < LONGEST_LEAD_IN) {
      before = before.previousElementSibling();
    }
    return before == null || !before.hasClass("practice");
  }
}
