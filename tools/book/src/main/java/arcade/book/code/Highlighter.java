package arcade.book.code;

import arcade.book.site.Markup;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colours Java line by line and word by word, so that a line or a word can also be marked. */
public final class Highlighter {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment>//[^\\n]*|/\\*.*?\\*/)"
              + "|(?<string>\"\"\".*?\"\"\"|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+')"
              + "|(?<note>@\\w+)"
              + "|(?<keyword>(?:abstract|assert|boolean|break|byte|case|catch|char|class|continue"
              + "|default|do|double|else|enum|extends|final|finally|float|for|if|implements|import"
              + "|instanceof|int|interface|long|new|package|permits|private|protected|public|record"
              + "|return|sealed|short|static|super|switch|synchronized|this|throws?|try|var|void"
              + "|volatile|while|yield)\\b)"
              + "|(?<value>\\d[\\w.]*|(?:true|false|null|[A-Z][A-Z\\d_]+)\\b)"
              + "|(?<type>[A-Z]\\w*)"
              + "|\\w+|\\s+|.",
          Pattern.DOTALL);
  private static final Pattern WORD = Pattern.compile("\\n|[^\\S\\n]+|\\w+|.", Pattern.DOTALL);
  private static final List<String> KINDS =
      List.of("comment", "string", "note", "keyword", "value", "type");

  /** A word, a sign or a run of spaces. Its kind is a CSS class, or empty. */
  public record Token(String kind, String text) {}

  /** One line of code. */
  public record CodeLine(List<Token> words) {
    public String text() {
      return String.join("", words.stream().map(Token::text).toList());
    }

    public int indent() {
      return text().length() - text().stripLeading().length();
    }

    /** The line without this much of its indent. */
    CodeLine outdented(int columns) {
      if (columns == 0 || words.isEmpty()) {
        return this;
      }
      List<Token> rest = new ArrayList<>(words);
      rest.set(0, new Token(words.get(0).kind(), " ".repeat(Math.max(0, indent() - columns))));
      return new CodeLine(rest);
    }

    /** The line's element, with further attributes, and the words at these places marked. */
    public Markup html(Markup attributes, Set<Integer> marked) {
      return html(attributes, Markup.NONE, marked);
    }

    /** The same, with some markup before its first word. */
    public Markup html(Markup attributes, Markup lead, Set<Integer> marked) {
      StringBuilder markup = new StringBuilder(lead.html());
      int start = 0;
      for (int end = 1; end <= words.size(); end++) {
        String kind = words.get(start).kind();
        boolean mark = marked.contains(start);
        if (end == words.size()
            || !words.get(end).kind().equals(kind)
            || marked.contains(end) != mark) {
          Markup run = Markup.of("%s", new CodeLine(words.subList(start, end)).text());
          run = kind.isEmpty() ? run : Markup.of("<span class='%s'>%s</span>", kind, run);
          markup.append((mark ? Markup.of("<mark>%s</mark>", run) : run).html());
          start = end;
        }
      }
      return Markup.of(
          "<span class='ln' style='--in:%s'%s>%s\n</span>",
          indent(), attributes, new Markup(markup.toString()));
    }

    public Markup html() {
      return html(Markup.NONE, Set.of());
    }
  }

  private Highlighter() {}

  public static List<CodeLine> java(String code) {
    List<Token> words = new ArrayList<>();
    Matcher token = TOKEN.matcher(withPlainEnds(code));
    while (token.find()) {
      String kind = KINDS.stream().filter(it -> token.group(it) != null).findFirst().orElse("");
      WORD.matcher(token.group()).results().forEach(it -> words.add(new Token(kind, it.group())));
    }
    return inLines(words);
  }

  /** Lines of any other language, with no colours. */
  public static List<CodeLine> plain(String text) {
    return inLines(
        WORD.matcher(withPlainEnds(text)).results().map(it -> new Token("", it.group())).toList());
  }

  private static String withPlainEnds(String text) {
    return String.join("", text.lines().map(line -> line + "\n").toList());
  }

  private static List<CodeLine> inLines(List<Token> words) {
    List<CodeLine> lines = new ArrayList<>();
    int start = 0;
    for (int end = 0; end < words.size(); end++) {
      if (words.get(end).text().equals("\n")) {
        lines.add(new CodeLine(words.subList(start, end)));
        start = end + 1;
      }
    }
    return lines;
  }
}
