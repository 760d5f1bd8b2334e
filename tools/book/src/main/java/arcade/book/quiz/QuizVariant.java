package arcade.book.quiz;

import static arcade.book.code.DrillCode.MOVE;
import static arcade.book.code.DrillCode.SHOULD_BE;

import arcade.book.code.DrillCode;
import arcade.book.run.SnippetRunner;
import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.workbench.Markdown;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One variant of a question. The marks in its code say what kind it is, and its answer comes from
 * running that code.
 *
 * @param words Markdown, as the reason is
 * @param shuffle picks the order in which lines to sort are shown
 */
record QuizVariant(String words, String typed, String reason, int shuffle) {
  private static final String PRINTS = " // prints";
  private static final Pattern MODEL_ANSWER = Pattern.compile("(?m)(?:^\\+.*\\n)+");
  private static final int TASK_POINTS = 3;
  private static final int SPARE_LINES = 2;

  /**
   * @param answer what the student writes, by which variants are told apart
   */
  record Printed(Markup sheet, Markup key, String answer) {}

  boolean isTask() {
    return MODEL_ANSWER.matcher(typed).find();
  }

  int points() {
    return isTask() ? TASK_POINTS : 1;
  }

  /** Each version of its code that must be run. The first is the right one. */
  List<String> pieces() {
    DrillCode code = code();
    if (typed.contains(MOVE)) {
      return code.orders().stream().map(code::inOrder).toList();
    } else if (typed.contains(SHOULD_BE)) {
      return List.of(code.mendedAt(code.linesWith(SHOULD_BE).get(0)), code.plain());
    }
    return List.of(code.plain());
  }

  Printed print(Map<String, String> outputs) {
    String right = outputs.get(pieces().get(0));
    require(
        !right.isEmpty()
            && !right.startsWith(SnippetRunner.ERROR)
            && !right.contains(SnippetRunner.CRASH),
        "It must print something, but gives: " + right);
    if (isTask()) {
      return task(right.lines().toList());
    } else if (typed.contains(MOVE)) {
      return order(right, outputs);
    } else if (typed.contains(SHOULD_BE)) {
      return fault(right, outputs.get(code().plain()));
    }
    Markup sheet = beside(listing(typed), new Markup("<div class='blank'></div>"));
    return printed("What does this print?", sheet, listing(right), right);
  }

  private Printed fault(String right, String wrong) {
    require(code().linesWith(SHOULD_BE).size() == 1, "Only one line may be faulty.");
    require(!wrong.equals(right), "The faulty line makes no difference.");
    int line = code().linesWith(SHOULD_BE).get(0);
    String mended = pieces().get(0).lines().toList().get(line).strip();
    List<String> numbers =
        IntStream.rangeClosed(1, (int) typed.lines().count()).mapToObj(String::valueOf).toList();
    Markup sheet =
        Markup.of(
            "%s<p class='reply'>Line <span class='short'></span> should be <span></span></p>",
            beside(
                labelled(numbers, code().plain()),
                Markup.of("%s%s", output("It should print", right), output("It gives", wrong))));
    Markup key = Markup.of("<p>Line <b>%s</b> should be</p>%s", line + 1, listing(mended));
    return printed("Change one line to mend the code.", sheet, key, mended);
  }

  private Printed order(String right, Map<String, String> outputs) {
    List<String> orders = code().orders();
    require(
        pieces().stream().filter(it -> outputs.get(it).equals(right)).count() == 1
            && orders.size() > Variation.COUNT,
        "Three or four lines must move, and only one order may print what it should.");
    String shown = orders.get(1 + shuffle % (orders.size() - 1));
    List<Integer> movable = code().linesWith(MOVE);
    List<String> labels =
        IntStream.range(0, (int) typed.lines().count())
            .mapToObj(it -> movable.contains(it) ? letter(movable.indexOf(it)) : "")
            .toList();
    String answer =
        String.join(" ", orders.get(0).chars().mapToObj(it -> letter(shown.indexOf(it))).toList());
    Markup sheet =
        Markup.of(
            "%s<p class='reply'>Their letters, in order: <span></span></p>",
            beside(labelled(labels, code().inOrder(shown)), output("It should print", right)));
    return printed("Put the lettered lines in order.", sheet, listing(answer), answer);
  }

  /** The sheet has the trials as far as the first result, as its example. The key has them all. */
  private Printed task(List<String> results) {
    int trialsStart = typed.lastIndexOf("\n\n") + 2;
    List<String> trials = new ArrayList<>(typed.substring(trialsStart).lines().toList());
    List<Integer> printing = new DrillCode(typed.substring(trialsStart)).linesWith(PRINTS);
    require(
        printing.size() == results.size() && results.stream().distinct().count() > 1,
        "End each line that prints with" + PRINTS + ". Their results may not all be the same.");
    Iterator<String> result = results.iterator();
    printing.forEach(line -> trials.set(line, trials.get(line) + " " + result.next()));
    String[] given = MODEL_ANSWER.split(typed.substring(0, trialsStart), -1);
    Matcher marked = MODEL_ANSWER.matcher(typed);
    require(given.length == 2 && marked.find(), "The lines with + must be together.");
    String model = marked.group().replaceAll("(?m)^\\+", "").stripTrailing().stripIndent();
    Markup sheet =
        Markup.of(
            "%s<div class='room'>%s</div>%s<p class='example'>For example:</p>%s",
            listing(given[0]),
            new Markup("<div></div>".repeat((int) model.lines().count() + SPARE_LINES)),
            listing(given[1]),
            listing(String.join("\n", trials.subList(0, printing.get(0) + 1))));
    Markup key = beside(listing(model), listing(String.join("\n", trials)));
    return printed("", sheet, key, model);
  }

  private Printed printed(String instruction, Markup sheet, Markup key, String answer) {
    return new Printed(
        Markup.of("%s%s", prose(words.strip() + " " + instruction), sheet),
        Markup.of("%s<div class='reason'>%s</div>", key, prose(reason)),
        answer);
  }

  private DrillCode code() {
    return new DrillCode(typed.replaceAll("(?m)^\\+", ""));
  }

  /** These letters cannot be taken for the names of the sheets, A and B. */
  private static String letter(int place) {
    return String.valueOf((char) ('P' + place));
  }

  private static Markup prose(String markdown) {
    return new Markup(Markdown.html(markdown, block -> listing(block.getLiteral()).html()));
  }

  private static Markup beside(Markup left, Markup right) {
    return Markup.of("<div class='pair'>%s<div>%s</div></div>", left, right);
  }

  private static Markup output(String label, String text) {
    return Markup.of("<p>%s</p><pre class='gives'>%s</pre>", label, text);
  }

  private static Markup listing(String text) {
    return Markup.of("<pre>%s</pre>", text.replaceAll("^\n+|\n+$", "")).when(!text.isBlank());
  }

  private static Markup labelled(List<String> labels, String code) {
    Iterator<String> label = labels.iterator();
    return Markup.of(
        "<pre>%s</pre>",
        Markup.each(
            code.lines().toList(),
            "\n",
            line -> Markup.of("<span data-label='%s'></span>%s", label.next(), line)));
  }

  static void require(boolean isSo, String cure) {
    if (!isSo) {
      throw new BookException(cure);
    }
  }
}
