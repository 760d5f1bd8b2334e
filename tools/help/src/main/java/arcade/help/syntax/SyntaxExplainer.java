package arcade.help.syntax;

import arcade.help.CompilerMessage;
import arcade.help.CompilerReport;
import arcade.help.source.JavacError;
import arcade.help.source.SourceText;
import arcade.help.source.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Explains a file that does not parse. Java says where it noticed, which may be far from the slip.
 * So guesses are tried on the parser, and the one that mends the file is the help. The errors that
 * are left after that are no followers, and are explained in their turn.
 */
public record SyntaxExplainer(Function<String, List<JavacError>> parser) {
  /** Each guess is a parse of the whole file, so their number falls as its length grows. */
  private static final int MOST_LETTERS_PARSED = 2_000_000;

  private static final int MOST_GUESSES = 60;

  private record Trial(Repair repair, SourceText source, List<JavacError> left) {
    int reach() {
      return left.isEmpty() ? Integer.MAX_VALUE : source.lineOf(left.get(0).position());
    }
  }

  /** Its errors in line order, or none if it parses. */
  public List<CompilerMessage> explain(SourceText file) {
    List<CompilerMessage> notes = new ArrayList<>();
    SourceText source = file;
    List<JavacError> problems = parser.apply(source.text);
    while (!problems.isEmpty() && notes.size() < CompilerReport.MOST) {
      JavacError problem = problems.get(0);
      Optional<CompilerMessage> plain = unreadable(source, problems);
      Optional<Trial> best = plain.isPresent() ? Optional.empty() : bestRepair(source, problems);
      if (best.isEmpty()) {
        notes.add(
            plain.orElse(
                source.note(problem.position(), problem.words(), lastResort(source, problem))));
        break;
      }
      Repair repair = best.get().repair;
      notes.add(source.note(repair.start(), problem.words(), repair.help(source)));
      source = best.get().source;
      problems = best.get().left;
    }
    notes.sort(Comparator.comparingInt(CompilerMessage::line));
    return notes;
  }

  private Optional<Trial> bestRepair(SourceText source, List<JavacError> problems) {
    JavacError problem = problems.get(0);
    int most = Math.min(MOST_GUESSES, MOST_LETTERS_PARSED / source.text.length());
    int line = source.lineOf(problem.position());
    List<Repair> braces = BraceMatcher.repairs(source, source.tokenAt(problem.position()));
    List<Repair> guesses = new ArrayList<>(braces);
    guesses.addAll(RepairCandidates.about(source, problem));
    Trial best = null;
    for (Repair repair : guesses.subList(0, Math.min(most, guesses.size()))) {
      SourceText mended = repair.applyTo(source);
      Trial trial = new Trial(repair, mended, parser.apply(mended.text));
      if (trial.left.isEmpty()) {
        return Optional.of(trial);
      }
      // A wrong guess can push an error on too, so what is left must have been there before.
      boolean known =
          problems.stream().anyMatch(it -> source.lineOf(it.position()) == trial.reach());
      boolean further = trial.reach() > Math.max(line, source.lineOf(repair.start()));
      boolean helps =
          braces.contains(repair)
              ? further || trial.left.get(0).is("premature.eof")
              : further && known;
      if (helps && (best == null || trial.reach() > best.reach())) {
        best = trial;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Slips that need no guess. One in a quotation or a letter spoils all the rest of its line. */
  private static Optional<CompilerMessage> unreadable(
      SourceText source, List<JavacError> problems) {
    JavacError first = problems.get(0);
    if (source.text.indexOf(0) >= 0) {
      return Optional.of(
          new CompilerMessage(source.name, 1, first.words(), "", SyntaxMistake.ENCODING.say()));
    }
    for (JavacError problem : problems) {
      if (source.lineOf(problem.position()) == source.lineOf(first.position())) {
        String help = misspelt(source, problem);
        if (help != null) {
          return Optional.of(source.note(problem.position(), problem.words(), help));
        }
      }
    }
    return MisplacedCode.help(source, first)
        .map(help -> source.note(first.position(), first.words(), help));
  }

  private static String misspelt(SourceText source, JavacError problem) {
    Token token = source.tokenAt(problem.position());
    return switch (problem.code()) {
      case "unclosed.str.lit", "unclosed.text.block" -> SyntaxMistake.QUOTE.say();
      case "unclosed.char.lit", "empty.char.lit", "illegal.line.end.in.char.lit" ->
          SyntaxMistake.CHAR.say();
      case "unclosed.comment" -> SyntaxMistake.COMMENT.say();
      case "illegal.esc.char", "illegal.unicode.esc" -> SyntaxMistake.BACKSLASH.say();
      case "int.number.too.large" -> SyntaxMistake.BIG_NUMBER.say(token.text());
      case "illegal.char" -> strange(source, problem.position());
      default -> null;
    };
  }

  private static String strange(SourceText source, int position) {
    String rest = source.text.substring(position, Math.min(source.text.length(), position + 7));
    if (rest.matches("#\\p{XDigit}{6}")) {
      return SyntaxMistake.COLOUR.say(rest.substring(1));
    }
    return switch (rest.charAt(0)) {
      case '“', '”', '‘', '’' -> SyntaxMistake.CURLY.say();
      case '#' -> SyntaxMistake.HASH.say();
      case '\uFFFD' -> SyntaxMistake.ENCODING.say();
      case '\u00a0', '\u3000', '\u200b', '\uFEFF' -> SyntaxMistake.UNSEEN.say();
      default -> SyntaxMistake.STRANGE.say();
    };
  }

  private static String lastResort(SourceText source, JavacError problem) {
    Token token = source.tokenAt(problem.position());
    for (Token word : source.tokensOn(source.lineOf(problem.position()))) {
      Token type = source.before(word);
      boolean typed = type.isName() || Token.PRIMITIVES.contains(type.text()) || type.is("void");
      if (typed
          && word.isWord()
          && !word.isName()
          && source.after(word).is("=", ";", "(", ",", ")")) {
        return SyntaxMistake.RESERVED.say(word.text());
      }
    }
    return switch (problem.code()) {
      case "else.without.if" -> SyntaxMistake.LONE_ELSE.say();
      case "not.stmt" -> SyntaxMistake.NO_STATEMENT.say();
      default -> SyntaxMistake.PUZZLE.say(token.is("") ? "the end of the file" : token.text());
    };
  }
}
