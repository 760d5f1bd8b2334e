package arcade.marking.evidence;

import arcade.help.source.SourceText;
import arcade.help.source.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Cuts any text into statements, which are the same whatever its spacing, comments and optional
 * braces. Javac's parser would not do: it is in another worker, and a listing need not be whole.
 */
final class StatementReader {
  private static final Set<String> MODIFIERS =
      Set.of("public protected private static final abstract sealed synchronized".split(" "));

  private final SourceText source;
  private final List<Statement> statements = new ArrayList<>();

  /** The statements whose blocks are open, the innermost last. */
  private final List<Statement> blocks = new ArrayList<>();

  /** A head such as {@code if (hit)} whose body has not begun, or null. */
  private Statement head;

  private List<Token> tokens = new ArrayList<>();
  private Set<String> modifiers = new HashSet<>();
  private int openParentheses;
  private int openArrays;
  private boolean hasSpareBrace;

  StatementReader(String text) {
    source = new SourceText("", text);
    int index = 0;
    while (index < source.tokens().size()) {
      index = read(source.token(index)).index() + 1;
    }
    endStatement();
  }

  List<Statement> statements() {
    return statements;
  }

  /** If not, its members may be taken for code, or its code for members. */
  boolean hasPairedBraces() {
    return blocks.isEmpty() && !hasSpareBrace;
  }

  /** Returns the last token that it has used. */
  private Token read(Token token) {
    Token next = source.after(token);
    if (token.is("@") && next.isName()) {
      modifiers.add(next.text());
      return endOfAnnotation(next);
    } else if (token.is("this") && next.is(".")) {
      return next;
    } else if (MODIFIERS.contains(token.text()) || token.is("default") && !next.is(":", "->")) {
      modifiers.add(token.text());
    } else if (token.is("{") && (openArrays > 0 || source.before(token).is("=", "]"))) {
      openArrays++;
      tokens.add(token);
    } else if (token.is("}") && openArrays > 0) {
      openArrays--;
      tokens.add(token);
    } else if (token.is("{")) {
      openBlock(token);
    } else if (token.is("}")) {
      endStatement();
      hasSpareBrace |= blocks.isEmpty();
      blocks.subList(Math.max(0, blocks.size() - 1), blocks.size()).clear();
    } else if (token.is(";") && !(openParentheses > 0 && tokens.get(0).is("for", "try"))) {
      endStatement();
    } else {
      add(token);
    }
    return token;
  }

  private Token endOfAnnotation(Token name) {
    Token last = name;
    if (source.after(name).is("(")) {
      while (!last.is(")", "")) {
        last = source.after(last);
      }
    }
    return last;
  }

  private void openBlock(Token brace) {
    Statement owner = parent();
    if (tokens.isEmpty() && (owner == null || owner.kind == Statement.Kind.TYPE)) {
      tokens.add(brace); // An initialiser has no words of its own.
    }
    Statement ended = endStatement();
    blocks.add(ended == null ? owner : ended);
  }

  private void add(Token token) {
    tokens.add(token);
    openParentheses += token.is("(") ? 1 : token.is(")") ? -1 : 0;
    Token first = tokens.get(0);
    if (first.is("else", "do")
        || first.is("if", "for", "while") && token.is(")") && openParentheses == 0
        || first.is("case", "default") && token.is(":", "->")) {
      head = endStatement();
    }
  }

  /** Returns null if there was none. */
  private Statement endStatement() {
    Statement ended = null;
    if (!tokens.isEmpty() && !tokens.get(0).is("package", "import")) {
      ended = new Statement(tokens, modifiers, parent());
      statements.add(ended);
    }
    tokens = new ArrayList<>();
    modifiers = new HashSet<>();
    openParentheses = 0;
    openArrays = 0;
    head = null;
    return ended;
  }

  private Statement parent() {
    return head != null || blocks.isEmpty() ? head : blocks.get(blocks.size() - 1);
  }
}
