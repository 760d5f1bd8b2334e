package arcade.book.macro;

import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.book.site.PageNames;
import arcade.book.site.Site;
import arcade.track.Lesson;
import arcade.track.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** The words that the chapters introduce, gathered from one file a chapter or side quest. */
public final class Glossary {
  public static final String PAGE = "glossary";

  private static final Pattern TERM = Pattern.compile("\\bterm:(\\S+?)\\[");

  private record Definition(Element term, Element meaning, String page, String label) {}

  private final Map<String, List<Definition>> entries = new TreeMap<>();

  Glossary(Site site) throws IOException {
    Map<String, String> labels = new LinkedHashMap<>();
    for (Lesson lesson : site.track().games()) {
      labels.put(PageNames.page(lesson), PageNames.label(lesson));
    }
    PageNames.QUESTS.forEach(quest -> labels.put(quest, "Side quest"));
    for (String page : labels.keySet()) {
      if (Files.exists(site.adoc(fileOf(page)))) {
        for (Element term : site.fragment(fileOf(page)).select("dt:has(~ dd)")) {
          Element meaning = term.nextElementSiblings().select("dd").first();
          entries
              .computeIfAbsent(PageNames.id(term.text()), id -> new ArrayList<>())
              .add(new Definition(term, meaning, page, labels.get(page)));
        }
      }
    }
  }

  Markup link(MacroCall call) {
    String id = PageNames.id(call.target());
    if (!entries.containsKey(id)) {
      throw new BookException(
          "The glossary has no such term. Define it in docs/src/asciidoc/glossary/<module>.adoc.");
    }
    Element meaning = entries.get(id).get(0).meaning().clone();
    meaning.select("[macro]:empty").forEach(it -> it.text(it.attr("target").replace('-', ' ')));
    return Markup.of(
        "<a class='term' href='%s.html#%s' title='%s'>%s</a>",
        PAGE, id, meaning.text(), call.textOr(Markup.of("%s", call.target().replace('-', ' '))));
  }

  /** Gives an id to a page's first use of each term, preferring one that is not folded away. */
  public static void nameFirstUses(Element article) {
    Set<String> seen = new HashSet<>();
    for (String uses : List.of("a.term:not(details *)", "details a.term")) {
      for (Element use : article.select(uses)) {
        String id = "term-" + use.attr("href").split("#")[1];
        if (seen.add(id)) {
          use.id(id);
        }
      }
    }
  }

  Markup list(MacroContext context) {
    return Markup.of(
        "<dl class='glossary'>%s</dl>",
        Markup.each(
            entries.entrySet(),
            word ->
                Markup.of(
                    "<dt id='%s'>%s</dt>%s",
                    word.getKey(),
                    new Markup(word.getValue().get(0).term().html()),
                    Markup.each(word.getValue(), entry -> meaning(context, entry)))));
  }

  private static Markup meaning(MacroContext context, Definition entry) {
    String id = PageNames.id(entry.term().text());
    Path chapter = context.site().adoc(entry.page());
    boolean isUsed =
        Files.exists(chapter)
            && TERM.matcher(Sources.read(chapter))
                .results()
                .anyMatch(it -> PageNames.id(it.group(1)).equals(id));
    return Markup.of(
        "<dd>%s<a class='chapter' href='%s.html%s'>%s</a></dd>",
        new FragmentExpander(context, fileOf(entry.page())).finish(entry.meaning()),
        entry.page(),
        isUsed ? "#term-" + id : "",
        entry.label());
  }

  private static String fileOf(String page) {
    return PAGE + "/" + page;
  }
}
