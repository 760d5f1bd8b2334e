package arcade.book.quiz;

import arcade.book.site.BookException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Turns the text of a question into one of its variants. Each choice is written as {@code
 * 30|50|70}: what the text has, and what the second and third variants have in its place.
 */
final class Variation {
  static final int COUNT = 3;

  private static final Pattern PART_OF_NAME = Pattern.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])");
  private static final List<UnaryOperator<String>> CAPITALS =
      List.of(
          word -> word,
          word -> Character.toUpperCase(word.charAt(0)) + word.substring(1),
          word -> word.toUpperCase(Locale.ROOT));

  private Variation() {}

  /** Replaces nouns in any capitals, in the plural, and as parts of names such as moveCrabs. */
  static String rename(String text, List<String> choices, int variant) {
    Map<String, String> forms = new HashMap<>();
    replacements(choices, variant)
        .forEach(
            (noun, other) -> {
              for (UnaryOperator<String> capitals : CAPITALS) {
                forms.put(capitals.apply(noun), capitals.apply(other));
                forms.put(capitals.apply(noun + "s"), capitals.apply(other + "s"));
              }
            });
    return replace(text, PART_OF_NAME, forms);
  }

  /** Replaces whole values, so that 3 is found in neither 30 nor 3.5. */
  static String revalue(String text, List<String> choices, int variant) {
    Map<String, String> values = replacements(choices, variant);
    String any = values.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|"));
    // The letter of an escape such as \n is no part of the word after it.
    String whole = "(?:(?<=\\\\n)|(?<!\\w|\\d\\.))(?:" + any + ")(?!\\w|\\.\\d)";
    return replace(text, Pattern.compile(whole), values);
  }

  private static Map<String, String> replacements(List<String> choices, int variant) {
    Map<String, String> replacements = new HashMap<>();
    for (String choice : choices) {
      String[] values = choice.split("\\|");
      if (values.length != COUNT || replacements.put(values[0], values[variant]) != null) {
        throw new BookException(
            "Write " + choice + " as three values, such as 30|50|70, and vary each value once.");
      }
    }
    return replacements;
  }

  private static String replace(String text, Pattern pattern, Map<String, String> replacements) {
    return pattern
        .matcher(text)
        .replaceAll(
            it -> Matcher.quoteReplacement(replacements.getOrDefault(it.group(), it.group())));
  }
}
