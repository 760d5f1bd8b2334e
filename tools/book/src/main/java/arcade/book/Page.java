package arcade.book;

import java.io.IOException;

/**
 * A page of the site. Its body is made only when the page is written.
 *
 * @param name its file's name, without .html
 * @param number a chapter's number, or empty
 * @param under the name of the page that stands for it in the sidebar
 */
record Page(String name, Kind kind, String number, String title, String under, Body body) {
  enum Kind {
    FRONT,
    PROSE,
    CHAPTER,
    SOURCE,
    COMPARISON,
    MAINTAINERS
  }

  @FunctionalInterface
  interface Body {
    Html make() throws IOException;
  }

  /** Is it one of the pages that are read in order? */
  boolean isInOrder() {
    return name.equals(under) && kind != Kind.MAINTAINERS;
  }

  boolean isNumbered() {
    return kind == Kind.CHAPTER && !number.isEmpty();
  }

  String href() {
    return name + ".html";
  }

  String fullTitle() {
    return isNumbered() ? number + " " + title : title;
  }
}
