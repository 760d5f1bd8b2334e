package arcade.workbench.marking.jdk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Pattern, on the browser's engine. TeaVM's has no named groups, and no Unicode in its classes. */
public final class BrowserPattern {
  private static final int MOST_KEPT = 500;

  /** String's methods compile their pattern at every call. */
  private static final Map<String, BrowserPattern> KEPT = new HashMap<>();

  private final String java;
  final RegExp anywhere;
  final RegExp whole;

  private BrowserPattern(String java) {
    this.java = java;
    String source = RegExpSyntax.sourceOf(java);
    String flags = RegExpSyntax.ignoresCase(java) ? "iv" : "v";
    anywhere = RegExp.of(source, flags + "g");
    whole = RegExp.of("(?:" + source + ")$", flags + "y");
  }

  public static BrowserPattern compile(String java) {
    if (KEPT.size() == MOST_KEPT) {
      KEPT.clear();
    }
    return KEPT.computeIfAbsent(java, BrowserPattern::new);
  }

  public static BrowserPattern compile(String java, int flags) {
    if ((flags & ~(Pattern.DOTALL | Pattern.MULTILINE)) != 0) {
      throw new IllegalArgumentException("In a page, write the flags in the pattern: " + java);
    }
    String more = (flags & Pattern.DOTALL) != 0 ? "(?s)" : "";
    return compile(more + ((flags & Pattern.MULTILINE) != 0 ? "(?m)" : "") + java);
  }

  public static boolean matches(String java, CharSequence text) {
    return compile(java).matcher(text).matches();
  }

  public static String quote(String text) {
    return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
  }

  public BrowserMatcher matcher(CharSequence text) {
    return new BrowserMatcher(this, text.toString());
  }

  public String[] split(CharSequence text) {
    return split(text, 0);
  }

  public String[] split(CharSequence letters, int limit) {
    String text = letters.toString();
    List<String> pieces = new ArrayList<>();
    BrowserMatcher gap = matcher(text);
    int from = 0;
    while ((limit <= 0 || pieces.size() < limit - 1) && gap.find()) {
      if (gap.end() > 0) {
        pieces.add(text.substring(from, gap.start()));
        from = gap.end();
      }
    }
    pieces.add(text.substring(from));
    while (limit == 0 && from > 0 && !pieces.isEmpty() && pieces.get(pieces.size() - 1).isEmpty()) {
      pieces.remove(pieces.size() - 1);
    }
    return pieces.toArray(new String[0]);
  }

  public String pattern() {
    return java;
  }

  @Override
  public String toString() {
    return java;
  }
}
