package arcade.help.syntax;

import arcade.help.source.SourceText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds every sign in a file that a word processor put in place of a plain one. They are one
 * mistake, however many there are.
 */
final class WordProcessorText {
  private static final int MOST_LINES_NAMED = 40;
  private static final String SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000";
  private static final String UNSEEN = "\u00ad\u200b\u2060\uFEFF";
  private static final Map<String, String> PLAIN =
      Map.of(
          "“”„‟«»", "\"", "‘’‚", "'", "–—−‐‑", "-", "…", "...", "→", "->", "≤", "<=", "≥", ">=",
          "≠", "!=", SPACES, " ", UNSEEN, "");

  /**
   * The first group is a comment or a proper literal, in which any sign is allowed. The second is
   * text with a curly quotation mark at one end or both.
   */
  private static final Pattern PIECE =
      Pattern.compile(
          "(//[^\r\n]*|/\\*(?s:.*?)(?:\\*/|\\z)|\"\"\"(?s:.*?)(?:\"\"\"|\\z)"
              + "|\"(?:[^\"\\\\\r\n]++|\\\\.)*+\"|'\\\\?.')"
              + "|([“”„‟«\"][^“”»\"\r\n]*[“”»\"])|\"[^\r\n]*|[^\t-~]");

  private final SourceText source;
  private final StringBuilder cleaned = new StringBuilder();
  private final List<Integer> places = new ArrayList<>();
  private final Set<String> changes = new LinkedHashSet<>();
  private int copied;

  WordProcessorText(SourceText source) {
    this.source = source;
    for (Matcher found = PIECE.matcher(source.text); found.find(); ) {
      if (found.group(1) == null) {
        clean(found.start());
      }
      if (found.group(2) != null) {
        clean(found.end() - 1);
      }
    }
  }

  /** Where the signs are, in order. */
  List<Integer> places() {
    return places;
  }

  /** The file with plain signs, and the same lines. */
  SourceText cleaned() {
    return new SourceText(source.name, cleaned + source.text.substring(copied));
  }

  String help() {
    List<String> lines = places.stream().map(it -> "" + source.lineOf(it)).distinct().toList();
    int named = Math.min(lines.size(), MOST_LINES_NAMED);
    String where =
        (lines.size() == 1 ? "line " : "lines ")
            + String.join(", ", lines.subList(0, named))
            + (named < lines.size() ? " and " + (lines.size() - named) + " more" : "");
    return SyntaxMistake.CURLY.say(where, String.join(" and ", changes));
  }

  private void clean(int place) {
    String sign = source.text.substring(place, place + 1);
    for (Map.Entry<String, String> kind : PLAIN.entrySet()) {
      if (kind.getKey().contains(sign)) {
        String plain = kind.getValue().equals("-") && endsValue(place + 1) ? "--" : kind.getValue();
        cleaned.append(source.text.substring(copied, place)).append(plain);
        copied = place + 1;
        places.add(place);
        changes.add(
            plain.isEmpty()
                ? "an invisible sign is deleted"
                : plain.isBlank()
                    ? "a special space becomes a plain one"
                    : sign + " becomes " + plain);
      }
    }
  }

  /** A word processor turns the two signs of i-- into one dash. */
  private boolean endsValue(int place) {
    return source.tokenAt(place).is(";", ")");
  }
}
