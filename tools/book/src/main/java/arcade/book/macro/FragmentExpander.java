package arcade.book.macro;

import arcade.book.code.Highlighter;
import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.replay.RecordingException;
import arcade.track.TrackException;
import arcade.track.compile.CompileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;

/** Finishes what Asciidoctor made of one file: its macros, its typed code and its boxes. */
public final class FragmentExpander {
  private static final Map<String, String> TYPED_JAVA =
      Map.of("wrong", "Wrong on purpose", "imagine", "Not in the game", "try", "Try it yourself");
  private static final Pattern LIKE_JAVA = Pattern.compile("(?m)(;|\\) \\{|^\\s*})\\s*(//.*)?$");
  private static final Pattern LIKE_A_MACRO = Pattern.compile("(?m)^\\w+::\\S.*]$");

  private final MacroContext context;
  private final String name;

  FragmentExpander(MacroContext context, String name) {
    this.context = context;
    this.name = name;
  }

  /** The finished HTML of the AsciiDoc file of this name. */
  public static Markup read(MacroContext context, String name) throws IOException {
    return new FragmentExpander(context, name).finish(context.site().fragment(name));
  }

  Markup finish(Element body) {
    for (Element paragraph : body.select("p:not(:has(> code:only-child))")) {
      LIKE_A_MACRO
          .matcher(paragraph.wholeText())
          .results()
          .forEach(it -> fault(it.group() + " is not a macro, or has no blank line above it."));
    }
    body.select("p").forEach(CurlyQuotes::curl);
    if (name.equals(TroubleshootingEntries.PAGE)) {
      TroubleshootingEntries.addIds(body);
    }
    body.select("span[macro]").forEach(this::expandInline);
    EditMacro.attachCode(body);
    try {
      Drill.finish(context.site(), body);
      WatchBox.finish(context.site(), body);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    body.select(".listingblock, .literalblock").forEach(this::typed);
    body.select(".openblock.macro").forEach(this::expandBlock);
    BoxLabels.label(body);
    return new Markup(body.html());
  }

  private void expandInline(Element mark) {
    replace(mark, expand(Macros.INLINE, mark, new Markup(mark.html())));
  }

  private void expandBlock(Element block) {
    replace(block, expand(Macros.BLOCK, block.selectFirst("div[macro]"), titleOf(block)));
  }

  private Markup expand(Map<String, Macro> macros, Element mark, Markup text) {
    Map<String, String> options = new HashMap<>();
    for (Attribute attribute : mark.attributes()) {
      if (attribute.getKey().startsWith("option-")) {
        options.put(attribute.getKey().substring("option-".length()), attribute.getValue());
      }
    }
    MacroCall call = new MacroCall(mark.attr("macro"), mark.attr("target"), options, text);
    try {
      return macros.get(call.name()).expand(context, call);
    } catch (BookException
        | TrackException
        | CompileException
        | arcade.runner.fault.Fault
        | RecordingException e) {
      String colons = macros == Macros.BLOCK ? "::" : ":";
      fault(call.name() + colons + call.target() + "[] " + e.getMessage());
      return Markup.NONE;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void typed(Element block) {
    String text = block.selectFirst("pre").wholeText();
    String language = block.select("code").attr("data-lang");
    String role = block.classNames().stream().filter(TYPED_JAVA::containsKey).findAny().orElse("");
    Markup title = Markup.of("<span class='about'>%s</span>", titleOf(block));
    title = title.when(!titleOf(block).isEmpty());
    if (!role.isEmpty()) {
      Markup edited =
          Markup.of("<span data-file='%s'></span>", block.attr("data-file"))
              .when(block.hasAttr("data-file"));
      Markup label = Markup.of("<strong>%s</strong>%s%s", TYPED_JAVA.get(role), edited, title);
      replace(block, ListingMacros.typed(role, label, Highlighter.java(text)));
      return;
    }
    if (block.hasClass("members") || block.hasClass("statements")) {
      replace(block, ListingMacros.typed("compiled", title, Highlighter.java(text)));
      return;
    }
    boolean output = block.hasClass("output");
    if (language.equalsIgnoreCase("java")
        || !output && language.matches("|text") && LIKE_JAVA.matcher(text).find()) {
      fault(
          "Java is typed into the page: \""
              + text.strip().lines().findFirst().orElse("")
              + "\". Take it from a lesson with listing::, or mark it role=wrong, role=imagine or"
              + " role=try.");
    }
    replace(
        block, ListingMacros.typed(output ? "output" : "plain", title, Highlighter.plain(text)));
  }

  private static Markup titleOf(Element block) {
    return new Markup(block.select("> .title").html());
  }

  private static void replace(Element old, Markup html) {
    Markup anchor = Markup.of("<span id='%s'></span>", old.id()).when(!old.id().isEmpty());
    old.replaceWith(new DataNode(anchor.html() + html.html()));
  }

  private void fault(String message) {
    context.site().fault("docs/src/asciidoc/" + name + ".adoc", message);
  }
}
