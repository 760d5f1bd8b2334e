package arcade.book.macro;

import static arcade.book.code.DrillCode.MOVE;
import static arcade.book.code.DrillCode.OR;
import static arcade.book.code.DrillCode.SHOULD_BE;

import arcade.book.code.DrillCode;
import arcade.book.code.Highlighter;
import arcade.book.code.Highlighter.CodeLine;
import arcade.book.run.SnippetRecorder;
import arcade.book.run.SnippetRunner;
import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.book.site.Site;
import arcade.track.files.Fingerprint;
import com.google.gson.Gson;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;

/** A short question about some code, which drills.js asks. Its answers come from running it. */
final class Drill {
  private static final int MOST_MOVED = 4;

  private final Element box;
  private final Element block;
  private final DrillCode source;
  private final String code;
  private final List<Integer> marked;

  /** The lines besides the faulty one at which the fault can be mended. */
  private final List<Integer> otherMends;

  /** What drill-judge.js judges an answer by, in a chapter and in the class's progress. */
  private record Key(
      String kind,
      String code,
      List<Integer> marked,
      List<String> right,
      Map<String, String> gives,
      String start) {}

  private Drill(Element box) {
    this.box = box;
    block = box.selectFirst(".listingblock");
    if (block == null || !box.is(".predict, .order, .fault")) {
      throw new BookException(
          "A drill is .drill.predict, .drill.order or .drill.fault, and has code.");
    }
    String typed = block.expectFirst("pre").wholeText();
    source = new DrillCode(typed);
    code = source.plain();
    // A reader's answer is stored by the code, as it says nothing about a drill that has changed.
    String name = new Fingerprint().add(typed).finish().substring(0, 10);
    box.attr("data-item", "drill/" + name).id(box.id().isEmpty() ? "drill-" + name : box.id());
    String mark = box.hasClass("order") ? MOVE : SHOULD_BE;
    marked = source.linesWith(mark);
    otherMends = source.linesWith(OR);
    require(
        !box.hasClass("fault") || marked.size() == 1, "End one line with" + SHOULD_BE + "CODE.");
    require(marked.size() <= MOST_MOVED, "At most " + MOST_MOVED + " lines may move.");
  }

  /** Finishes all the drills of a page, which are compiled together. */
  static void finish(Site site, Element body) throws IOException {
    List<Drill> drills = body.select(".drill").stream().map(Drill::new).toList();
    if (!drills.isEmpty()) {
      Map<String, String> outputs =
          SnippetRunner.run(site, drills.stream().flatMap(it -> it.versions().stream()).toList());
      drills.forEach(drill -> drill.show(outputs));
      Map<String, String> reports =
          SnippetRecorder.record(site, drills.stream().map(Drill::rightVersion).toList());
      for (Drill drill : drills) {
        String code = drill.rightVersion();
        drill
            .box
            .expectFirst("details")
            .append(WatchScript.write(site, code, reports.get(code)).html());
      }
    }
  }

  /** Each version of its code that must be run. The first is the right one. */
  private List<String> versions() {
    if (box.hasClass("order")) {
      return source.orders().stream().map(source::inOrder).toList();
    }
    Stream<Integer> mends = Stream.concat(marked.stream(), otherMends.stream());
    return Stream.concat(mends.map(source::mendedAt), Stream.of(code)).toList();
  }

  private String rightVersion() {
    return versions().get(0);
  }

  private void show(Map<String, String> outputs) {
    String right = outputs.get(rightVersion());
    require(
        !right.isEmpty()
            && !right.startsWith(SnippetRunner.ERROR)
            && !right.contains(SnippetRunner.CRASH),
        "It must print something, but gives: " + right);
    if (box.hasClass("predict")) {
      setKey("predict", List.of(right), Map.of(), "");
      Markup field =
          new Markup(
              "<label>What does it print? <input autocomplete='off' autocapitalize='off' spellcheck='false'></label>");
      fill(
          "predict the output",
          Markup.of("%s%s", listing(code), field),
          output("It prints", right));
    } else if (box.hasClass("fault")) {
      require(!outputs.get(code).equals(right), "The faulty line makes no difference.");
      require(
          otherMends.stream().allMatch(it -> outputs.get(source.mendedAt(it)).equals(right)),
          "A mend after" + OR + "prints something else.");
      Stream<Integer> mends = Stream.concat(marked.stream(), otherMends.stream());
      setKey("fault", mends.map(it -> String.valueOf(it + 1)).toList(), Map.of(), "");
      String mended = rightVersion().lines().toList().get(marked.get(0)).strip();
      fill(
          "find the faulty line",
          Markup.of(
              "<div class='both'>%s%s</div>%s",
              output("It should print", right),
              output("But it gives", outputs.get(code)),
              listing(code)),
          ListingMacros.typed(
              "plain",
              new Markup(
                  otherMends.isEmpty()
                      ? "The line should be"
                      : "More than one line can mend it. One way is"),
              Highlighter.java(mended)));
    } else {
      showOrder(outputs, right);
    }
  }

  /** It starts in a wrong order. Any order that prints the same is right. */
  private void showOrder(Map<String, String> outputs, String right) {
    List<String> wrong =
        source.orders().stream()
            .filter(it -> !outputs.get(source.inOrder(it)).equals(right))
            .toList();
    require(
        !wrong.isEmpty(), "Every order prints the same. End the lines to sort with" + MOVE + ".");
    String start = wrong.get(wrong.size() / 2);
    Map<String, String> gives = new TreeMap<>();
    wrong.forEach(order -> gives.put(order, outputs.get(source.inOrder(order))));
    setKey(
        "order", source.orders().stream().filter(it -> !wrong.contains(it)).toList(), gives, start);
    List<String> lines = code.lines().toList();
    String sorted =
        marked.stream().map(it -> lines.get(it).strip()).collect(Collectors.joining("\n"));
    fill(
        "put the lines in order",
        Markup.of("%s%s", output("It should print", right), listing(source.inOrder(start))),
        ListingMacros.typed("plain", new Markup("An order that works"), Highlighter.java(sorted)));
  }

  private void setKey(String kind, List<String> right, Map<String, String> gives, String start) {
    box.attr("data-key", new Gson().toJson(new Key(kind, code, marked, right, gives, start)));
  }

  /** What follows the code in the box is the explanation, and is folded away with the answer. */
  private void fill(String kind, Markup question, Markup answer) {
    Markup why = new Markup(block.nextElementSiblings().remove().outerHtml());
    require(!why.isEmpty(), "Explain the answer, under the code.");
    box.prependElement("div").addClass("title").text("Drill: " + kind);
    Markup fold = Markup.of("<summary class='title'>Show the answer</summary>%s%s", answer, why);
    block.after(new Element("details").appendChild(new DataNode(fold.html())));
    block.replaceWith(new DataNode(Markup.of("<form>%s</form>", question).html()));
  }

  private Markup listing(String text) {
    List<CodeLine> lines = Highlighter.java(text);
    return Markup.of(
        "<figure class='listing asked'><pre><code>%s</code></pre></figure>",
        Markup.each(
            IntStream.range(0, lines.size()).boxed().toList(),
            it ->
                lines
                    .get(it)
                    .html(
                        new Markup(" data-marked")
                            .when(marked.contains(it) || otherMends.contains(it)),
                        Set.of())));
  }

  private static Markup output(String label, String text) {
    return ListingMacros.typed(
        "output", Markup.of("%s", label), Highlighter.plain(text.isEmpty() ? "(nothing)" : text));
  }

  private void require(boolean condition, String cure) {
    if (!condition) {
      throw new BookException(
          "The drill that begins \"" + code.lines().findFirst().orElse("") + "\": " + cure);
    }
  }
}
