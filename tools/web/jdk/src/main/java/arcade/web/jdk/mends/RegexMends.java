package arcade.web.jdk.mends;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What TeaVM's regular expressions lack, or do in another way. */
final class RegexMends {
  private RegexMends() {}

  @Mends("java/util/regex/Pattern")
  static class PatternMend {
    public native Matcher matcher(CharSequence text);

    private native PatternMend compileImpl(String pattern, int flags);

    public static PatternMend compile(String pattern, int flags) {
      boolean isLiteral = (flags & Pattern.LITERAL) != 0;
      return new PatternMend().compileImpl(isLiteral ? pattern : spelledOut(pattern), flags);
    }

    /** TeaVM knows none of the escapes for kinds of white space that came with Java 8. */
    private static String spelledOut(String pattern) {
      String across = " \t\u00a0\u1680\u180e\u2000-\u200a\u202f\u205f\u3000";
      String down = "\n-\r\u0085\u2028\u2029";
      StringBuilder spelled = new StringBuilder();
      for (int at = 0, end; at < pattern.length(); at = end) {
        end = Math.min(pattern.length(), at + (pattern.charAt(at) == '\\' ? 2 : 1));
        if (pattern.startsWith("\\Q", at)) {
          end = (pattern + "\\E").indexOf("\\E", at);
        }
        String piece = pattern.substring(at, end);
        spelled.append(
            switch (piece) {
              case "\\R" -> "(?:\r\n|[" + down + "])";
              case "\\h" -> "[" + across + "]";
              case "\\H" -> "[^" + across + "]";
              case "\\v" -> "[" + down + "]";
              case "\\V" -> "[^" + down + "]";
              default -> piece;
            });
      }
      return spelled.toString();
    }

    /** A match of no length at the start makes no empty piece. */
    @Wraps
    public String[] split(CharSequence text, int limit) {
      Matcher first = matcher(text);
      boolean extra = first.find() && first.end() == 0;
      String[] pieces = split(text, extra && limit > 0 ? limit + 1 : limit);
      return extra && pieces.length > 1 ? Arrays.copyOfRange(pieces, 1, pieces.length) : pieces;
    }
  }

  @Mends("java/util/regex/Matcher")
  abstract static class MatcherMend implements MatchResult {
    public abstract boolean find();

    public abstract Matcher reset();

    public abstract MatchResult toMatchResult();

    public abstract Matcher appendReplacement(StringBuffer text, String replacement);

    public abstract StringBuffer appendTail(StringBuffer text);

    @Adds
    public Stream<MatchResult> results() {
      List<MatchResult> found = new ArrayList<>();
      while (find()) {
        found.add(toMatchResult());
      }
      return found.stream();
    }

    @Adds
    public String replaceAll(Function<MatchResult, String> replacement) {
      StringBuffer text = new StringBuffer();
      for (reset(); find(); ) {
        appendReplacement(text, replacement.apply(this));
      }
      return appendTail(text).toString();
    }
  }
}
