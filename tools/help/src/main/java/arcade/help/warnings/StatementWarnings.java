package arcade.help.warnings;

import static arcade.help.source.AnalysedProgram.nameOf;

import arcade.help.CompilerMessage;
import arcade.help.source.AnalysedProgram;
import arcade.help.source.SourceText;
import arcade.help.source.Token;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/** Finds the likely mistakes that lie within one statement. */
public final class StatementWarnings {
  private static final Set<String> CODED_KEYS =
      Set.of("UP", "DOWN", "LEFT", "RIGHT", "SHIFT", "CONTROL", "ALT");

  /** Processing's methods that are called only for what they return. */
  private static final Set<String> PURE_METHODS =
      Set.of(
          ("abs append atan2 ceil color constrain cos degrees dist floor lerp loadFont loadImage"
                  + " loadStrings map max min nf pow radians round sin sq sqrt str tan")
              .split(" "));

  private final AnalysedProgram code;
  private final List<CompilerMessage> found = new ArrayList<>();

  private StatementWarnings(AnalysedProgram code) {
    this.code = code;
  }

  public static List<CompilerMessage> in(AnalysedProgram code) {
    StatementWarnings warnings = new StatementWarnings(code);
    code.nodes.stream().filter(path -> code.end(path) >= 0).forEach(warnings::check);
    return warnings.found;
  }

  public static CompilerMessage warning(
      SourceText source, int position, Warning warning, Object... names) {
    return source.messageAt(position, warning.words(), warning.say(names));
  }

  /** Is this an assignment that is the whole test of an if or a while? */
  public static boolean isAssignmentAsTest(TreePath path) {
    TreePath brackets = path.getParentPath();
    return path.getLeaf() instanceof AssignmentTree
        && brackets.getLeaf().getKind() == Tree.Kind.PARENTHESIZED
        && brackets.getParentPath().getLeaf().getKind().name().matches("IF|(DO_)?WHILE_LOOP");
  }

  /** The line of an assignment, with == for its =. */
  public static String lineWithEquals(AnalysedProgram code, TreePath assignment) {
    SourceText source = code.sourceOf(assignment);
    Tree variable = ((AssignmentTree) assignment.getLeaf()).getVariable();
    Token sign = source.tokenAt(code.end(new TreePath(assignment, variable)));
    return source.lineWith(sign.start(), sign.end(), "==");
  }

  /** Is this a lone semicolon, where an if or a loop was meant to have a body? */
  public static boolean isEmptyBody(AnalysedProgram code, TreePath path) {
    if (path.getLeaf().getKind() != Tree.Kind.EMPTY_STATEMENT) {
      return false;
    }
    SourceText source = code.sourceOf(path);
    Token semicolon = source.tokenAt(code.start(path));
    Token word = source.tokenAt(code.start(path.getParentPath()));
    Token next = source.after(semicolon);
    // A loop that does all its work in its brackets is rare, but right.
    boolean hasBody =
        next.is("{")
            || next.indent() > word.indent()
            || next.line() == semicolon.line() && !next.is("}");
    return source.before(semicolon).is(")")
        && (word.is("if") ? !next.is("else") : word.is("for", "while") && hasBody);
  }

  /** The keyword whose body such a semicolon is, and its line without the semicolon. */
  public static Object[] withoutSemicolon(AnalysedProgram code, TreePath semicolon) {
    String word = code.sourceOf(semicolon).tokenAt(code.start(semicolon.getParentPath())).text();
    return new Object[] {word, code.lineWith(semicolon, "")};
  }

  private void check(TreePath path) {
    Tree tree = path.getLeaf();
    switch (tree.getKind()) {
      case EQUAL_TO, NOT_EQUAL_TO -> comparison(path, (BinaryTree) tree);
      case DIVIDE -> division(path, (BinaryTree) tree);
      case XOR -> {
        if (valueOf(((BinaryTree) tree).getRightOperand()) instanceof Integer power && power == 2) {
          warn(path, Warning.POWER);
        }
      }
      case ASSIGNMENT -> assignment(path, (AssignmentTree) tree);
      case METHOD_INVOCATION -> call(path, (MethodInvocationTree) tree);
      case TYPE_CAST -> cast(path, (TypeCastTree) tree);
      case IF -> body(path, ((IfTree) tree).getThenStatement());
      case WHILE_LOOP -> body(path, ((WhileLoopTree) tree).getStatement());
      case FOR_LOOP -> body(path, ((ForLoopTree) tree).getStatement());
      case ENHANCED_FOR_LOOP -> body(path, ((EnhancedForLoopTree) tree).getStatement());
      case STRING_LITERAL, CHAR_LITERAL -> {
        if (code.text(path).contains("\uFFFD")) {
          warn(path, Warning.LOST_LETTER);
        }
      }
      default -> {}
    }
  }

  private void comparison(TreePath path, BinaryTree test) {
    TreePath left = new TreePath(path, test.getLeftOperand());
    TreePath right = new TreePath(path, test.getRightOperand());
    if (isText(left) && isText(right)) {
      String not = test.getKind() == Tree.Kind.NOT_EQUAL_TO ? "!" : "";
      String owner =
          left.getLeaf() instanceof BinaryTree ? "(" + code.text(left) + ")" : code.text(left);
      warn(
          path,
          Warning.SAME_TEXT,
          code.lineWith(path, not + owner + ".equals(" + code.text(right) + ")"));
    } else if (isProcessings(left, "key")
        && CODED_KEYS.contains(nameOf(right.getLeaf()))
        && isProcessings(right, nameOf(right.getLeaf()))) {
      warn(
          left,
          Warning.CODED_KEY,
          nameOf(right.getLeaf()),
          code.lineWith(left, code.text(left) + "Code"));
    } else if (isProcessings(left, "keyCode")) {
      keyCode(right);
    }
  }

  private void keyCode(TreePath path) {
    if (valueOf(path.getLeaf()) instanceof Character letter && letter >= 'a' && letter <= 'z') {
      warn(path, Warning.SMALL_KEY, code.lineWith(path, code.text(path).toUpperCase(Locale.ROOT)));
    }
  }

  private void division(TreePath path, BinaryTree division) {
    if (valueOf(division.getLeftOperand()) instanceof Integer top
        && valueOf(division.getRightOperand()) instanceof Integer bottom
        && top > 0
        && top < bottom) {
      TreePath outer = path.getParentPath();
      if (outer.getLeaf() instanceof BinaryTree product
          && product.getKind() == Tree.Kind.MULTIPLY
          && product.getLeftOperand() == division) {
        // A float might not fit where the answer goes.
        String factor = code.text(new TreePath(outer, product.getRightOperand()));
        warn(
            path,
            Warning.ZERO_DIVISION,
            code.lineWith(outer, factor + " * " + top + " / " + bottom));
      } else {
        warn(path, Warning.ZERO_DIVISION, code.lineWith(path, top + "f / " + bottom));
      }
    }
  }

  private void cast(TreePath path, TypeCastTree cast) {
    if (code.typeOf(path).getKind() == TypeKind.INT
        && cast.getExpression().toString().equals("Math.random()")) {
      warn(path, Warning.ZERO_CAST);
    }
  }

  private void assignment(TreePath path, AssignmentTree assignment) {
    TreePath left = new TreePath(path, assignment.getVariable());
    TreePath right = new TreePath(path, assignment.getExpression());
    SourceText source = code.sourceOf(path);
    int sign = code.start(right) - 1;
    if (isOwnVariable(left.getLeaf())
        && isOwnVariable(right.getLeaf())
        && code.trees.getElement(left) == code.trees.getElement(right)) {
      String name = nameOf(left.getLeaf());
      warn(path, mayFillField(path, name) ? Warning.SELF : Warning.SELF_WITHOUT_PARAMETER, name);
    } else if (valueOf(right.getLeaf()) instanceof Boolean && isAssignmentAsTest(path)) {
      warn(path, Warning.STORES, lineWithEquals(code, path));
    } else if (source.text.startsWith(" =+ ", sign - 1)
        || source.text.startsWith(" =- ", sign - 1)) {
      warn(
          path,
          Warning.BACKWARDS,
          source.lineWith(sign, sign + 2, source.text.charAt(sign + 1) + "="));
    }
  }

  /** Is there a field of this name, and a parameter that might be meant for it? */
  private boolean mayFillField(TreePath path, String name) {
    return AnalysedProgram.enclosing(path, MethodTree.class)
            .filter(it -> !((MethodTree) it.getLeaf()).getParameters().isEmpty())
            .isPresent()
        && code.membersOf(code.enclosingClasses(path).get(0).asType()).stream()
            .anyMatch(it -> it.getKind() == ElementKind.FIELD && nameOf(it).equals(name));
  }

  private void call(TreePath path, MethodInvocationTree call) {
    if (!(code.trees.getElement(path) instanceof ExecutableElement method)) {
      return;
    }
    String name = nameOf(method);
    if (path.getParentPath().getLeaf() instanceof ExpressionStatementTree && isPure(method, true)) {
      warn(path, Warning.UNUSED, name);
    }
    if (call.getArguments().size() != 1) {
      return;
    }
    TreePath value = new TreePath(path, call.getArguments().get(0));
    String owner = method.getEnclosingElement().toString();
    if (owner.equals("game.Keys")) {
      keyCode(value);
    } else if (owner.equals(AnalysedProgram.SKETCH)
        && valueOf(value.getLeaf()) instanceof Integer number) {
      String text = code.text(value);
      if (name.matches("rotate|sin|cos") && number != 0 && number % 15 == 0) {
        String sketch = code.text(path).substring(0, code.text(path).lastIndexOf(name));
        warn(value, Warning.DEGREES, name, code.lineWith(value, sketch + "radians(" + text + ")"));
      } else if (name.matches("fill|stroke|tint")
          && text.matches("0x\\p{XDigit}{6}")
          && number > 255) {
        warn(value, Warning.CLEAR_COLOUR, code.lineWith(value, "0xFF" + text.substring(2)));
      }
    }
  }

  /** Does a method surely do nothing but return a value? The student's own are read to find out. */
  private boolean isPure(ExecutableElement method, boolean readOwn) {
    String owner = method.getEnclosingElement().toString();
    if (method.getReturnType().getKind() == TypeKind.VOID) {
      return false;
    }
    if (owner.equals("java.lang.String") || owner.equals("java.lang.Math")) {
      return true;
    }
    if (owner.equals(AnalysedProgram.SKETCH)) {
      return PURE_METHODS.contains(nameOf(method));
    }
    TreePath own = readOwn ? code.trees.getPath(method) : null;
    return own != null
        && own.getLeaf() instanceof MethodTree tree
        && tree.getBody() != null
        && !isOverridden(method)
        && AnalysedProgram.subtree(own).stream().noneMatch(this::mayChangeThings);
  }

  private boolean isOverridden(ExecutableElement method) {
    return !method.getModifiers().contains(Modifier.PRIVATE)
        && code.classes().stream()
            .filter(type -> type != method.getEnclosingElement())
            .filter(
                type -> code.types.isSubtype(type.asType(), method.getEnclosingElement().asType()))
            .flatMap(type -> type.getEnclosedElements().stream())
            .anyMatch(member -> nameOf(member).equals(nameOf(method)));
  }

  private boolean mayChangeThings(TreePath path) {
    Tree.Kind kind = path.getLeaf().getKind();
    return kind == Tree.Kind.METHOD_INVOCATION
        ? !(code.trees.getElement(path) instanceof ExecutableElement it && isPure(it, false))
        : kind.name().matches(".*(ASSIGNMENT|CREMENT)|NEW_CLASS|THROW");
  }

  /** Looks at what an if or a loop controls, unless it has braces. */
  private void body(TreePath path, StatementTree body) {
    if (body instanceof BlockTree) {
      return;
    }
    SourceText source = code.sourceOf(path);
    Token word = source.tokenAt(code.start(path));
    Token first = source.tokenAt(code.start(new TreePath(path, body)));
    Token next = source.tokenAt(code.end(new TreePath(path, body)));
    boolean deeper = next.line() > first.line() && next.indent() > word.indent();
    if (isEmptyBody(code, new TreePath(path, body))) {
      warn(
          new TreePath(path, body),
          Warning.EMPTY_BODY,
          withoutSemicolon(code, new TreePath(path, body)));
    } else if (deeper
        && source.startsLine(first)
        && next.indent() == first.indent()
        && !next.is("else", "}")) {
      found.add(warning(source, next.start(), Warning.INDENTED, word.text(), word.line()));
    }
  }

  private boolean isText(TreePath path) {
    return code.typeOf(path).toString().equals("java.lang.String");
  }

  private boolean isProcessings(TreePath path, String name) {
    Element field = nameOf(path.getLeaf()).equals(name) ? code.trees.getElement(path) : null;
    return field != null && field.getEnclosingElement().toString().startsWith("processing.");
  }

  /** Is it x or this.x, and so no other object's x? */
  private static boolean isOwnVariable(Tree tree) {
    return tree instanceof IdentifierTree
        || tree instanceof MemberSelectTree select
            && select.getExpression().toString().equals("this");
  }

  private static Object valueOf(Tree tree) {
    return tree instanceof LiteralTree literal ? literal.getValue() : null;
  }

  private void warn(TreePath path, Warning warning, Object... names) {
    found.add(warning(code.sourceOf(path), code.start(path), warning, names));
  }
}
