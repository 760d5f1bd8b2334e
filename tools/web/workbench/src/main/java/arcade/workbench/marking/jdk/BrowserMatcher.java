package arcade.workbench.marking.jdk;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** The Matcher of a {@link BrowserPattern}. */
public final class BrowserMatcher implements MatchResult {
  private final BrowserPattern pattern;
  private final String text;
  private RegExp used;
  private RegExp.Found found;
  private int next;

  BrowserMatcher(BrowserPattern pattern, String text) {
    this.pattern = pattern;
    this.text = text;
  }

  public static String quoteReplacement(String words) {
    return words.replace("\\", "\\\\").replace("$", "\\$");
  }

  public boolean matches() {
    return search(pattern.whole, 0);
  }

  public boolean find() {
    return search(pattern.anywhere, next);
  }

  public boolean find(int from) {
    return search(pattern.anywhere, from);
  }

  public Stream<MatchResult> results() {
    List<MatchResult> all = new ArrayList<>();
    while (find()) {
      BrowserMatcher result = new BrowserMatcher(pattern, text);
      result.used = used;
      result.found = found;
      all.add(result);
    }
    return all.stream();
  }

  public String replaceAll(String replacement) {
    return replace(it -> replacement, Integer.MAX_VALUE);
  }

  public String replaceAll(Function<MatchResult, String> replacement) {
    return replace(replacement, Integer.MAX_VALUE);
  }

  public String replaceFirst(String replacement) {
    return replace(it -> replacement, 1);
  }

  public String group(String name) {
    return found.group(name);
  }

  @Override
  public String group() {
    return found.group(0);
  }

  @Override
  public String group(int group) {
    return found.group(group);
  }

  @Override
  public int groupCount() {
    return found.groupCount();
  }

  @Override
  public int start() {
    return found.start();
  }

  @Override
  public int start(int group) {
    return used.withIndices().exec(text, start()).startOf(group);
  }

  @Override
  public int end() {
    return start() + group().length();
  }

  @Override
  public int end(int group) {
    return group(group) == null ? -1 : start(group) + group(group).length();
  }

  private boolean search(RegExp expression, int from) {
    used = expression;
    found = from > text.length() ? null : expression.exec(text, from);
    if (found == null) {
      return false;
    }
    next = end();
    if (next == start()) {
      next += next < text.length() ? Character.charCount(text.codePointAt(next)) : 1;
    }
    return true;
  }

  private String replace(Function<MatchResult, String> replacement, int most) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    next = 0;
    for (int count = 0; count < most && find(); count++) {
      result.append(text, copied, start());
      String words = replacement.apply(this);
      for (int i = 0; i < words.length(); i++) {
        if (words.charAt(i) == '$') {
          String group = group(words.charAt(++i) - '0');
          result.append(group == null ? "" : group);
        } else {
          result.append(words.charAt(words.charAt(i) == '\\' ? ++i : i));
        }
      }
      copied = end();
    }
    return copied == 0 && result.length() == 0 ? text : result + text.substring(copied);
  }
}
