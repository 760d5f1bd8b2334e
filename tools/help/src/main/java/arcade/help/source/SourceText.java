package arcade.help.source;

import arcade.help.CompilerMessage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A file's text as lines and tokens, which it has even if it does not parse. */
public final class SourceText {
  private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");
  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "(//[^\r\n]*|/\\*(?s:.*?)(?:\\*/|\\z))",
              "\"\"\"(?s:.*?)(?:\"\"\"|\\z)",
              "\"(?:[^\"\\\\\r\n]++|\\\\.)*+\"?",
              "'(?:[^'\\\\\r\n]++|\\\\.)*+'?",
              "\\d[\\w.]*|[\\p{L}_$][\\p{L}\\w$]*",
              "[-+*/=<>!]=+|=[<>]|<>|->|::|&&|\\|\\||\\+\\+|--|\\S"));
  private static final int TAB = 4;
  private static final int WIDEST = 200;

  public final String name;
  public final String text;
  private final int[] lineStarts;
  private List<Token> tokens;

  public SourceText(String name, String text) {
    this.name = name;
    this.text = text;
    lineStarts =
        IntStream.concat(
                IntStream.of(0), LINE_END.matcher(text).results().mapToInt(MatchResult::end))
            .toArray();
  }

  public int lineOf(int position) {
    int found = Arrays.binarySearch(lineStarts, position);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** As in Ufo.java:7. */
  public String placeOf(int position) {
    return name.replaceFirst(".*/", "") + ":" + lineOf(position);
  }

  int columnOf(int position) {
    return position - lineStarts[lineOf(position) - 1];
  }

  String line(int number) {
    int end = number < lineStarts.length ? lineStarts[number] : text.length();
    return text.substring(lineStarts[number - 1], end).replace("\r", "").replace("\n", "");
  }

  /** The same file with other text from start up to end. */
  public SourceText with(int start, int end, String other) {
    return new SourceText(name, text.substring(0, start) + other + text.substring(end));
  }

  /** The line that holds start, as it would be after that change, and with no comment. */
  public String lineWith(int start, int end, String other) {
    SourceText changed = with(start, end, other);
    List<Token> line = changed.tokensOn(lineOf(start));
    return line.isEmpty()
        ? ""
        : printable(changed.text.substring(line.get(0).start(), line.get(line.size() - 1).end()));
  }

  public CompilerMessage messageAt(int position, String words, String help) {
    if (position < 0 || position > text.length()) {
      return new CompilerMessage(name, 0, words, "", help);
    }
    String line = line(lineOf(position));
    int column = Math.min(columnOf(position), line.length());
    int from = column < WIDEST ? 0 : column - WIDEST / 2;
    String caret = line.substring(from, column).replaceAll("[^\t]", " ") + "^";
    return new CompilerMessage(
        name, lineOf(position), words, printable(line.substring(from)) + "\n" + caret, help);
  }

  public List<Token> tokens() {
    if (tokens == null) {
      tokens = new ArrayList<>();
      for (Matcher found = TOKEN.matcher(text); found.find(); ) {
        if (found.group(1) == null) {
          int line = lineOf(found.start());
          Token last = token(tokens.size() - 1);
          int indent = last.line() == line ? last.indent() : indentOf(line);
          tokens.add(new Token(found.group(), tokens.size(), found.start(), line, indent));
        }
      }
    }
    return tokens;
  }

  /** An index outside the file gives an empty token. */
  public Token token(int index) {
    return index >= 0 && index < tokens().size()
        ? tokens.get(index)
        : new Token("", index, index < 0 ? 0 : text.length(), 0, 0);
  }

  public Token before(Token token) {
    return token(token.index() - 1);
  }

  public Token after(Token token) {
    return token(token.index() + 1);
  }

  /** The first token that ends after a position. */
  public Token tokenAt(int position) {
    Token here = new Token("", 0, position + 1, 0, 0);
    int found = Collections.binarySearch(tokens(), here, Comparator.comparingInt(Token::end));
    return token(found >= 0 ? found : -found - 1);
  }

  public List<Token> tokensOn(int line) {
    return tokens().stream().filter(it -> it.line() == line).toList();
  }

  public boolean startsLine(Token token) {
    return before(token).line() != token.line();
  }

  public boolean endsLine(Token token) {
    return after(token).line() != token.line();
  }

  /** How many more there are of an opening bracket than of the closing one. */
  public int countUnclosed(String open, String close) {
    return tokens().stream().mapToInt(it -> it.is(open) ? 1 : it.is(close) ? -1 : 0).sum();
  }

  /** The nearest opening bracket before a token that is not closed by then, or an empty token. */
  public Token enclosing(Token token, String open, String close) {
    int depth = 0;
    Token found = before(token);
    for (; found.index() >= 0 && (depth > 0 || !found.is(open)); found = before(found)) {
      depth += found.is(close) ? 1 : found.is(open) ? -1 : 0;
    }
    return found;
  }

  /** The tokens before this one, back to the end of the last statement or the last brace. */
  public List<Token> statementBefore(Token token) {
    Deque<Token> lead = new ArrayDeque<>();
    for (Token it = before(token); !it.is("", ";", "{", "}"); it = before(it)) {
      lead.push(it);
    }
    return List.copyOf(lead);
  }

  private int indentOf(int line) {
    int indent = 0;
    for (int i = lineStarts[line - 1]; " \t".indexOf(text.charAt(i)) >= 0; i++) {
      indent += text.charAt(i) == '\t' ? TAB - indent % TAB : 1;
    }
    return indent;
  }

  /** Short enough to read, and with nothing that a terminal would take for a command. */
  private static String printable(String code) {
    String start = code.length() > WIDEST ? code.substring(0, WIDEST) + "..." : code;
    return start.replaceAll("[\\p{Cntrl}&&[^\t]]", "?");
  }
}
