package arcade.book;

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
final class Prose {
  private static final Map<String, String> TYPED_JAVA =
      Map.of("wrong", "Wrong on purpose", "imagine", "Not in the game", "try", "Try it yourself");
  private static final Pattern LIKE_JAVA = Pattern.compile("(?m)(;|\\) \\{|^\\s*})\\s*(//.*)?$");
  private static final Pattern LIKE_A_MACRO = Pattern.compile("(?m)^\\w+::\\S.*]$");

  private final Book book;
  private final String name;

  Prose(Book book, String name) {
    this.book = book;
    this.name = name;
  }

  Html read() throws IOException {
    return finish(book.site().fragment(name));
  }

  Html finish(Element body) {
    for (Element paragraph : body.select("p:not(:has(> code:only-child))")) {
      LIKE_A_MACRO
          .matcher(paragraph.wholeText())
          .results()
          .forEach(it -> fault(it.group() + " is not a macro, or has no blank line above it."));
    }
    body.select("p").forEach(Quotes::curl);
    if (name.equals(Cures.PAGE)) {
      Cures.name(body);
    }
    body.select("span[macro]").forEach(this::expandInline);
    Edits.handCode(body);
    try {
      Drills.finish(book.site(), body);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    body.select(".listingblock, .literalblock").forEach(this::typed);
    body.select(".openblock.macro").forEach(this::expandBlock);
    Boxes.label(body);
    return new Html(body.html());
  }

  private void expandInline(Element mark) {
    replace(mark, expand(Macros.INLINE, mark, new Html(mark.html())));
  }

  private void expandBlock(Element block) {
    replace(block, expand(Macros.BLOCK, block.selectFirst("div[macro]"), titleOf(block)));
  }

  private Html expand(Map<String, Macro> macros, Element mark, Html text) {
    Map<String, String> options = new HashMap<>();
    for (Attribute attribute : mark.attributes()) {
      if (attribute.getKey().startsWith("option-")) {
        options.put(attribute.getKey().substring("option-".length()), attribute.getValue());
      }
    }
    Call call = new Call(mark.attr("macro"), mark.attr("target"), options, text);
    try {
      return macros.get(call.name()).expand(book, call);
    } catch (Fault
        | TrackException
        | CompileException
        | arcade.runner.fault.Fault
        | RecordingException e) {
      String colons = macros == Macros.BLOCK ? "::" : ":";
      fault(call.name() + colons + call.target() + "[] " + e.getMessage());
      return Html.NONE;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void typed(Element block) {
    String text = block.selectFirst("pre").wholeText();
    String language = block.select("code").attr("data-lang");
    String role = block.classNames().stream().filter(TYPED_JAVA::containsKey).findAny().orElse("");
    Html title = Html.of("<span class='about'>%s</span>", titleOf(block));
    title = title.when(!titleOf(block).isEmpty());
    if (!role.isEmpty()) {
      Html edited =
          Html.of("<span data-file='%s'></span>", block.attr("data-file"))
              .when(block.hasAttr("data-file"));
      Html label = Html.of("<strong>%s</strong>%s%s", TYPED_JAVA.get(role), edited, title);
      replace(block, Listings.typed(role, label, Highlighter.java(text)));
      return;
    }
    if (block.hasClass("members") || block.hasClass("statements")) {
      replace(block, Listings.typed("compiled", title, Highlighter.java(text)));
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
    replace(block, Listings.typed(output ? "output" : "plain", title, Highlighter.plain(text)));
  }

  private static Html titleOf(Element block) {
    return new Html(block.select("> .title").html());
  }

  private static void replace(Element old, Html html) {
    Html anchor = Html.of("<span id='%s'></span>", old.id()).when(!old.id().isEmpty());
    old.replaceWith(new DataNode(anchor.markup() + html.markup()));
  }

  private void fault(String message) {
    book.site().fault("docs/src/asciidoc/" + name + ".adoc", message);
  }
}
