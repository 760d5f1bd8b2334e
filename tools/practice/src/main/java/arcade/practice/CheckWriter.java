package arcade.practice;

import arcade.help.CaseMisfit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes a task's cases as one JUnit class, which extends the kit's Cases. Each line of a case
 * stays a line by itself, so that a compile error can quote it.
 */
final class CheckWriter {
  private static final Pattern WITHIN = Pattern.compile("(.+) within ([\\d.]+)");
  private static final String USUAL_SLACK = "0.001";
  private static final String CLASS =
      """
      import arcade.check.*;
      import arcade.headless.*;
      import java.util.*;
      %s
      public class %s extends arcade.check.Cases {
      @org.junit.jupiter.api.Test
      public void answerIsRight() { judge(); }
      protected boolean runCase(int number) throws Exception {
      switch (number) {
      %s
      default: return false;
      } }
      protected String sentenceFor(int digest) {
      switch (digest) {
      %s
      default: return "";
      } }
      %s
      }
      """;

  private CheckWriter() {}

  /**
   * @param byDigest the sentences for usual mistakes, by the digest of their results
   * @param byCompileHelp those for mistakes with which the check does not compile, by the error's
   *     help
   */
  static String write(
      List<Case> cases, Map<Integer, String> byDigest, Map<String, String> byCompileHelp) {
    List<Integer> numbers = IntStream.range(0, cases.size()).boxed().toList();
    return CLASS.formatted(
        lines(byCompileHelp.keySet(), help -> CaseMisfit.comment(help, byCompileHelp.get(help))),
        CaseMisfit.CHECK,
        lines(numbers, it -> "case " + it + ": case" + it + "(); return true;"),
        lines(byDigest.keySet(), it -> "case " + it + ": return " + quote(byDigest.get(it)) + ";"),
        lines(numbers, it -> method(it, cases.get(it))));
  }

  private static String method(int number, Case tried) {
    boolean inWords = !tried.sentence().isEmpty();
    return String.join(
        "\n",
        CaseMisfit.heading(tried.sentence()),
        "private void case" + number + "() throws Exception {",
        "begin(%s, %b, %s);"
            .formatted(quote(inWords ? tried.sentence() : tried.code()), inWords, tried.input()),
        String.join("\n", tried.statements()),
        tried.isRuleOfDesign()
            ? "holds((\n%s\n) == %s, %s);"
                .formatted(tried.last(), tried.expected(), quote(tried.sentence()))
            : ending(tried.last(), tried.expected()),
        "}");
  }

  private static String ending(String last, String expected) {
    String[] words = expected.split(" ", 2);
    String call = "\n" + last + ";\n";
    Matcher within = WITHIN.matcher(expected);
    return switch (words[0]) {
      case "prints" ->
          words[1].startsWith("including ")
              ? call + "printsIncluding(" + words[1].substring("including ".length()) + ");"
              : call + "prints(" + words[1] + ");";
      case "throws" -> "willThrow(" + quote(words[1]) + ");" + call + "didNotThrow();";
      case "passes", "fails" ->
          "try {%stestEnded(null, %b); } catch (AssertionError failed) { testEnded(failed, %2$b); }"
              .formatted(call, words[0].equals("passes"));
      case "exactly" -> "givesExactly(\n" + last + "\n, " + words[1] + ");";
      default ->
          within.matches()
              ? "gives(\n" + last + "\n, " + within.group(1) + ", " + within.group(2) + ");"
              : "gives(\n" + last + "\n, " + expected + ", " + USUAL_SLACK + ");";
    };
  }

  private static <T> String lines(Collection<T> items, Function<T, String> line) {
    return items.stream().map(line).collect(Collectors.joining("\n"));
  }

  private static String quote(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
  }
}
