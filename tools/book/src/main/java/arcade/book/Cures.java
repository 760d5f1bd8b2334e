package arcade.book;

import arcade.help.Advice;
import arcade.help.HelpTopic;
import arcade.help.crashes.CrashCause;
import arcade.help.semantics.SemanticMistake;
import arcade.help.syntax.SyntaxMistake;
import arcade.help.warnings.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;

/** Troubleshooting's entries, each of which has an id for search to lead to. */
final class Cures {
  static final String PAGE = "troubleshooting";

  private static final Map<String, List<HelpTopic>> TABLES =
      Map.of(
          "punctuation", List.of(SyntaxMistake.values()),
          "meaning", List.of(SemanticMistake.values()),
          "warnings", List.of(Warning.values()),
          "crashes", List.of(CrashCause.values()));

  private Cures() {}

  /** Names the entries that are written in the page. */
  static void name(Element body) {
    for (Element term : body.select("dt:not([id], dt + dt)")) {
      String id = "cure-" + Names.id(term.text());
      while (body.getElementById(id) != null) {
        id += "-again";
      }
      term.id(id);
    }
  }

  /** Shows a table of the tool's own help, so that the book and the terminal say the same. */
  static Html mistakes(Book book, Call call) {
    call.allow();
    if (!TABLES.containsKey(call.target())) {
      throw new Fault("Write punctuation, meaning, warnings or crashes.");
    }
    List<List<HelpTopic>> entries = new ArrayList<>();
    for (HelpTopic topic : TABLES.get(call.target())) {
      if (!topic.advice().signs().isEmpty()) {
        entries.add(new ArrayList<>());
      }
      entries.get(entries.size() - 1).add(topic);
    }
    return Html.of("<div class='dlist'><dl>%s</dl></div>", Html.each(entries, Cures::entry));
  }

  /** The first cause's place is the heading, so that its link shows Java's words too. */
  private static Html entry(List<HelpTopic> causes) {
    HelpTopic first = causes.get(0);
    List<String> signs = first.advice().signs();
    Html terms =
        Html.each(
            signs,
            it ->
                Html.of(
                    "<dt%s><code>%s</code></dt>", place(first).when(signs.indexOf(it) == 0), it));
    Html list =
        Html.each(
            causes,
            it -> Html.of("<li%s>%s</li>", place(it).when(it != first), paragraph(it.advice())));
    return Html.of(
        "%s<dd>%s</dd>",
        terms, causes.size() == 1 ? paragraph(first.advice()) : Html.of("<ul>%s</ul>", list));
  }

  /** Its id, and the words of its help that are the same for every student. */
  private static Html place(HelpTopic topic) {
    return Html.of(
        " id='%s' data-help='%s'",
        Names.id(topic.getClass().getSimpleName() + " " + topic),
        topic.advice().text().replace("`", "").replaceAll("\\w*«.*?»\\w*", " "));
  }

  private static Html paragraph(Advice advice) {
    String text = Html.of("<p>%s</p>", advice.example()).markup();
    return new Html(text.replaceAll("`(.*?)`", "<code>$1</code>"));
  }
}
