package arcade.help.source;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A comment that lacks its end, and so hides the code down to the end of the next comment. Javac
 * sees nothing wrong with it, and complains only of what has gone.
 */
public record RunOnComment(SourceText source, int start, int end) {
  /** Words, and then a line of code. A comment that begins with code hides it on purpose. */
  private static final Pattern WORDS_THEN_CODE =
      Pattern.compile(
          "/\\*(?:\\*|[ \t]*\\w[^\r\n;{}]*(?=[\r\n]))(?s:.*?)[\r\n][ \t]*[\\w@}][^\r\n]*[;{}][ \t]*[\r\n]");

  /** The first in a file. It runs at every edit, so it looks closely only at a second opening. */
  public static Optional<RunOnComment> in(SourceText source) {
    String text = source.text;
    for (int start = text.indexOf("/*"); start >= 0; ) {
      int end = text.indexOf("*/", start + 2);
      int next = text.indexOf("/*", start + 2);
      if (next >= 0
          && next + 1 < end
          && source.tokenAt(start).start() > end
          && WORDS_THEN_CODE.matcher(text.substring(start, next) + "\n").lookingAt()) {
        return Optional.of(new RunOnComment(source, start, end));
      }
      start = next;
    }
    return Optional.empty();
  }

  public int lastLine() {
    return source.lineOf(end);
  }
}
