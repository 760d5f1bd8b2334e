package arcade.book.macro;

import arcade.book.code.Highlighter;
import arcade.book.run.SnippetRecorder;
import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.book.site.Site;
import arcade.lines.LineReport;
import com.google.gson.Gson;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;

/**
 * Some code that a reader steps through, and is asked to predict. The page holds only where each
 * question stands and what it is about. predictions.js finds its answer in the recorded run.
 */
final class WatchBox {
  private static final String ASK = " // ask ";
  private static final Pattern QUESTION =
      Pattern.compile("([1-9]): ([\\w.]+)(?: on pass ([1-9]\\d?))?");

  /** The parts of a line report that the build reads. */
  private record Report(Steps steps, Output output) {
    long passes(int line) {
      return IntStream.range(0, steps.kind.length)
          .filter(it -> steps.kind[it] == LineReport.LINE && steps.line[it] == line)
          .count();
    }
  }

  private record Steps(int[] kind, int[] line) {}

  private record Output(List<String> text) {}

  private final Element box;
  private final Element block;
  private final String typed;
  private final String code;

  private WatchBox(Element box) {
    this.box = box;
    block = box.selectFirst(".listingblock:has(+ .olist)");
    if (block == null) {
      throw new BookException("A .watch box has code, and then a numbered list of questions.");
    }
    typed = block.expectFirst("pre").wholeText();
    code = typed.replaceAll(ASK + ".*", "");
  }

  /** Finishes all such boxes of a page, which are compiled together. */
  static void finish(Site site, Element body) throws IOException {
    List<WatchBox> boxes = body.select(".watch").stream().map(WatchBox::new).toList();
    Map<String, String> reports =
        SnippetRecorder.record(site, boxes.stream().map(it -> it.code).toList());
    for (WatchBox box : boxes) {
      box.fill(site, reports.get(box.code));
    }
  }

  /** What follows the questions is the explanation, and is folded away with the output. */
  private void fill(Site site, String json) throws IOException {
    Report report = new Gson().fromJson(json, Report.class);
    Element list = block.nextElementSibling().addClass("predictions");
    placeQuestions(list.select("li"), report);
    Markup why = new Markup(list.nextElementSiblings().remove().outerHtml());
    require(!why.isEmpty(), "Explain what happens, under the questions.");
    String printed = String.join("", report.output.text);
    list.after(
        Markup.of(
                "%s<details><summary class='title'>Show what happens</summary>%s%s</details>",
                WatchScript.write(site, code, json),
                ListingMacros.typed("output", new Markup("It prints"), Highlighter.plain(printed))
                    .when(!printed.isEmpty()),
                why)
            .html());
    box.prependElement("div").addClass("title").text("Predict, and then watch");
    block.replaceWith(
        new DataNode(ListingMacros.typed("counted", Markup.NONE, Highlighter.java(code)).html()));
  }

  private void placeQuestions(List<Element> questions, Report report) {
    List<String> lines = typed.lines().toList();
    for (int line = 1; line <= lines.size(); line++) {
      String[] parts = lines.get(line - 1).split(ASK, 2);
      for (String mark : parts.length > 1 ? parts[1].split("; ") : new String[0]) {
        Matcher found = QUESTION.matcher(mark);
        require(found.matches(), "Write" + ASK + "1: WHAT, or 1: WHAT on pass 2, and not " + mark);
        int number = Integer.parseInt(found.group(1));
        String pass = found.group(3) == null ? "1" : found.group(3);
        require(number <= questions.size(), "Its list has no question " + number + ".");
        require(
            Integer.parseInt(pass) <= report.passes(line),
            "Line " + line + " has no pass " + pass + ".");
        questions
            .get(number - 1)
            .attr("data-line", String.valueOf(line))
            .attr("data-pass", pass)
            .attr("data-about", found.group(2))
            .expectFirst("p")
            .prepend(Markup.of("<strong>Line %s.</strong> ", line).html());
      }
    }
    require(
        questions.stream().allMatch(it -> it.hasAttr("data-line")),
        "Each question needs a line that ends with" + ASK + "and its number.");
  }

  private void require(boolean condition, String cure) {
    if (!condition) {
      throw new BookException(
          "The code to watch that begins \"" + code.lines().findFirst().orElse("") + "\": " + cure);
    }
  }
}
