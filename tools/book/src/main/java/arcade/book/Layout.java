package arcade.book;

import arcade.book.Page.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Puts a page into docs/src/theme/page.html, with its sidebar and its neighbours. */
final class Layout {
  private static final List<String> COLOURS =
      List.of("", "red", "orange", "yellow", "green", "blue", "violet", "pink", "muted");

  private final String template;
  private final List<Page> pages;
  private final List<Page> inOrder;

  Layout(Site site, List<Page> pages) throws IOException {
    this.template = Files.readString(site.docs("src/theme/page.html"));
    this.pages = pages;
    this.inOrder = pages.stream().filter(Page::isInOrder).toList();
  }

  Document of(Page page) throws IOException {
    Document document = Jsoup.parse(template);
    document.outputSettings().prettyPrint(false);
    boolean front = page.kind() == Kind.FRONT;
    document.title(front ? page.title() : page.fullTitle() + " · Java Arcade");
    document.body().addClass(page.kind().name().toLowerCase(Locale.ROOT) + "-page");
    document.expectFirst(".brand").append(PixelText.of("Java Arcade").markup());
    Element article = document.expectFirst("article");
    article.html(Html.of("%s%s", heading(page).when(!front), page.body().make()).markup());
    Glossary.nameFirstUses(article);
    if (!article.select(".drawing").isEmpty()) {
      article.before(arrowHeads().markup());
    }
    document.expectFirst(".contents").html(sidebar(page, article).markup());
    document.expectFirst(".turn").html(neighbours(page).markup());
    return document;
  }

  private static Html heading(Page page) {
    Html number = Html.of("<p class='number'>%s</p>", PixelText.of(page.number()));
    return Html.of("%s<h1>%s</h1>", number.when(page.isNumbered()), page.title());
  }

  private Html sidebar(Page current, Element article) {
    return Html.each(
        current.kind() == Kind.MAINTAINERS
            ? pagesLike(current)
            : inOrder.subList(1, inOrder.size()),
        page -> {
          boolean here = page.name().equals(current.under());
          return Html.of(
              "<li class='%s'><a href='%s'%s>%s<span>%s</span></a>%s</li>",
              page.kind().name().toLowerCase(Locale.ROOT) + (here ? " here" : ""),
              page.href(),
              new Html(" aria-current='page'").when(page == current),
              PixelText.of(page.number()).when(!page.number().isEmpty()),
              page.title(),
              here ? within(page, current, article) : Html.NONE);
        });
  }

  /** The current page's headings, and the pages that belong to its chapter. */
  private Html within(Page chapter, Page current, Element article) {
    Html headings =
        Html.each(
            article.select(current.kind() == Kind.SOURCE ? "h2[id]" : "h2[id], h3[id]"),
            it ->
                Html.of(
                    "<li class='%s'><a href='#%s'>%s</a></li>", it.tagName(), it.id(), it.text()));
    Html others =
        Html.each(
            pages.stream()
                .filter(it -> it != chapter && it.under().equals(chapter.name()))
                .toList(),
            page ->
                Html.of(
                    "<li class='more'><a href='%s'%s>%s</a></li>%s",
                    page.href(),
                    new Html(" aria-current='page'").when(page == current),
                    shortTitle(page),
                    headings.when(page == current)));
    Html items = Html.of("%s%s", headings.when(chapter == current), others);
    return Html.of("<ul>%s</ul>", items).when(!items.isEmpty());
  }

  private static String shortTitle(Page page) {
    if (page.number().isEmpty()) {
      return page.title();
    }
    return page.kind() == Kind.SOURCE ? "The whole source" : "What changed";
  }

  private Html neighbours(Page page) {
    List<Page> row = page.isInOrder() ? inOrder : pagesLike(page);
    int place = row.indexOf(page);
    return Html.of(
        "%s%s", turn(row, place - 1, "prev", "Previous"), turn(row, place + 1, "next", "Next"));
  }

  private List<Page> pagesLike(Page page) {
    return pages.stream().filter(it -> it.kind() == page.kind()).toList();
  }

  private static Html turn(List<Page> row, int place, String relation, String label) {
    if (place < 0 || place >= row.size()) {
      return Html.NONE;
    }
    Page page = row.get(place);
    return Html.of(
        "<a rel='%s' href='%s'><small>%s</small> %s</a>",
        relation, page.href(), label, page.fullTitle());
  }

  /** A marker cannot take its line's colour in every browser, so each colour has its own. */
  private static Html arrowHeads() {
    String marker =
        "<marker id='%s' class='%s' viewBox='0 0 12 12' refX='%s' refY='6' markerWidth='%s'"
            + " markerHeight='%s' markerUnits='userSpaceOnUse' orient='auto-start-reverse'>"
            + "<path class='%s' d='M1 1.5 11 6 1 10.5z'/></marker>";
    return Html.of(
        "<svg class='arrow-heads' aria-hidden='true'>%s%s%s</svg>",
        Html.each(COLOURS, it -> Html.of(marker, "head-" + it, it, 8.5, 13, 13, "solid")),
        Html.each(
            COLOURS,
            it -> Html.of(marker, "night-head-" + it, "night " + it, 8.5, 13, 13, "solid")),
        Html.of(marker, "hollow-head", "", 11, 18, 18, "hollow"));
  }
}
