package arcade.help.syntax;

import arcade.help.source.SourceText;
import arcade.help.source.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** Finds a missing or extra brace by the indentation, which shows the blocks that were meant. */
final class BraceMatcher {
  private static final int MOST_GUESSES = 40;
  private static final int MOST_TRIED = 8;

  /** An open block, whose closing brace should have this indent. */
  private record Block(Token brace, int indent) {}

  private final SourceText source;
  private final List<Repair> closings = new ArrayList<>();
  private final List<Repair> openings = new ArrayList<>();
  private final List<Repair> removals = new ArrayList<>();

  /** How many lines are not indented as their braces say. */
  private int badlyIndented;

  private BraceMatcher(SourceText source) {
    this.source = source;
    Deque<Block> open = new ArrayDeque<>();
    for (Token token : source.tokens()) {
      if (source.startsLine(token)) {
        readLine(token, open.peek());
      } else if (token.is("}") && source.before(token).is("}", ";", "{")) {
        removals.add(Repair.replacing(token, "", SyntaxMistake.EXTRA_BRACE));
      } else if (token.is("{") && source.before(token).is("{")) {
        closings.add(Repair.replacing(token, "", SyntaxMistake.EXTRA, "{"));
      }
      if (token.is("{")) {
        open.push(new Block(token, indentOf(token)));
      } else if (token.is("}")) {
        open.poll();
      }
    }
  }

  /** Guesses that bring the braces nearer to a balance, those that fit the indentation first. */
  static List<Repair> repairs(SourceText source, Token noticed) {
    int surplus = source.countUnclosed("{", "}");
    if (surplus == 0) {
      return List.of();
    }
    BraceMatcher braces = new BraceMatcher(source);
    List<Repair> guesses = new ArrayList<>();
    for (List<Repair> kind :
        surplus > 0 ? List.of(braces.closings) : List.of(braces.openings, braces.removals)) {
      guesses.addAll(kind.subList(0, Math.min(kind.size(), MOST_GUESSES)));
    }
    List<Repair> best = new ArrayList<>();
    guesses.stream()
        .map(guess -> Map.entry(new BraceMatcher(guess.applyTo(source)).badlyIndented, guess))
        .sorted(Comparator.comparingInt(Map.Entry::getKey))
        .limit(MOST_TRIED)
        .forEach(it -> best.add(it.getValue()));
    best.addAll(braces.withoutIndentation(surplus, noticed));
    return best;
  }

  /** If the indentation is no guide: just before where javac gave up, and the end of the file. */
  private List<Repair> withoutIndentation(int surplus, Token noticed) {
    List<Repair> guesses = new ArrayList<>();
    Token statement = source.token(noticed.index() - source.statementBefore(noticed).size());
    for (Token next : List.of(statement, source.token(source.tokens().size()))) {
      Token last = source.before(next);
      if (surplus > 0) {
        guesses.add(closing(source.enclosing(next, "{", "}"), last));
      } else if (last.is("}")) {
        guesses.add(Repair.replacing(last, "", SyntaxMistake.EXTRA_BRACE));
      }
    }
    return guesses;
  }

  private void readLine(Token first, Block block) {
    Token last = source.before(first);
    int outer = block == null ? -1 : block.indent;
    boolean label = first.is("case", "default");
    if (first.is("}") ? first.indent() < outer : first.indent() <= outer && !label) {
      badlyIndented++;
      closings.add(closing(block.brace, last));
    } else if (first.is("}") && first.indent() > outer) {
      badlyIndented++;
      removals.add(Repair.replacing(first, "", SyntaxMistake.EXTRA_BRACE));
      if (first.indent() == last.indent() && source.after(first).is("else", "catch")) {
        removals.add(Repair.replacing(last, "", SyntaxMistake.EXTRA_BRACE));
      }
    } else if (first.is("}") && source.after(first).indent() > first.indent()) {
      removals.add(Repair.replacing(first, "", SyntaxMistake.EXTRA_BRACE));
    }
    if (first.is("else", "catch") && last.is(";") && block != null) {
      closings.add(closing(block.brace, last));
    }
    boolean header = last.is(")", "->", ">") || last.isWord();
    if (header && !source.before(last).is("@") && (first.isWord() || first.is("@", "}"))) {
      badlyIndented += first.indent() > last.indent() ? 1 : 0;
      openings.add(Repair.after(last, " {", SyntaxMistake.UNOPENED_BRACE));
    }
  }

  private static Repair closing(Token brace, Token last) {
    return Repair.after(last, " }", SyntaxMistake.UNCLOSED_BRACE, brace.line(), last.line());
  }

  /** A heading that runs over several lines is indented as its first. */
  private int indentOf(Token brace) {
    Token last = source.before(brace);
    if (source.startsLine(brace)) {
      return brace.indent();
    }
    if (last.is(")")) {
      return source.enclosing(last, "(", ")").indent();
    }
    return last.isName() ? source.statementBefore(brace).get(0).indent() : brace.indent();
  }
}
