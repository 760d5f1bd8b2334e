package arcade.book.page;

import arcade.book.macro.Glossary;
import arcade.book.page.SitePage.PageKind;
import arcade.book.site.Markup;
import arcade.book.site.PageNames;
import arcade.book.site.PixelText;
import arcade.book.site.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Puts a page into docs/src/theme/page.html, with its sidebar and its neighbours. */
public final class PageTemplate {
  private static final List<String> COLOURS =
      List.of("", "red", "orange", "yellow", "green", "blue", "violet", "pink", "muted");

  private static final Markup MARKING_LINK =
      Markup.of(
          "<li class='prose'><a href='%s'><span>Mark a class</span></a></li>",
          PageNames.MARKING_HREF);

  private final String template;
  private final List<SitePage> pages;
  private final List<SitePage> inOrder;

  public PageTemplate(Site site, List<SitePage> pages) throws IOException {
    this.template = Files.readString(site.docs("src/theme/page.html"));
    this.pages = pages;
    this.inOrder = pages.stream().filter(SitePage::isInOrder).toList();
  }

  public Document of(SitePage page) throws IOException {
    Document document = Jsoup.parse(template);
    document.outputSettings().prettyPrint(false);
    boolean front = page.kind() == PageKind.FRONT;
    document.title(front ? page.title() : page.fullTitle() + " · Java Arcade");
    document.body().addClass(page.kind().name().toLowerCase(Locale.ROOT) + "-page");
    document.expectFirst(".brand").append(PixelText.of("Java Arcade").html());
    Element article = document.expectFirst("article");
    article.html(Markup.of("%s%s", heading(page).when(!front), page.body().make()).html());
    Glossary.nameFirstUses(article);
    if (!article.select(".drawing").isEmpty()) {
      article.before(arrowHeads().html());
    }
    document.expectFirst(".contents").html(sidebar(page, article).html());
    document.expectFirst(".turn").html(neighbours(page).html());
    return document;
  }

  private static Markup heading(SitePage page) {
    Markup number = Markup.of("<p class='number'>%s</p>", PixelText.of(page.number()));
    return Markup.of("%s<h1>%s</h1>", number.when(page.isNumbered()), page.title());
  }

  private Markup sidebar(SitePage current, Element article) {
    return Markup.each(
        current.kind() == PageKind.MAINTAINERS
            ? pagesLike(current)
            : inOrder.subList(1, inOrder.size()),
        page -> {
          boolean here = page.name().equals(current.under());
          return Markup.of(
              "<li class='%s'><a href='%s'%s>%s<span>%s</span></a>%s</li>%s",
              page.kind().name().toLowerCase(Locale.ROOT) + (here ? " here" : ""),
              page.href(),
              new Markup(" aria-current='page'").when(page == current),
              PixelText.of(page.number()).when(!page.number().isEmpty()),
              page.title(),
              here ? sublist(page, current, article) : Markup.NONE,
              MARKING_LINK.when(page.name().equals("teachers")));
        });
  }

  /** The current page's headings, and the pages that belong to its chapter. */
  private Markup sublist(SitePage chapter, SitePage current, Element article) {
    Markup headings =
        Markup.each(
            article.select(current.kind() == PageKind.SOURCE ? "h2[id]" : "h2[id], h3[id]"),
            it ->
                Markup.of(
                    "<li class='%s'><a href='#%s'>%s</a></li>", it.tagName(), it.id(), it.text()));
    Markup others =
        Markup.each(
            pages.stream()
                .filter(it -> it != chapter && it.under().equals(chapter.name()))
                .toList(),
            page ->
                Markup.of(
                    "<li class='more'><a href='%s'%s>%s</a></li>%s",
                    page.href(),
                    new Markup(" aria-current='page'").when(page == current),
                    shortTitle(page),
                    headings.when(page == current)));
    Markup items = Markup.of("%s%s", headings.when(chapter == current), others);
    return Markup.of("<ul>%s</ul>", items).when(!items.isEmpty());
  }

  private static String shortTitle(SitePage page) {
    if (page.number().isEmpty()) {
      return page.title();
    }
    return page.kind() == PageKind.SOURCE ? "The whole source" : "What changed";
  }

  private Markup neighbours(SitePage page) {
    List<SitePage> row = page.isInOrder() ? inOrder : pagesLike(page);
    int place = row.indexOf(page);
    return Markup.of(
        "%s%s",
        neighbourLink(row, place - 1, "prev", "Previous"),
        neighbourLink(row, place + 1, "next", "Next"));
  }

  private List<SitePage> pagesLike(SitePage page) {
    return pages.stream().filter(it -> it.kind() == page.kind()).toList();
  }

  private static Markup neighbourLink(
      List<SitePage> row, int place, String relation, String label) {
    if (place < 0 || place >= row.size()) {
      return Markup.NONE;
    }
    SitePage page = row.get(place);
    return Markup.of(
        "<a rel='%s' href='%s'><small>%s</small> %s</a>",
        relation, page.href(), label, page.fullTitle());
  }

  /** An SVG marker cannot take its line's colour in every browser, so each colour has its own. */
  private static Markup arrowHeads() {
    String marker =
        "<marker id='%s' class='%s' viewBox='0 0 12 12' refX='%s' refY='6' markerWidth='%s'"
            + " markerHeight='%s' markerUnits='userSpaceOnUse' orient='auto-start-reverse'>"
            + "<path class='%s' d='M1 1.5 11 6 1 10.5z'/></marker>";
    return Markup.of(
        "<svg class='arrow-heads' aria-hidden='true'>%s%s%s</svg>",
        Markup.each(COLOURS, it -> Markup.of(marker, "head-" + it, it, 8.5, 13, 13, "solid")),
        Markup.each(
            COLOURS,
            it -> Markup.of(marker, "night-head-" + it, "night " + it, 8.5, 13, 13, "solid")),
        Markup.of(marker, "hollow-head", "", 11, 18, 18, "hollow"));
  }
}
