package arcade.help.syntax;

import arcade.help.Spelling;
import arcade.help.source.JavacError;
import arcade.help.source.SourceText;
import arcade.help.source.Token;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Recognises valid code in the wrong place, such as a method inside a method.
 *
 * @param noticed where Java gave up
 * @param first the start of that statement or declaration
 */
record MisplacedCode(SourceText source, JavacError problem, Token noticed, Token first) {
  private static final String METHOD =
      "(\\w+ )*(?!new|else|return)\\w+ (?!if)\\w+ \\([^=;]*\\)( \\{.*)?";
  private static final String INSTRUCTION = "\\w+( \\. \\w+)* (\\(.*\\)|[-+*/]?= .*|\\+\\+|--) ;";
  private static final String FIELD = "(\\w+ )*\\w+( < .* >)?( \\[ \\])* \\w+ [=;,].*";

  static Optional<String> help(SourceText source, JavacError problem) {
    // Where things stand cannot be told until the brackets match.
    if (source.countUnclosed("{", "}") != 0 || source.countUnclosed("(", ")") != 0) {
      return Optional.empty();
    }
    Token noticed = source.tokenAt(problem.position());
    Token first = source.token(noticed.index() - source.statementBefore(noticed).size());
    return Optional.ofNullable(new MisplacedCode(source, problem, noticed, first).help());
  }

  /** Has it a sketch's own methods, or its first call, outside every class? */
  static boolean isProcessingSketch(SourceText source) {
    int depth = 0;
    boolean found = false;
    for (Token token : source.tokens()) {
      depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
      found |=
          depth == 0
              && token.is("setup", "draw", "size", "background")
              && !source.before(token).is(".")
              && source.after(token).is("(")
              && (!token.is("draw") || source.name.endsWith("Sketch.java"));
    }
    return found && depth == 0;
  }

  private String help() {
    Token brace = source.enclosing(first, "{", "}");
    if (problem.is("variable.not.allowed")) {
      return SyntaxMistake.LONE_DECLARATION.say();
    } else if (problem.is("array.dimension.missing")) {
      return SyntaxMistake.ARRAY_SIZE.say();
    } else if (problem.is("try.without.catch", "catch.without.try")) {
      return SyntaxMistake.TRY.say();
    } else if (problem.is("switch.case.unexpected.statement") || isSecondInstructionOfCase()) {
      return SyntaxMistake.CASE_BRACES.say();
    } else if (noticed.is("return") && source.before(noticed).is("->")) {
      return SyntaxMistake.RETURN_AFTER_ARROW.say();
    }
    boolean late = !brace.is("") || source.before(first).is("}");
    if (first.is("import", "package")) {
      return late ? SyntaxMistake.LATE_IMPORT.say() : null;
    }
    if (brace.is("") && Spelling.nearest(first.text(), List.of("package")).isPresent()) {
      return null;
    }
    if (brace.is("")) {
      return late || lineIs(METHOD) || lineIs(FIELD) ? SyntaxMistake.OUTSIDE_CLASS.say() : null;
    }
    Optional<Token> kind =
        source.statementBefore(brace).stream()
            .filter(it -> it.is("class", "interface", "enum", "record", "new"))
            .findFirst();
    return kind.isPresent() ? inClass(kind.get()) : inMethod(brace);
  }

  /** A line with an arrow of its own is a case that is written wrongly, and no instruction. */
  private boolean isSecondInstructionOfCase() {
    List<Token> previous = source.statementBefore(source.before(noticed));
    return source.before(noticed).is(";")
        && !previous.isEmpty()
        && previous.get(0).is("case", "default")
        && previous.stream().anyMatch(it -> it.is("->"))
        && noticed.isWord()
        && Spelling.nearest(noticed.text(), List.of("case", "default")).isEmpty()
        && !noticed.is("case", "default")
        && source.tokensOn(noticed.line()).stream()
            .noneMatch(it -> it.is("->") && it.index() > noticed.index());
  }

  private String inMethod(Token brace) {
    boolean modified = first.is("public", "private", "protected", "static");
    if (lineIs(METHOD) && (modified || first.is("void") || noticed.is("("))) {
      return SyntaxMistake.INSIDE_METHOD.say(brace.line());
    }
    return modified && noticed == first ? SyntaxMistake.LOCAL_MODIFIER.say(first.text()) : null;
  }

  private String inClass(Token kind) {
    if (kind.is("class") && (first.is("if", "for", "while") || lineIs(INSTRUCTION))) {
      return SyntaxMistake.OUTSIDE_METHOD.say();
    }
    if (!problem.is("invalid.meth.decl.ret.type.req")) {
      return null;
    }
    String owner = source.after(kind).text();
    String name = noticed.text();
    return Character.isUpperCase(name.charAt(0))
            || Spelling.nearest(name, List.of(owner)).isPresent()
        ? SyntaxMistake.CONSTRUCTOR_NAME.say(owner, name)
        : SyntaxMistake.RETURN_TYPE.say(name);
  }

  /** Matches the start of the line, with one space between its tokens. */
  private boolean lineIs(String pattern) {
    return source.tokensOn(first.line()).stream()
        .limit(200)
        .map(Token::text)
        .collect(Collectors.joining(" "))
        .matches(pattern);
  }
}
