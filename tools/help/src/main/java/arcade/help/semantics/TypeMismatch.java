package arcade.help.semantics;

import static arcade.help.source.AnalysedProgram.nameOf;
import static arcade.help.source.AnalysedProgram.simpleName;

import arcade.help.source.AnalysedProgram;
import arcade.help.source.JavacError;
import arcade.help.source.Token;
import arcade.help.warnings.StatementWarnings;
import arcade.help.warnings.Warning;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Explains a value of the wrong type, and a call or an operator with the wrong values. */
record TypeMismatch(AnalysedProgram code) {
  /** The type that was wanted is nowhere but in the message. */
  private static final Pattern TYPES =
      Pattern.compile("(?m)(\\S+) (?:cannot be converted )?to (\\S+?)\\)?$");

  private static final Map<String, String> PARSERS =
      Map.of(
          "int",
          "Integer.parseInt",
          "long",
          "Long.parseLong",
          "float",
          "Float.parseFloat",
          "double",
          "Double.parseDouble");

  private static final int MOST_OVERLOADS = 3;

  String ofValue(TreePath place, JavacError problem) {
    TreePath path = place;
    while (path.getLeaf() instanceof ParenthesizedTree brackets) {
      path = new TreePath(path, brackets.getExpression());
    }
    Matcher types = TYPES.matcher(problem.message());
    if (!types.find()) {
      return ofReturn(path);
    }
    String found = simpleName(types.group(1));
    String wanted = simpleName(types.group(2));
    if (found.equals("void")) {
      return SemanticMistake.VOID.say();
    }
    if (wanted.equals("boolean")) {
      return path.getLeaf() instanceof AssignmentTree
          ? SemanticMistake.STORES.say(StatementWarnings.lineWithEquals(code, path))
          : SemanticMistake.NOT_A_TEST.say(found, code.text(path));
    }
    if (found.equals("double") && wanted.equals("float")) {
      return toFloat(path);
    }
    if (Token.PRIMITIVES.containsAll(List.of(found, wanted)) && !found.equals("boolean")) {
      return SemanticMistake.TO_WHOLE.say(
          found, wanted, code.lineWith(path, "(" + wanted + ") " + asOperand(path)));
    }
    if (wanted.equals("String") && Token.PRIMITIVES.contains(found)) {
      return SemanticMistake.TO_TEXT.say(found, code.lineWith(path, "\"\" + " + asOperand(path)));
    }
    if (found.equals("String") && Token.PRIMITIVES.contains(wanted)) {
      return path.getLeaf().getKind() == Tree.Kind.STRING_LITERAL || !PARSERS.containsKey(wanted)
          ? SemanticMistake.FROM_TEXT.say(wanted)
          : SemanticMistake.NUMBER_IN_TEXT.say(
              wanted, PARSERS.get(wanted) + "(" + code.text(path) + ")");
    }
    return ofClasses(found, wanted).orElse(SemanticMistake.WRONG_TYPE.say(found, wanted));
  }

  String ofCall(TreePath place) {
    TreePath path =
        place.getParentPath().getLeaf() instanceof MethodInvocationTree call
                && call.getMethodSelect() == place.getLeaf()
            ? place.getParentPath()
            : place;
    if (path.getLeaf() instanceof NewClassTree made) {
      Element type = code.trees.getElement(new TreePath(path, made.getIdentifier()));
      return hasNoConstructorWritten(type)
          ? SemanticMistake.NO_ARGUMENTS.say(nameOf(type))
          : ofArguments(path, nameOf(type), constructorsOf(type), made.getArguments());
    }
    TypeElement here = code.enclosingClasses(path).get(0);
    Element parent = code.types.asElement(here.getSuperclass());
    if (!(path.getLeaf() instanceof MethodInvocationTree call)) {
      // It is the call of super that Java adds by itself.
      return SemanticMistake.SUPER.say(
          nameOf(parent), overloadsOf(constructorsOf(parent), 0), nameOf(here));
    }
    String name = nameOf(call);
    if (name.equals("super") || name.equals("this")) {
      Element type = name.equals("super") ? parent : here;
      return ofArguments(path, nameOf(type), constructorsOf(type), call.getArguments());
    }
    List<TypeMirror> owners =
        call.getMethodSelect() instanceof MemberSelectTree select
            ? List.of(code.typeOf(new TreePath(new TreePath(path, select), select.getExpression())))
            : code.enclosingClasses(path).stream().map(Element::asType).toList();
    List<ExecutableElement> methods =
        owners.stream()
            .flatMap(owner -> ElementFilter.methodsIn(code.membersOf(owner)).stream())
            .filter(it -> nameOf(it).equals(name))
            .toList();
    return ofArguments(path, name, methods, call.getArguments());
  }

  String ofOperator(TreePath path, JavacError problem) {
    Token sign = code.sourceOf(path).tokenAt(problem.position());
    List<TreePath> operands =
        operandsOf(path.getLeaf()).stream().map(it -> new TreePath(path, it)).toList();
    List<String> types = operands.stream().map(it -> simpleName(code.typeOf(it))).toList();
    if (sign.is("^") && !types.contains("boolean")) {
      return Warning.POWER.say();
    }
    for (TreePath operand : operands) {
      if (code.typeOf(operand).getKind() == TypeKind.ARRAY) {
        return SemanticMistake.WHOLE_ARRAY.say(code.text(operand));
      }
    }
    boolean isTest =
        sign.is("&&", "||")
            || sign.is("&", "|", "<", ">", "<=", ">=", "==", "!=")
                && (types.contains("boolean") || types.contains("String"));
    return (isTest ? SemanticMistake.OPERANDS : SemanticMistake.OTHER_OPERANDS)
        .say(sign.text(), types.isEmpty() ? "these" : String.join(" and ", types));
  }

  private static List<Tree> operandsOf(Tree tree) {
    if (tree instanceof BinaryTree both) {
      return List.of(both.getLeftOperand(), both.getRightOperand());
    } else if (tree instanceof CompoundAssignmentTree change) {
      return List.of(change.getVariable(), change.getExpression());
    }
    return tree instanceof UnaryTree one ? List.of(one.getExpression()) : List.of();
  }

  private boolean hasNoConstructorWritten(Element type) {
    List<ExecutableElement> constructors = constructorsOf(type);
    if (constructors.size() != 1 || !constructors.get(0).getParameters().isEmpty()) {
      return false;
    }
    TreePath declared = code.trees.getPath(constructors.get(0));
    return declared != null && code.end(declared) < 0;
  }

  private String ofArguments(
      TreePath call,
      String name,
      List<ExecutableElement> overloads,
      List<? extends ExpressionTree> given) {
    List<TreePath> values = given.stream().map(it -> new TreePath(call, it)).toList();
    for (ExecutableElement overload : overloads) {
      if (overload.getParameters().size() == values.size()) {
        List<Integer> wrong =
            IntStream.range(0, values.size())
                .filter(i -> !fits(values.get(i), overload, i))
                .boxed()
                .toList();
        if (!wrong.isEmpty()
            && wrong.stream().allMatch(i -> needsFloat(values.get(i), overload, i))) {
          return toFloat(values.get(wrong.get(0)));
        }
      }
    }
    return SemanticMistake.ARGUMENTS.say(
        AnalysedProgram.listOf(values.stream().map(code::typeOf)),
        name,
        overloadsOf(overloads, values.size()));
  }

  private boolean fits(TreePath value, ExecutableElement overload, int index) {
    TypeMirror type = code.typeOf(value);
    return type.getKind() != TypeKind.NONE
        && code.types.isAssignable(type, overload.getParameters().get(index).asType());
  }

  private boolean needsFloat(TreePath value, ExecutableElement overload, int index) {
    return code.typeOf(value).getKind() == TypeKind.DOUBLE
        && overload.getParameters().get(index).asType().getKind() == TypeKind.FLOAT;
  }

  /** The overloads whose number of parameters is nearest to a number of arguments. */
  private static String overloadsOf(List<ExecutableElement> overloads, int count) {
    return overloads.stream()
        .sorted(Comparator.comparingInt(it -> Math.abs(it.getParameters().size() - count)))
        .map(AnalysedProgram::parametersOf)
        .distinct()
        .limit(MOST_OVERLOADS)
        .collect(Collectors.joining(" or "));
  }

  private static List<ExecutableElement> constructorsOf(Element type) {
    return ElementFilter.constructorsIn(type.getEnclosedElements());
  }

  private String ofReturn(TreePath path) {
    boolean empty = path.getLeaf() instanceof ReturnTree;
    if (!empty && !(path.getParentPath().getLeaf() instanceof ReturnTree)) {
      return "";
    }
    String method =
        AnalysedProgram.enclosing(path, MethodTree.class)
            .map(it -> nameOf(it.getLeaf()))
            .orElse("");
    if (method.equals("<init>") && !empty) {
      return SemanticMistake.CONSTRUCTOR_RETURN.say();
    }
    return (empty ? SemanticMistake.EMPTY_RETURN : SemanticMistake.VOID_RETURN).say(method);
  }

  private Optional<String> ofClasses(String found, String wanted) {
    List<TypeElement> classes = code.classes();
    Optional<TypeElement> given = classes.stream().filter(it -> nameOf(it).equals(found)).findAny();
    return classes.stream()
        .filter(it -> nameOf(it).equals(wanted) && given.isPresent())
        .filter(it -> !code.types.isSubtype(it.asType(), given.get().asType()))
        .filter(
            it ->
                classes.stream()
                    .anyMatch(
                        kind -> kind != it && code.types.isSubtype(kind.asType(), it.asType())))
        .findAny()
        .map(
            it ->
                SemanticMistake.NOT_A_KIND.say(
                    found, wanted, it.getKind().isInterface() ? "implements" : "extends"));
  }

  private String toFloat(TreePath path) {
    boolean number = path.getLeaf().getKind() == Tree.Kind.DOUBLE_LITERAL;
    return SemanticMistake.TO_FLOAT.say(
        code.lineWith(path, number ? code.text(path) + "f" : "(float) " + asOperand(path)));
  }

  /** A value's text, in brackets if a cast would otherwise take only a part of it. */
  private String asOperand(TreePath path) {
    boolean sum =
        path.getLeaf() instanceof BinaryTree || path.getLeaf() instanceof ConditionalExpressionTree;
    return sum ? "(" + code.text(path) + ")" : code.text(path);
  }
}
