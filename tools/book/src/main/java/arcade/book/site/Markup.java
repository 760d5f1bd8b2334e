package arcade.book.site;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** A piece of HTML. Any other value that is put into it is escaped, and so stays text. */
public record Markup(String html) {
  public static final Markup NONE = new Markup("");

  /** Fills each %s of a pattern: with markup as it is, and with any other value escaped. */
  public static Markup of(String pattern, Object... values) {
    Object[] escaped =
        Arrays.stream(values)
            .map(value -> value instanceof Markup html ? html.html : escape(value.toString()))
            .toArray();
    return new Markup(String.format(Locale.ROOT, pattern, escaped));
  }

  /** These pieces, one after another. */
  public static Markup join(Collection<Markup> pieces) {
    return each(pieces, piece -> piece);
  }

  /** The markup of each item, one after another. */
  public static <T> Markup each(Collection<T> items, Function<T, Markup> markup) {
    return each(items, "", markup);
  }

  /** The markup of each item, with some text between them. */
  public static <T> Markup each(Collection<T> items, String between, Function<T, Markup> markup) {
    return new Markup(
        items.stream().map(markup).map(Markup::html).collect(Collectors.joining(escape(between))));
  }

  /** Parses it into a body element, which keeps its spacing when it is written out again. */
  public Element parse() {
    Document document = Jsoup.parseBodyFragment(html);
    document.outputSettings().prettyPrint(false);
    return document.body();
  }

  /** This markup if the condition holds, and otherwise none. */
  public Markup when(boolean condition) {
    return condition ? this : NONE;
  }

  public boolean isEmpty() {
    return html.isEmpty();
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }
}
