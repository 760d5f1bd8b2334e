package arcade.benchmark.mistakes;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A kind of mistake that beginners make. It knows nothing of how the help works: it is a pattern in
 * the text, whose first group is changed.
 */
enum MistakeKind {
  NO_SEMICOLON("(;)$", ""),
  OTHER_END("(;)$", (old, random) -> pick(random, ":", ",", ".")),
  NO_CLOSING_BRACE("^ *(})$", ""),
  NO_OPENING_BRACE("( \\{)$", ""),
  EXTRA_BRACE("^ *(})$", "}}"),
  NO_CLOSING_BRACKET("(\\))", ""),
  NO_OPENING_BRACKET("(\\()", ""),
  EXTRA_BRACKET("(\\))", "))"),
  WRONG_BRACKET("(\\))", (old, random) -> pick(random, "]", "}")),
  NO_QUOTE("(\")", ""),
  SINGLE_QUOTES("(\"\\w\\w+\")", (old, random) -> old.replace('"', '\'')),
  CURLY_QUOTES("(\"\\w+\")", (old, random) -> "“" + old.replace("\"", "") + "”"),
  NO_COMMA("\\w(,) ", ""),
  NO_PLUS("\"( \\+) ", ""),
  COMMAS_IN_FOR("for \\((.*;.*;)", (old, random) -> old.replace(';', ',')),
  TEST_WITHOUT_BRACKETS("if (\\(.*\\)) \\{", (old, random) -> old.substring(1, old.length() - 1)),
  BACKWARD_COMPARISON("([<>]=)", (old, random) -> "=" + old.charAt(0)),
  ONE_EQUALS("if .*?(==)", "="),
  TWO_EQUALS("^ {4,}[\\w.]+ (=) ", "=="),
  SEMICOLON_AFTER_HEADING("^  \\w.*\\)( \\{)$", "; {"),
  SEMICOLON_AFTER_IF("if \\(.*\\)( \\{)$", "; {"),
  MISSPELT_KEYWORD(
      "\\b(return|void|private|public|while|else|final|double|extends|new)\\b", MistakeKind::typo),
  MISSPELT_VARIABLE("^ {4,}.*?(?:[(,=+*-] ?|return )([a-z]\\w{3,})[,;)]", MistakeKind::typo),
  MISSPELT_METHOD("^ {4,}.*?\\b([a-z]\\w{3,})\\(", MistakeKind::typo),
  MISSPELT_CLASS("(?:new|final|extends) ([A-Z][a-z]\\w+)", MistakeKind::typo),
  MISSPELT_OVERRIDE("@Override\\s+.*?(\\w{4,})\\(", MistakeKind::typo),
  NO_CALL_BRACKETS("^ {4,}.*?\\w(\\(\\))", ""),
  NO_OWNER("\\b((?:game\\.)?sketch\\.|Math\\.)\\w", ""),
  NO_NEW("(new )[A-Z]\\w+\\(", ""),
  NO_TYPE("^ {4,}((?:int|double|float|boolean|String) )\\w+ =", ""),
  NO_RETURN_TYPE("^  (?:\\w+ )?(void )", ""),
  NO_PUBLIC("@Override\\s+(public )", ""),
  NO_IMPORT("^(import [\\w.]+\\.(\\w+);)(?s:.*?)\\b(\\2)\\b", ""),
  NO_PACKAGE("^(package game;)", ""),
  TYPE_IN_CALL("^ {4,}[\\w.]+\\(()[a-z]\\w*[,)]", "int "),
  TOO_FEW_ARGUMENTS("^ {4,}.*\\(.*(, [\\w.]+)\\);", ""),
  TOO_MANY_ARGUMENTS("^ {4,}[\\w.]+\\(()\\);", "1"),
  TEXT_FOR_NUMBER("(?:= |\\(|, )(\\d+)[;,)]", (old, random) -> '"' + old + '"'),
  FRACTION_FOR_INT("int \\w+ = (\\d+);", (old, random) -> old + ".5"),
  NO_CAST("(\\((?:float|int)\\) )", ""),
  CLASS_FOR_OBJECT("^ {4,}(cannon|game|keys|pictures|sounds|field|maze)\\.", MistakeKind::capital),
  DECLARED_TWICE("^ {4,}((?:int|double|float) \\w+ = .*;)$", (old, random) -> old + " " + old),
  NO_RETURN("^    (return )[\\w.]+\\(.*\\);$", "");

  /** Comments, and what is inside quotes. */
  private static final Pattern NOT_CODE =
      Pattern.compile("//.*|(?s:/\\*.*?\\*/)|(\")[^\"\\n]*\"|'.'");

  /**
   * A file with a mistake in it.
   *
   * @param line where it is. A missing brace or return leaves a gap, which has several lines.
   */
  record FaultyFile(String text, int line, int firstLine, int lastLine) {}

  private final Pattern place;
  private final BiFunction<String, Random, String> change;

  MistakeKind(String place, String instead) {
    this(place, (old, random) -> instead);
  }

  MistakeKind(String place, BiFunction<String, Random, String> change) {
    this.place = Pattern.compile(place, Pattern.MULTILINE);
    this.change = change;
  }

  /** Makes it at one of the places where it can be made, if there is one. */
  Optional<FaultyFile> makeIn(String text, Random random) {
    List<MatchResult> places = place.matcher(codeOnly(text)).results().toList();
    if (places.isEmpty()) {
      return Optional.empty();
    }
    MatchResult found = places.get(random.nextInt(places.size()));
    String before = text.substring(0, found.start(1));
    String other = change.apply(text.substring(found.start(1), found.end(1)), random);
    // An import is missed where its class is first used.
    int line = text.substring(0, found.start(this == NO_IMPORT ? 3 : 1)).split("\n", -1).length;
    return Optional.of(
        new FaultyFile(
            before + other + text.substring(found.end(1)),
            line,
            this == NO_CLOSING_BRACE ? line - 1 : line,
            this == NO_RETURN ? line + 1 : line));
  }

  private static String codeOnly(String text) {
    return NOT_CODE
        .matcher(text)
        .replaceAll(
            it ->
                it.group(1) == null
                    ? it.group().replaceAll(".", "~")
                    : '"' + "a".repeat(it.group().length() - 2) + '"');
  }

  private static String typo(String word, Random random) {
    int at = 1 + random.nextInt(word.length() - 2);
    String start = word.substring(0, at);
    return pick(
        random,
        start + word.substring(at + 1),
        start + word.charAt(at) + word.substring(at),
        start + word.charAt(at + 1) + word.charAt(at) + word.substring(at + 2),
        Character.isUpperCase(word.charAt(0))
            ? word.toLowerCase(Locale.ROOT)
            : capital(word, random));
  }

  private static String capital(String word, Random random) {
    return Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
