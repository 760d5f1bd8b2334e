package arcade.book.macro;

import arcade.book.code.ClassFigures;
import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.book.site.PageNames;
import arcade.track.Program;
import arcade.track.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** The macros for figures. An SVG file is inlined, so that the page's styles apply to it. */
final class FigureMacros {
  private static final int WIDEST = 480;
  private static final List<String> STYLE_ATTRIBUTES =
      List.of("style", "fill", "stroke", "color", "font-size", "font-family");
  private static final Set<String> CLASSES =
      Set.of(
          ("code small big bold middle end halo box line arrow both extends solid tint dashed thin"
                  + " thick faint red orange yellow green blue violet pink muted night screen")
              .split(" "));

  private FigureMacros() {}

  static Markup figure(MacroContext context, MacroCall call) throws IOException {
    call.allow();
    String name = "src/figures/" + call.target() + ".svg";
    Path file = context.site().docs(name);
    if (!Files.exists(file)) {
      throw new BookException("There is no figure docs/" + name + ".");
    }
    Document drawing = Jsoup.parse(Sources.read(file), "", Parser.xmlParser());
    drawing.outputSettings().prettyPrint(false);
    Element title = drawing.selectFirst("svg > title");
    if (title == null || title.text().isBlank()) {
      throw new BookException("Begin the svg with a <title> that says what the figure shows.");
    }
    Element svg = title.parent();
    String[] box = svg.attr("viewBox").strip().split("[\\s,]+");
    if (box.length != 4 || !box[2].matches("\\d{1,3}") || Integer.parseInt(box[2]) > WIDEST) {
      throw new BookException(
          "Give the svg a viewBox at most " + WIDEST + " wide, to fit a phone.");
    }
    svg.getAllElements().forEach(FigureMacros::checkStyle);
    for (Element image : svg.select("image")) {
      context.site().asset(image.attr("href"));
    }
    svg.attr("role", "img").attr("aria-label", title.text()).attr("style", "--width:" + box[2]);
    title.remove();
    return Markup.of(
        "<figure class='drawing'>%s%s</figure>", new Markup(svg.outerHtml()), call.caption());
  }

  static Markup classes(MacroContext context, MacroCall call) throws IOException {
    call.allow("only");
    Program program = context.program(call.target());
    List<String> only = call.list("only");
    Markup diagram = only.isEmpty() ? ClassFigures.of(program) : ClassFigures.ofOnly(program, only);
    return Markup.of("<figure class='diagram'>%s%s</figure>", diagram, call.caption());
  }

  static Markup sprite(MacroContext context, MacroCall call) throws IOException {
    String name = call.target().replaceFirst("\\.png$", "");
    return Markup.of(
        "<img class='sprite' src='%s' alt='%s'>",
        context.site().asset("assets/" + name + ".png"),
        Jsoup.parse(call.textOr(Markup.of("%s", PageNames.withoutFolder(name))).html()).text());
  }

  private static void checkStyle(Element part) {
    boolean isStyled = STYLE_ATTRIBUTES.stream().anyMatch(it -> !part.attr(it).matches("|none"));
    if (isStyled || part.nameIs("style") || part.nameIs("script")) {
      throw new BookException(
          "Its <" + part.tagName() + "> has a look of its own. Use the figure classes instead.");
    }
    for (String name : part.classNames()) {
      if (!CLASSES.contains(name)) {
        throw new BookException("\"" + name + "\" is not one of the figure classes.");
      }
    }
  }
}
