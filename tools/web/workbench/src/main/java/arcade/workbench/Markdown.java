package arcade.workbench;

import java.util.function.Function;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Turns a task or a hint into HTML, for the book and the workbench. Any HTML in it stays text. */
public final class Markdown {
  private static final Parser PARSER = Parser.builder().build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder().escapeHtml(true).sanitizeUrls(true).build();

  private Markdown() {}

  static String html(String markdown) {
    return html(markdown, RENDERER::render);
  }

  /** The same, with HTML of the caller's own for each block of code. */
  public static String html(String markdown, Function<FencedCodeBlock, String> listing) {
    StringBuilder html = new StringBuilder();
    for (Node it = PARSER.parse(markdown).getFirstChild(); it != null; it = it.getNext()) {
      html.append(it instanceof FencedCodeBlock code ? listing.apply(code) : RENDERER.render(it));
    }
    return html.toString();
  }
}
