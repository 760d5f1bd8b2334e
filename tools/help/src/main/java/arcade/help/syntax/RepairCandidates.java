package arcade.help.syntax;

import arcade.help.Spelling;
import arcade.help.source.JavacError;
import arcade.help.source.SourceText;
import arcade.help.source.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** The small changes that might mend a line which does not parse, the likeliest first. */
final class RepairCandidates {
  /** What other languages, and maths lessons, write. */
  private static final Map<String, List<String>> FOREIGN =
      Map.ofEntries(
          Map.entry("=<", List.of("<=")),
          Map.entry("=>", List.of(">=", "->")),
          Map.entry("<>", List.of("!=")),
          Map.entry("===", List.of("==")),
          Map.entry("!==", List.of("!=")),
          Map.entry("and", List.of("&&")),
          Map.entry("or", List.of("||")),
          Map.entry("not", List.of("!")),
          Map.entry("in", List.of(":")),
          Map.entry("elif", List.of("else if")),
          Map.entry("elseif", List.of("else if")),
          Map.entry("foreach", List.of("for")),
          Map.entry("inherits", List.of("extends")));

  private static final Map<String, List<String>> CONFUSED =
      Map.of(
          ",", List.of(";", "."),
          ":", List.of(";"),
          ";", List.of(",", ":"),
          ".", List.of(";", ","),
          "]", List.of(")"),
          "}", List.of(")"),
          ")", List.of("]"),
          "[", List.of("("),
          "{", List.of("("));

  private final SourceText source;
  private final Token next;
  private final Token last;

  /** The tokens of the statement so far and of the rest of its line, the nearest first. */
  private final List<Token> near;

  private final List<Repair> found = new ArrayList<>();

  private RepairCandidates(SourceText source, JavacError problem) {
    this.source = source;
    next = source.tokenAt(problem.position());
    last = source.before(next);
    TreeSet<Token> around =
        new TreeSet<>(
            Comparator.<Token>comparingInt(it -> Math.abs(it.index() - next.index()))
                .thenComparingInt(Token::index));
    around.addAll(source.statementBefore(next));
    around.addAll(source.tokensOn(source.lineOf(problem.position())));
    near = around.stream().limit(40).toList();
  }

  static List<Repair> about(SourceText source, JavacError problem) {
    RepairCandidates guesses = new RepairCandidates(source, problem);
    guesses.near.forEach(guesses::wrongKeyword);
    guesses.near.forEach(guesses::wrongPair);
    guesses.near.forEach(guesses::foreignSyntax);
    guesses.semicolons(problem);
    guesses.brackets("(", ")");
    guesses.brackets("[", "]");
    guesses.near.forEach(guesses::forgottenBrackets);
    guesses.near.forEach(guesses::wrongPunctuation);
    guesses.missingOrExtraToken();
    return guesses.found.stream().distinct().toList();
  }

  private void wrongKeyword(Token token) {
    for (String ours : FOREIGN.getOrDefault(token.text(), List.of())) {
      found.add(Repair.replacing(token, ours, SyntaxMistake.FOREIGN, ours, token.text()));
    }
    if (token.isName() && !source.before(token).is(".")) {
      Spelling.nearest(token.text(), new TreeSet<>(Token.KEYWORDS))
          .ifPresent(word -> found.add(Repair.replacing(token, word, SyntaxMistake.KEYWORD, word)));
    }
  }

  /** Braces or square brackets, within one line, where round brackets belong. */
  private void wrongPair(Token open) {
    Token word = source.before(open);
    boolean test = word.is("if", "while", "for", "switch", "catch");
    if (!(open.is("{") && (test || word.isName()) || open.is("[") && test)) {
      return;
    }
    String closing = open.is("{") ? "}" : "]";
    for (Token close : source.tokensOn(open.line())) {
      if (close.is(closing) && source.enclosing(close, open.text(), closing).equals(open)) {
        String round = "(" + source.text.substring(open.end(), close.start()) + ")";
        String block = source.countUnclosed("{", "}") < 0 ? " {" : "";
        found.add(
            new Repair(
                open.start(), close.end(), round + block, SyntaxMistake.NOT_ROUND, List.of()));
      }
    }
  }

  private void foreignSyntax(Token token) {
    Token before = source.before(token);
    Token after = source.after(token);
    boolean primitive = Token.PRIMITIVES.contains(token.text());
    if (token.is("==")
        && source.statementBefore(token).stream().noneMatch(it -> it.is("=", "(", "return"))) {
      found.add(Repair.replacing(token, "=", SyntaxMistake.COMPARES));
    } else if (primitive && after.is("(")) {
      found.add(Repair.replacing(token, "(" + token.text() + ") ", SyntaxMistake.CAST));
    } else if ((primitive || token.isName()) && after.isName() && before.is("(", ",")) {
      if (primitive || Character.isUpperCase(token.text().charAt(0))) {
        found.add(
            new Repair(token.start(), after.start(), "", SyntaxMistake.TYPE_IN_CALL, List.of()));
      }
    } else if (token.is("if", "while", "switch", "for")) {
      List<Token> line = source.tokensOn(token.line());
      Token end = line.get(line.size() - 1);
      int to = (end.is("{") ? source.before(end) : end).end();
      if (to > after.start() && source.countUnclosed("(", ")") == 0) {
        String test = source.text.substring(after.start(), to);
        found.add(
            new Repair(
                after.start(), to, "(" + test + ")", SyntaxMistake.TEST, List.of(token.text())));
        if (token.is("for")) {
          found.add(
              new Repair(after.start(), to, test.replace(',', ';'), SyntaxMistake.FOR, List.of()));
        }
      }
    } else if (token.is("else") && after.is("(")) {
      found.add(Repair.after(token, " if", SyntaxMistake.ELSE_TEST));
    }
  }

  private void semicolons(JavacError problem) {
    if (problem.is("else.without.if", "illegal.start.of.type") && next.is("else")) {
      for (Token it = last; it.index() > 0; it = source.before(it)) {
        Token close = source.before(it);
        if (it.is(";")
            && close.is(")")
            && source.before(source.enclosing(close, "(", ")")).is("if")) {
          found.add(Repair.replacing(it, "", SyntaxMistake.EARLY_SEMICOLON));
        }
      }
    }
    for (Token token : near) {
      Token after = source.after(token);
      if ((source.endsLine(token) || after.is("}")) && !token.is(";", "{") && !after.is("{")) {
        found.add(Repair.after(token, ";", SyntaxMistake.SEMICOLON));
      }
    }
  }

  private void brackets(String open, String close) {
    int surplus = source.countUnclosed(open, close);
    if (surplus > 0) {
      found.add(Repair.after(last, close, SyntaxMistake.UNCLOSED, open, close));
      boolean test =
          source.tokensOn(last.line()).stream().anyMatch(it -> it.is("if", "while", "for"));
      found.add(
          Repair.after(last, close + (test ? " {}" : ";"), SyntaxMistake.UNCLOSED, open, close));
    }
    for (Token token : near) {
      Token after = source.after(token);
      if (surplus > 0 && after.is(";", "{", "=")) {
        found.add(Repair.after(token, close, SyntaxMistake.UNCLOSED, open, close));
      } else if (surplus < 0
          && token.is("if", "while", "for", "switch", "catch")
          && !after.is("(")) {
        found.add(
            0,
            new Repair(
                after.start(), after.start(), open, SyntaxMistake.UNOPENED, List.of(close, open)));
      } else if (surplus < 0
          && token.isName()
          && (after.isWord() || after.isNumber() || after.isString())) {
        found.add(
            new Repair(
                token.end(), after.start(), open, SyntaxMistake.UNOPENED, List.of(close, open)));
      }
    }
    for (Token token : near) {
      Token after = source.after(token);
      if (token.is(surplus < 0 ? close : open)
          && surplus != 0
          && source.before(token).is(token.text())) {
        found.add(Repair.replacing(token, "", SyntaxMistake.EXTRA, token.text()));
      } else if (surplus < 0 && (token.isWord() && after.is(close) || token.is("=", "return"))) {
        int at = after.start();
        found.add(new Repair(at, at, open, SyntaxMistake.UNOPENED, List.of(close, open)));
      }
    }
  }

  private void forgottenBrackets(Token token) {
    if ((token.isName() || token.is("<>")) && source.after(token).is(";", "{", ")")) {
      found.add(Repair.after(token, "()", SyntaxMistake.NO_BRACKETS));
    }
  }

  private void wrongPunctuation(Token token) {
    if (Math.abs(token.index() - next.index()) <= 1 || token.is("[", "{", ",")) {
      for (String sign : CONFUSED.getOrDefault(token.text(), List.of())) {
        found.add(Repair.replacing(token, sign, SyntaxMistake.WRONG_SIGN, token.text()));
      }
    }
  }

  /** Any other token that might be missing or extra, just where javac gave up. */
  private void missingOrExtraToken() {
    boolean joined = last.isString() && !next.isNumber() || next.isString();
    for (String sign : joined ? List.of(" +", ",") : List.of(",")) {
      if (!source.enclosing(next, "(", ")").is("") || joined || source.startsLine(next)) {
        found.add(Repair.after(last, sign, SyntaxMistake.MISSING, sign.strip()));
      }
    }
    if (last.isName() && next.isName() && last.line() == next.line()) {
      String capital = Character.toUpperCase(next.text().charAt(0)) + next.text().substring(1);
      found.add(new Repair(last.end(), next.end(), capital, SyntaxMistake.SPACE, List.of()));
    }
    if (last.isNumber() && next.start() == last.end() || last.is(")") && !next.is("{")) {
      found.add(Repair.after(last, " * ", SyntaxMistake.MISSING, "*"));
    }
    for (Token token : List.of(next, last)) {
      if (!token.isWord()
          && !token.isNumber()
          && !token.isString()
          && token.line() == next.line()
          && !token.is("")) {
        found.add(Repair.replacing(token, "", SyntaxMistake.EXTRA, token.text()));
      }
    }
    if (last.isName() && (next.isWord() || next.isNumber() || next.isString())) {
      found.add(Repair.after(last, " =", SyntaxMistake.MISSING, "="));
    }
    for (String sign : List.of(";", ":", ",", ">")) {
      found.add(Repair.after(last, sign, SyntaxMistake.MISSING, sign.strip()));
    }
  }
}
