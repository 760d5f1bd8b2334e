package arcade.book.macro;

import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.book.site.PageNames;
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

/** Makes Troubleshooting's entries, and gives each an id for search to lead to. */
public final class TroubleshootingEntries {
  public static final String PAGE = "troubleshooting";

  private static final Map<String, List<HelpTopic>> TABLES =
      Map.of(
          "punctuation", List.of(SyntaxMistake.values()),
          "meaning", List.of(SemanticMistake.values()),
          "warnings", List.of(Warning.values()),
          "crashes", List.of(CrashCause.values()));

  /** Readers may have linked to these ids, so they must not follow a class's name. */
  private static final Map<Class<?>, String> ID_PREFIXES =
      Map.of(
          SyntaxMistake.class,
          "slip",
          SemanticMistake.class,
          "mistake",
          Warning.class,
          "trap",
          CrashCause.class,
          "crash");

  private TroubleshootingEntries() {}

  /** Gives ids to the entries that are written in the page. */
  static void addIds(Element body) {
    for (Element term : body.select("dt:not([id], dt + dt)")) {
      String id = "cure-" + PageNames.id(term.text());
      while (body.getElementById(id) != null) {
        id += "-again";
      }
      term.id(id);
    }
  }

  /** Shows a table of the tool's own help, so that the book and the terminal say the same. */
  static Markup mistakes(MacroContext context, MacroCall call) {
    call.allow();
    if (!TABLES.containsKey(call.target())) {
      throw new BookException("Write punctuation, meaning, warnings or crashes.");
    }
    List<List<HelpTopic>> entries = new ArrayList<>();
    for (HelpTopic topic : TABLES.get(call.target())) {
      if (!topic.advice().javaMessages().isEmpty()) {
        entries.add(new ArrayList<>());
      }
      entries.get(entries.size() - 1).add(topic);
    }
    return Markup.of(
        "<div class='dlist'><dl>%s</dl></div>",
        Markup.each(entries, TroubleshootingEntries::entry));
  }

  /** The first cause's id is on the heading, so that a link to it shows Java's message too. */
  private static Markup entry(List<HelpTopic> causes) {
    HelpTopic first = causes.get(0);
    List<String> messages = first.advice().javaMessages();
    Markup terms =
        Markup.each(
            messages,
            it ->
                Markup.of(
                    "<dt%s><code>%s</code></dt>",
                    attributes(first).when(messages.indexOf(it) == 0), it));
    Markup list =
        Markup.each(
            causes,
            it ->
                Markup.of(
                    "<li%s>%s</li>", attributes(it).when(it != first), paragraph(it.advice())));
    return Markup.of(
        "%s<dd>%s</dd>",
        terms, causes.size() == 1 ? paragraph(first.advice()) : Markup.of("<ul>%s</ul>", list));
  }

  /** Its id, and the words of its help that are the same for every student. */
  private static Markup attributes(HelpTopic topic) {
    return Markup.of(
        " id='%s' data-help='%s'",
        PageNames.id(ID_PREFIXES.get(topic.getClass()) + " " + topic),
        topic.advice().text().replace("`", "").replaceAll("\\w*«.*?»\\w*", " "));
  }

  private static Markup paragraph(Advice advice) {
    String text = Markup.of("<p>%s</p>", advice.example()).html();
    return new Markup(text.replaceAll("`(.*?)`", "<code>$1</code>"));
  }
}
