package arcade.book.macro;

import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;

/** Gives the boxes of a page their labels, and its notes and tables plainer markup. */
final class BoxLabels {
  private static final Map<String, String> LABELS =
      Map.of(".see", "You should now see", ".question", "What will happen?");

  private BoxLabels() {}

  static void label(Element body) {
    LABELS.forEach(
        (selector, label) ->
            body.select("div" + selector + ":not(.sect1):not(.sect2)")
                .forEach(box -> labelIfBare(box, label)));
    for (Element summary : body.select(".question summary:matchesOwn(^Details$)")) {
      summary.text("Show the answer");
    }
    List<Element> sittings = body.select(".sitting > h2");
    for (int index = 0; index < sittings.size(); index++) {
      sittings.get(index).attr("data-sitting", "Sitting " + (index + 1));
    }
    for (Element note : body.select(".admonitionblock")) {
      Element content = note.selectFirst("td.content").tagName("div");
      String label = note.selectFirst("td.icon").text();
      note.empty().appendChild(content);
      labelIfBare(note, label);
    }
    for (Element table : body.select("table.tableblock")) {
      table.select("colgroup").remove();
      table.select("th:empty").tagName("td");
      table.wrap("<div class='table' tabindex='0'></div>");
    }
  }

  private static void labelIfBare(Element box, String label) {
    if (box.select("> .title, > .content > .title").isEmpty()) {
      box.prependElement("div").addClass("title").text(label);
    }
  }
}
