package arcade.book.site;

import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Reports AsciiDoc that a reader would see, because Asciidoctor did not take it for markup. */
final class LeftoverMarkup {
  /** A macro, a reference, a role, an attribute, a table's edge, or the marks round a phrase. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "\\b[a-z]+::?[^\\s\\[]*\\[|<<\\w|\\[[.#][a-z]|\\{[a-z-]+}|\\|===|`|##|\\*\\*|(?<!\\S)[*_]\\w");

  private LeftoverMarkup() {}

  static void report(Site site, String name, Document page) {
    for (Element article : page.select("article")) {
      Element prose = article.clone();
      prose.select("pre, code, kbd, svg").remove();
      String text = prose.text();
      MARKUP
          .matcher(text)
          .results()
          .map(it -> text.substring(it.start(), Math.min(text.length(), it.end() + 30)))
          .forEach(it -> site.fault(name, "Markup shows in the page: " + it));
    }
  }
}
