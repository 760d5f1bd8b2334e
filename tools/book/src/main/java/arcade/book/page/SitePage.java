package arcade.book.page;

import arcade.book.site.Markup;
import java.io.IOException;

/**
 * A page of the site. Its body is made only when the page is written.
 *
 * @param name its file's name, without .html
 * @param number a chapter's number, or empty
 * @param under the name of the page that stands for it in the sidebar
 */
public record SitePage(
    String name, PageKind kind, String number, String title, String under, Body body) {
  enum PageKind {
    FRONT,
    PROSE,
    CHAPTER,
    SOURCE,
    COMPARISON,
    MAINTAINERS
  }

  @FunctionalInterface
  interface Body {
    Markup make() throws IOException;
  }

  /** Is it at the top level of the readers' sidebar? */
  boolean isInOrder() {
    return name.equals(under) && kind != PageKind.MAINTAINERS;
  }

  boolean isNumbered() {
    return kind == PageKind.CHAPTER && !number.isEmpty();
  }

  public String href() {
    return name + ".html";
  }

  String fullTitle() {
    return isNumbered() ? number + " " + title : title;
  }
}
