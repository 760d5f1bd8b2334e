package arcade.book.page;

import arcade.book.macro.TroubleshootingEntries;
import arcade.book.page.SitePage.PageKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Every place that search can lead to, as a script: a page opened from a file may not fetch. */
public final class SearchIndex {
  private static final String LEFT_OUT =
      "details, dialog, button, svg, h1, .command, .edit, .beside, .classes, .files, .sides, .drill, .watch, a.file";

  /**
   * A row of the index, as search.js describes it.
   *
   * @param keys the names of a term and its signs, or of a class or method, or the messages that an
   *     entry explains
   */
  private record SearchResult(
      String href,
      String page,
      String heading,
      StringBuilder text,
      String kind,
      List<String> keys,
      String help) {}

  private final List<SearchResult> places = new ArrayList<>();

  public void add(SitePage page, Element article) {
    if (page.kind() == PageKind.MAINTAINERS) {
      return;
    }
    Element copy = article.clone();
    copy.select(LEFT_OUT).remove();
    places.add(
        new SearchResult(
            page.href(), "", page.fullTitle(), new StringBuilder(), "text", List.of(), ""));
    if (page.kind() == PageKind.SOURCE) {
      copy.select("h3, .members a").forEach(name -> addCode(page, name));
      return;
    }
    copy.forEachNode(
        node -> {
          if (node instanceof Element element && element.is("h2[id], h3[id], dt[id], li[id]")) {
            places.add(placeAt(page, element));
          } else if (node instanceof Element element && element.isBlock()) {
            last().text().append(' ');
          } else if (node instanceof TextNode text && text.parent().closest("dt[id]") == null) {
            last().text().append(text.getWholeText());
          }
        });
  }

  public String script() {
    return places.stream()
        .map(SearchIndex::row)
        .collect(Collectors.joining(",\n", "window.arcadeSections = [\n", "\n];\n"));
  }

  private SearchResult last() {
    return places.get(places.size() - 1);
  }

  private SearchResult placeAt(SitePage page, Element start) {
    String kind = "text";
    List<String> keys = new ArrayList<>();
    if (start.is(".glossary > dt")) {
      kind = "word";
      keys.add(start.text());
      start.nextElementSibling().select("code").eachText().stream()
          .filter(code -> code.matches("\\p{Punct}+"))
          .forEach(keys::add);
    } else if (start.is("dt") && page.name().equals(TroubleshootingEntries.PAGE)) {
      kind = start.hasAttr("data-help") ? "mistake" : "cure";
      for (Element term = start; term.is("dt"); term = term.nextElementSibling()) {
        keys.addAll(term.select("code").eachText());
      }
    }
    return new SearchResult(
        page.href() + "#" + start.id(),
        page.fullTitle(),
        start.is("li") ? last().heading() : start.text(),
        new StringBuilder(),
        kind,
        keys,
        start.attr("data-help"));
  }

  /** A file's heading, or a link to one of its members. */
  private void addCode(SitePage page, Element name) {
    String id = name.is("a") ? name.attr("href").substring(1) : name.id();
    String heading = id.replaceFirst("^([a-z]\\w*\\.)+", "").replaceFirst("-\\d+$", "");
    places.add(
        new SearchResult(
            page.href() + "#" + id,
            page.fullTitle(),
            heading,
            new StringBuilder(name.attr("title")),
            name.is("a") ? "member" : "class",
            List.of(heading, heading.substring(heading.lastIndexOf('.') + 1)),
            ""));
  }

  private static String row(SearchResult place) {
    String text = place.text().toString().replaceAll("\\s+", " ").strip();
    if (place.kind().equals("text") && text.startsWith(place.heading())) {
      text = text.substring(place.heading().length()).strip();
    }
    return Stream.concat(
            Stream.of(
                place.href(), place.page(), place.heading(), text, place.kind(), place.help()),
            place.keys().stream().distinct())
        .map(it -> '"' + it.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
        .collect(Collectors.joining(",", "[", "]"));
  }
}
