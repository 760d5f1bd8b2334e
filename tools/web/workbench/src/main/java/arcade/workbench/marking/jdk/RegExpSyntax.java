package arcade.workbench.marking.jdk;

import java.util.ArrayList;
import java.util.List;

/**
 * Rewrites one of Java's regular expressions for JavaScript's RegExp with the flag v. A possessive
 * quantifier becomes a greedy one, so use one only to spare the JVM's stack. Whatever else
 * JavaScript lacks, such as an atomic group, is left for RegExp to refuse.
 */
final class RegExpSyntax {
  private static final String LINE_ENDS = "\\n\\r\\x85\\u2028\\u2029";
  private static final String ACROSS =
      " \\t\\xa0\\u1680\\u180e\\u2000-\\u200a\\u202f\\u205f\\u3000";
  private static final String DOWN = "\\v\\f" + LINE_ENDS;
  private static final String ANY_WORD = "\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}";

  private final String java;
  private final StringBuilder script = new StringBuilder();

  /** The flags outside each group that is open. */
  private final List<String> outerFlags = new ArrayList<>();

  private String flags = "";
  private int at;

  private RegExpSyntax(String java) {
    this.java = java;
  }

  /** Does it begin with the flag i? That is the one flag that RegExp itself is given. */
  static boolean ignoresCase(String java) {
    return new RegExpSyntax(java).flagsAt(2, ')').contains("i") && java.startsWith("(?");
  }

  static String sourceOf(String java) {
    RegExpSyntax syntax = new RegExpSyntax(java);
    while (syntax.at < java.length()) {
      syntax.addNext();
    }
    return syntax.script.toString();
  }

  private void addNext() {
    int sign = next();
    switch (sign) {
      case '\\' -> script.append(escape());
      case '[' -> addClass();
      case '(' -> addGroup();
      case ')' -> {
        flags = outerFlags.remove(outerFlags.size() - 1);
        script.append(')');
      }
      case '*', '+', '?', '{' -> {
        script.append((char) sign).append(sign == '{' ? through("}") : "");
        script.append(skip("?") ? "?" : "");
        skip("+");
      }
      case '.' -> script.append(has('s') ? "[\\s\\S]" : "[^" + LINE_ENDS + "]");
      case '^' -> script.append(has('m') ? "(?<![^" + LINE_ENDS + "])(?!$|(?<=\\r)\\n)" : "^");
      case '$' ->
          script
              .append("(?!(?<=\\r)\\n)(?=$|(?:\\r\\n|[" + LINE_ENDS + "])")
              .append(has('m') ? ")" : "$)");
      case '|' -> script.append('|');
      default -> script.append(literal(sign));
    }
  }

  private void addGroup() {
    boolean isSpecial = skip("?");
    String lasting = isSpecial ? flagsAt(at, ')') : "";
    String inside = isSpecial ? flagsAt(at, ':') : "";
    if ((lasting + inside).contains("i") && (at > 2 || lasting.isEmpty())) {
      throw new IllegalArgumentException("In a page the flag i must come first: " + java);
    } else if (!lasting.isEmpty()) {
      flags += through(")");
      return;
    }
    outerFlags.add(flags);
    flags += inside;
    at += inside.length();
    boolean isNamed = isSpecial && skip("<");
    script.append(isNamed ? "(?<" : isSpecial ? "(?" : "(");
    if (isNamed && Character.isLetter(java.charAt(at))) {
      script.append(through(">"));
    } else if (isSpecial) {
      script.appendCodePoint(next());
    }
  }

  /** JavaScript wants a class of its own on each side of two ampersands. */
  private void addClass() {
    script.append(skip("^") ? "[^[" : "[[");
    boolean mayBeginRange = false;
    for (int start = at; at == start || !skip("]"); ) {
      int sign = next();
      String piece = "";
      if (sign == '[') {
        addClass();
      } else if (sign == '&' && skip("&")) {
        script.append("]&&[");
      } else if (sign == '-' && mayBeginRange && "[]".indexOf(java.charAt(at)) < 0) {
        int last = next();
        script.append('-').append(last == '\\' ? escape() : literal(last));
      } else {
        piece = sign == '\\' ? escape() : literal(sign);
      }
      script.append(piece);
      mayBeginRange = !piece.isEmpty() && !piece.startsWith("[");
    }
    script.append("]]");
  }

  private String escape() {
    int sign = next();
    String word = has('U') ? "[" + ANY_WORD + "]" : "[\\p{L}\\p{Nd}_]";
    return switch (sign) {
      case 's', 'S' -> set(sign, has('U') ? "\\p{White_Space}" : " \\t-\\r");
      case 'd', 'D' -> set(sign, has('U') ? "\\p{Nd}" : "0-9");
      case 'w', 'W' -> set(sign, has('U') ? ANY_WORD : "\\w");
      case 'h', 'H' -> set(sign, ACROSS);
      case 'v', 'V' -> set(sign, DOWN);
      case 'p', 'P' -> set(sign, ("\\p" + through("}")).replace("\\p{Cntrl}", "\\0-\\x1f\\x7f"));
      case 'R' -> "(?:\\r\\n|[" + DOWN + "])";
      case 'b' -> "(?:(?<=" + word + ")(?!" + word + ")|(?<!" + word + ")(?=" + word + "))";
      case 'A' -> "^";
      case 'z' -> "$";
      case 'Q' -> quoted();
      case 'x', 'u' -> {
        int start = at;
        at += sign == 'x' ? 2 : 4;
        yield "\\" + (char) sign + java.substring(start, at);
      }
      default -> Character.isLetterOrDigit(sign) ? "\\" + (char) sign : literal(sign);
    };
  }

  private String quoted() {
    StringBuilder text = new StringBuilder();
    while (at < java.length() && !skip("\\E")) {
      text.append(literal(next()));
    }
    return text.toString();
  }

  /** A capital, as in \S, stands for all the others. */
  private static String set(int sign, String members) {
    return (Character.isUpperCase(sign) ? "[^" : "[") + members + "]";
  }

  private static String literal(int sign) {
    boolean isLetter = sign >= 'a' && sign <= 'z' || sign >= 'A' && sign <= 'Z';
    return isLetter ? String.valueOf((char) sign) : "\\u{" + Integer.toHexString(sign) + "}";
  }

  /** The letters of flags from this place on, if that sign ends them, or else "". */
  private String flagsAt(int start, char ending) {
    int end = start;
    while (end < java.length() && "ismuU".indexOf(java.charAt(end)) >= 0) {
      end++;
    }
    return end < java.length() && java.charAt(end) == ending ? java.substring(start, end) : "";
  }

  private boolean has(char flag) {
    return flags.indexOf(flag) >= 0;
  }

  private int next() {
    int sign = java.codePointAt(at);
    at += Character.charCount(sign);
    return sign;
  }

  private boolean skip(String text) {
    boolean isNext = java.startsWith(text, at);
    at += isNext ? text.length() : 0;
    return isNext;
  }

  private String through(String ending) {
    int start = at;
    at = java.indexOf(ending, at) + 1;
    return java.substring(start, at);
  }
}
