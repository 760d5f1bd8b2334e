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
 * Explains a file that does not parse. Javac reports where it gave up, which may be far from the
 * mistake. So repairs are tried on the parser, and the one that mends the file is the help. Any
 * errors that remain after it are other mistakes, and are explained in the same way.
 */
public record SyntaxExplainer(Function<String, List<JavacError>> parser) {
  /** Each guess is a parse of the whole file, so their number falls as its length grows. */
  private static final int MOST_LETTERS_PARSED = 2_000_000;

  private static final int MOST_GUESSES = 60;

  private record Trial(Repair repair, SourceText source, List<JavacError> errorsLeft) {
    int nextErrorLine() {
      return errorsLeft.isEmpty() ? Integer.MAX_VALUE : source.lineOf(errorsLeft.get(0).position());
    }
  }

  /** Its errors in line order, or none if it parses. */
  public List<CompilerMessage> explain(SourceText file) {
    List<CompilerMessage> messages = new ArrayList<>();
    SourceText source = file;
    List<JavacError> problems = parser.apply(source.text);
    if (problems.isEmpty()) {
      return messages;
    }
    if (source.text.indexOf(0) >= 0) {
      String words = problems.get(0).text();
      return List.of(new CompilerMessage(source.name, 1, words, "", SyntaxMistake.ENCODING.say()));
    }
    WordProcessorText pasted = new WordProcessorText(source);
    if (!pasted.places().isEmpty()) {
      int first = pasted.places().get(0);
      JavacError nearest =
          problems.stream()
              .filter(it -> it.position() == first)
              .findFirst()
              .orElse(problems.get(0));
      messages.add(source.messageAt(first, nearest.text(), pasted.help()));
      source = pasted.cleaned();
      problems = parser.apply(source.text);
    }
    while (!problems.isEmpty() && messages.size() < CompilerReport.MOST) {
      JavacError problem = problems.get(0);
      Optional<CompilerMessage> certain = withoutGuessing(source, problems);
      Optional<Trial> best = certain.isPresent() ? Optional.empty() : bestRepair(source, problems);
      if (best.isEmpty()) {
        messages.add(
            certain.orElse(
                source.messageAt(
                    problem.position(), problem.text(), generalHelp(source, problem))));
        break;
      }
      Repair repair = best.get().repair;
      messages.add(source.messageAt(repair.start(), problem.text(), repair.help(source)));
      source = best.get().source;
      problems = best.get().errorsLeft;
    }
    messages.sort(Comparator.comparingInt(CompilerMessage::line));
    return messages;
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
      if (trial.errorsLeft.isEmpty()) {
        return Optional.of(trial);
      }
      // A wrong repair can also move the error down, so the next error must be an old one.
      boolean known =
          problems.stream().anyMatch(it -> source.lineOf(it.position()) == trial.nextErrorLine());
      boolean further = trial.nextErrorLine() > Math.max(line, source.lineOf(repair.start()));
      boolean helps =
          braces.contains(repair)
              ? further || trial.errorsLeft.get(0).is("premature.eof")
              : further && known;
      if (helps && (best == null || trial.nextErrorLine() > best.nextErrorLine())) {
        best = trial;
      }
    }
    return Optional.ofNullable(best);
  }

  /** A bad token upsets the parser for the rest of its line, so all its errors are searched. */
  private static Optional<CompilerMessage> withoutGuessing(
      SourceText source, List<JavacError> problems) {
    JavacError first = problems.get(0);
    if (MisplacedCode.isProcessingSketch(source)) {
      return Optional.of(
          source.messageAt(first.position(), first.text(), SyntaxMistake.PROCESSING_SKETCH.say()));
    }
    for (JavacError problem : problems) {
      if (source.lineOf(problem.position()) == source.lineOf(first.position())) {
        String help = ofBadToken(source, problem);
        if (help != null) {
          return Optional.of(source.messageAt(problem.position(), problem.text(), help));
        }
      }
    }
    return MisplacedCode.help(source, first)
        .map(help -> source.messageAt(first.position(), first.text(), help));
  }

  private static String ofBadToken(SourceText source, JavacError problem) {
    Token token = source.tokenAt(problem.position());
    return switch (problem.code()) {
      case "unclosed.str.lit", "unclosed.text.block" -> SyntaxMistake.QUOTE.say();
      case "unclosed.char.lit", "empty.char.lit", "illegal.line.end.in.char.lit" ->
          SyntaxMistake.CHAR.say();
      case "unclosed.comment" -> SyntaxMistake.COMMENT.say();
      case "illegal.esc.char", "illegal.unicode.esc" -> SyntaxMistake.BACKSLASH.say();
      case "int.number.too.large" -> SyntaxMistake.BIG_NUMBER.say(token.text());
      case "illegal.char" -> ofIllegalCharacter(source, problem.position());
      default -> null;
    };
  }

  private static String ofIllegalCharacter(SourceText source, int position) {
    String rest = source.text.substring(position, Math.min(source.text.length(), position + 7));
    if (rest.matches("#\\p{XDigit}{6}")) {
      return SyntaxMistake.COLOUR.say(rest.substring(1));
    }
    return switch (rest.charAt(0)) {
      case '#' -> SyntaxMistake.HASH.say();
      case '\uFFFD' -> SyntaxMistake.ENCODING.say();
      default -> SyntaxMistake.STRANGE.say();
    };
  }

  private static String generalHelp(SourceText source, JavacError problem) {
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
