package arcade.help.semantics;

import static arcade.help.source.AnalysedProgram.enclosing;
import static arcade.help.source.AnalysedProgram.methodNameAt;
import static arcade.help.source.AnalysedProgram.nameAt;
import static arcade.help.source.AnalysedProgram.nameOf;
import static arcade.help.source.AnalysedProgram.subtree;

import arcade.help.CompilerMessage;
import arcade.help.Spelling;
import arcade.help.source.AnalysedProgram;
import arcade.help.source.JavacError;
import arcade.help.source.SourceText;
import arcade.help.warnings.DeclarationWarnings;
import arcade.help.warnings.StatementWarnings;
import arcade.help.warnings.Warning;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds the mistake behind an error that javac reports somewhere else, and explains it there. */
record RootCause(AnalysedProgram code, TreePath path, JavacError problem) {
  Optional<TreePath> falseConstructor() {
    return FalseConstructor.behind(code, path, problem);
  }

  /** The message, placed at the cause. It is empty if javac points at the cause already. */
  Optional<CompilerMessage> message() {
    return falseConstructor()
        .map(this::messageOnConstructor)
        .or(() -> nodeToFix().map(this::messageOn));
  }

  /** The node to fix, if javac points at another. */
  Optional<TreePath> nodeToFix() {
    if (forgottenParent().isPresent()) {
      return enclosing(path, ClassTree.class);
    }
    if (problem.is("does.not.override.abstract")) {
      return failedOverride();
    }
    Optional<TreePath> method = enclosing(path, MethodTree.class);
    if (problem.is("method.does.not.override.superclass")) {
      return method;
    }
    if (problem.is("cant.apply", "call.must")
        && nameAt(path).matches("super|this")
        && !isInConstructor()) {
      return enclosing(path, MethodInvocationTree.class);
    }
    if (problem.is("call.must.be.first", "cant.ref.before.ctor", "feature.not.supported")) {
      return method.stream()
          .flatMap(it -> subtree(it).stream())
          .filter(this::isLateSuper)
          .findFirst();
    }
    return AnalysedProgram.selfAndParents(path)
        .filter(
            it ->
                it.getLeaf() instanceof ParenthesizedTree || it.getLeaf() instanceof AssignmentTree)
        .map(
            it ->
                it.getLeaf() instanceof ParenthesizedTree test
                    ? new TreePath(it, test.getExpression())
                    : it)
        .filter(it -> !problem.isUnknownName() && StatementWarnings.isAssignmentAsTest(it))
        .findFirst()
        .or(
            () ->
                method
                    .filter(it -> problem.is("unreachable.stmt") || problem.isUnknownName())
                    .flatMap(this::emptyBodyBefore));
  }

  /**
   * A semicolon after an if's or a loop's brackets, with the error in what was meant to be inside.
   */
  private Optional<TreePath> emptyBodyBefore(TreePath method) {
    return subtree(method).stream()
        .filter(
            it -> StatementWarnings.isEmptyBody(code, it) && code.start(it) < problem.position())
        .filter(
            it ->
                !problem.isUnknownName()
                    || subtree(it.getParentPath()).stream()
                        .anyMatch(
                            part ->
                                part.getLeaf() instanceof VariableTree
                                    && nameOf(part.getLeaf()).equals(nameAt(path))))
        .reduce((first, later) -> later);
  }

  /** The class that has what this overrides, if this class extends and implements nothing. */
  Optional<TypeElement> forgottenParent() {
    if (!problem.is("method.does.not.override.superclass")) {
      return Optional.empty();
    }
    TypeElement here = code.enclosingClasses(path).get(0);
    String method = methodNameAt(path);
    boolean alone =
        here.getInterfaces().isEmpty()
            && here.getSuperclass().toString().equals("java.lang.Object");
    TypeElement sketch =
        nameOf(here).equals("Sketch") ? code.elements.getTypeElement(AnalysedProgram.SKETCH) : null;
    return Stream.concat(Stream.ofNullable(sketch), code.classes().stream())
        .filter(it -> alone && (it == sketch || it.getModifiers().contains(Modifier.ABSTRACT)))
        .filter(
            it ->
                it != here
                    && it.getEnclosedElements().stream()
                        .anyMatch(own -> nameOf(own).equals(method)))
        .findFirst();
  }

  private boolean isLateSuper(TreePath call) {
    SourceText source = code.sourceOf(call);
    return call.getLeaf() instanceof MethodInvocationTree
        && nameOf(call.getLeaf()).matches("super|this")
        && code.end(call) >= 0
        && (problem.is("call.must.be.first")
            || !source.before(source.tokenAt(code.start(call))).is("{"));
  }

  /**
   * A method of this class that overrides nothing, and looks like an abstract one that it lacks.
   */
  private Optional<TreePath> failedOverride() {
    TypeElement type = code.enclosingClasses(path).get(0);
    List<ExecutableElement> originals = code.inheritedBy(type);
    List<ExecutableElement> own = ElementFilter.methodsIn(type.getEnclosedElements());
    List<String> lacking =
        originals.stream()
            .filter(it -> it.getModifiers().contains(Modifier.ABSTRACT))
            .filter(it -> own.stream().noneMatch(mine -> code.elements.overrides(mine, it, type)))
            .map(AnalysedProgram::nameOf)
            .toList();
    return own.stream()
        .filter(mine -> originals.stream().noneMatch(it -> code.elements.overrides(mine, it, type)))
        .filter(
            mine ->
                lacking.contains(nameOf(mine))
                    || Spelling.nearest(nameOf(mine), lacking).isPresent())
        .map(code.trees::getPath)
        .findFirst();
  }

  private CompilerMessage messageOnConstructor(TreePath method) {
    String help = Warning.VOID_CONSTRUCTOR.say(DeclarationWarnings.asConstructor(code, method));
    if (path.getLeaf() instanceof NewClassTree) {
      String call = code.sourceOf(path).placeOf(problem.position());
      help += " " + SemanticMistake.CALL_OF_FALSE_CONSTRUCTOR.say(call);
    }
    return code.sourceOf(method).messageAt(code.placeOfName(method), problem.text(), help);
  }

  private CompilerMessage messageOn(TreePath node) {
    SourceText source = code.sourceOf(path);
    if (node.getLeaf() instanceof ClassTree type) {
      TypeElement parent = forgottenParent().orElseThrow();
      String word = parent.getKind().isInterface() ? "implements" : "extends";
      return source.messageAt(
          code.placeOfName(node),
          problem.text(),
          SemanticMistake.NO_PARENT.say(nameOf(type), word, nameOf(parent)));
    }
    if (node.getLeaf() instanceof MethodTree) {
      return source.messageAt(code.placeOfName(node), problem.text(), ofOverride(node));
    }
    if (node.getLeaf() instanceof MethodInvocationTree) {
      return source.messageAt(code.start(node), problem.text(), ofMisplacedSuper(node));
    }
    if (node.getLeaf() instanceof AssignmentTree) {
      return source.messageAt(
          problem.position(),
          problem.text(),
          SemanticMistake.STORES.say(StatementWarnings.lineWithEquals(code, node)));
    }
    return source.messageAt(
        code.start(node),
        problem.text(),
        Warning.EMPTY_BODY.say(StatementWarnings.withoutSemicolon(code, node)));
  }

  private String ofMisplacedSuper(TreePath call) {
    if (isInConstructor()) {
      return SemanticMistake.SUPER_FIRST.say();
    }
    String word = nameOf(call.getLeaf());
    String method = methodNameAt(path);
    boolean overrides =
        code.inheritedBy(code.enclosingClasses(call).get(0)).stream()
            .anyMatch(it -> nameOf(it).equals(method));
    TreePath name = new TreePath(call, ((MethodInvocationTree) call.getLeaf()).getMethodSelect());
    return word.equals("super") && overrides
        ? SemanticMistake.SUPER_IN_METHOD.say(code.lineWith(name, "super." + method))
        : SemanticMistake.NOT_IN_CONSTRUCTOR.say(word);
  }

  private String ofOverride(TreePath method) {
    String name = nameOf(method.getLeaf());
    TypeElement type = code.enclosingClasses(method).get(0);
    List<ExecutableElement> originals = code.inheritedBy(type);
    return originals.stream()
        .filter(it -> nameOf(it).equals(name))
        .findFirst()
        .map(it -> SemanticMistake.OVERRIDE_PARAMETERS.say(name, AnalysedProgram.parametersOf(it)))
        .or(
            () ->
                Spelling.nearest(name, originals.stream().map(AnalysedProgram::nameOf).toList())
                    .map(meant -> SemanticMistake.OVERRIDE_NAME.say(name, meant)))
        .orElse(SemanticMistake.OVERRIDE_NOTHING.say(nameOf(type), name));
  }

  private boolean isInConstructor() {
    return methodNameAt(path).equals("<init>");
  }
}
