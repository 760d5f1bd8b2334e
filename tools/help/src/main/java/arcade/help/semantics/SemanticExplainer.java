package arcade.help.semantics;

import static arcade.help.source.AnalysedProgram.enclosing;
import static arcade.help.source.AnalysedProgram.nameOf;
import static arcade.help.source.AnalysedProgram.simpleName;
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
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** An error in a file that parses, and the node of the tree that it is about. */
public record SemanticExplainer(AnalysedProgram code, TreePath path, JavacError problem) {
  public static SemanticExplainer of(
      AnalysedProgram code, CompilationUnitTree unit, JavacError problem) {
    return new SemanticExplainer(code, code.pathOf(unit, problem), problem);
  }

  public CompilerMessage message() {
    Optional<CompilerMessage> earlier =
        falseConstructor()
            .map(this::messageOnConstructor)
            .or(() -> nodeToMend().map(this::messageOn));
    if (earlier.isEmpty() && problem.is("cant.resolve")) {
      UnknownName unknown = new UnknownName(code, path);
      return noteWith(unknown.help()).aboutUnknownName(unknown.missingClass());
    }
    return earlier.orElseGet(() -> noteWith(help()));
  }

  private CompilerMessage noteWith(String help) {
    return code.sourceOf(path).messageAt(problem.position(), problem.text(), help);
  }

  /** Errors with the same cause are one mistake, such as an import that ten lines miss. */
  public Object cause() {
    CompilationUnitTree unit = path.getCompilationUnit();
    int line = code.sourceOf(path).lineOf(problem.position());
    return falseConstructor()
        .or(() -> enclosing(path, ImportTree.class))
        .or(this::nodeToMend)
        .<Object>map(TreePath::getLeaf)
        .orElse(isUnknownName() ? List.of(unit, name()) : List.of(unit, line, problem.code()));
  }

  private Optional<TreePath> falseConstructor() {
    return FalseConstructor.behind(code, path, problem);
  }

  private CompilerMessage messageOnConstructor(TreePath method) {
    String help = Warning.VOID_CONSTRUCTOR.say(DeclarationWarnings.asConstructor(code, method));
    if (path.getLeaf() instanceof NewClassTree) {
      String call = code.sourceOf(path).placeOf(problem.position());
      help += " " + SemanticMistake.CALL_OF_FALSE_CONSTRUCTOR.say(call);
    }
    return code.sourceOf(method).messageAt(code.placeOfName(method), problem.text(), help);
  }

  /** The node to mend, if javac points at another. */
  private Optional<TreePath> nodeToMend() {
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
        && name().matches("super|this")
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
        .filter(it -> !isUnknownName() && StatementWarnings.isAssignmentAsTest(it))
        .findFirst()
        .or(
            () ->
                method
                    .filter(it -> problem.is("unreachable.stmt") || isUnknownName())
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
                !isUnknownName()
                    || subtree(it.getParentPath()).stream()
                        .anyMatch(
                            part ->
                                part.getLeaf() instanceof VariableTree
                                    && nameOf(part.getLeaf()).equals(name())))
        .reduce((first, later) -> later);
  }

  /** The class that has what this overrides, if this class extends and implements nothing. */
  private Optional<TypeElement> forgottenParent() {
    if (!problem.is("method.does.not.override.superclass")) {
      return Optional.empty();
    }
    TypeElement here = code.enclosingClasses(path).get(0);
    String method = nameOfEnclosing(MethodTree.class);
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
    String method = nameOfEnclosing(MethodTree.class);
    boolean overrides =
        code.inheritedBy(code.enclosingClasses(call).get(0)).stream()
            .anyMatch(it -> nameOf(it).equals(method));
    TreePath name = new TreePath(call, ((MethodInvocationTree) call.getLeaf()).getMethodSelect());
    return word.equals("super") && overrides
        ? SemanticMistake.SUPER_IN_METHOD.say(code.lineWith(name, "super." + method))
        : SemanticMistake.NOT_IN_CONSTRUCTOR.say(word);
  }

  private boolean isInConstructor() {
    return nameOfEnclosing(MethodTree.class).equals("<init>");
  }

  public boolean isInImport() {
    return enclosing(path, ImportTree.class).isPresent();
  }

  /** Is it about a class's name or parent? */
  public boolean isInClassHeader() {
    if (problem.is("duplicate.class") || forgottenParent().isPresent()) {
      return true;
    }
    Optional<TreePath> type = enclosing(path, ClassTree.class);
    return type.isPresent()
        && type.get().getLeaf() instanceof ClassTree tree
        && AnalysedProgram.selfAndParents(path)
            .map(TreePath::getLeaf)
            .anyMatch(
                it -> it == tree.getExtendsClause() || tree.getImplementsClause().contains(it));
  }

  private boolean isUnknownName() {
    return problem.is("cant.resolve", "doesnt.exist", "invalid.mref");
  }

  private String help() {
    if (isUnknownName() || problem.is("static.imp", "import.static")) {
      return new UnknownName(code, path).help();
    }
    return switch (problem.code()) {
      case "prob.found.req" -> new TypeMismatch(code).ofValue(path, problem);
      case "cant.apply.symbol",
          "cant.apply.symbols",
          "cant.apply.symbol.noargs",
          "cant.apply.diamond.1" ->
          new TypeMismatch(code).ofCall(path);
      case "operator.cant.be.applied", "operator.cant.be.applied.1", "incomparable.types" ->
          new TypeMismatch(code).ofOperator(path, problem);
      case "unexpected.type", "type.found.req" -> ofUnexpected();
      case "cant.deref" -> ofDot();
      case "array.req.but.found" -> SemanticMistake.NOT_AN_ARRAY.say();
      case "foreach.not.applicable.to.type" -> SemanticMistake.NOT_A_LIST.say();
      case "illegal.initializer.for.type" -> SemanticMistake.VALUES_IN_BRACES.say();
      case "generic.array.creation" -> SemanticMistake.ARRAY_OF_LISTS.say();
      case "except.never.thrown.in.try" -> SemanticMistake.NEVER_THROWN.say();
      case "void.not.allowed.here" -> SemanticMistake.VOID.say();
      case "missing.ret.stmt" -> SemanticMistake.NO_RETURN.say(nameOfEnclosing(MethodTree.class));
      case "return.outside.switch.expression" -> SemanticMistake.RETURN_IN_SWITCH.say();
      case "unreachable.stmt" -> SemanticMistake.UNREACHABLE.say();
      case "break.outside.switch.loop", "cont.outside.loop" -> SemanticMistake.NO_LOOP.say();
      case "not.exhaustive", "not.exhaustive.statement" -> SemanticMistake.NOT_COVERED.say();
      case "enum.label.must.be.unqualified.enum", "enum.label.must.be.enum.constant" ->
          SemanticMistake.ENUM_CASE.say();
      case "duplicate.case.label" -> SemanticMistake.SAME_CASE.say();
      case "already.defined", "already.defined.in.clinit" -> SemanticMistake.TWICE.say(name());
      case "duplicate.class" -> ofDuplicateClass();
      case "var.might.not.have.been.initialized",
          "var.not.initialized.in.default.constructor",
          "illegal.forward.ref" ->
          ofNoValue();
      case "cant.assign.val.to.final.var",
          "cant.assign.val.to.var",
          "var.might.already.be.assigned",
          "var.might.be.assigned.in.loop" ->
          SemanticMistake.FINAL.say(name());
      case "cant.ref.non.effectively.final.var" -> SemanticMistake.CAPTURED.say(name());
      case "unreported.exception.need.to.catch.or.throw" ->
          SemanticMistake.UNCAUGHT.say(simpleName(inMessage("\\S+(?=;)")));
      default -> ofClass();
    };
  }

  private String ofClass() {
    return switch (problem.code()) {
      case "class.public.should.be.in.file" -> SemanticMistake.FILE_NAME.say(name());
      case "ref.ambiguous" -> SemanticMistake.AMBIGUOUS.say(name());
      case "non-static.cant.be.ref" -> SemanticMistake.STATIC.say(name());
      case "report.access" -> ofAccess();
      case "not.def.public", "not.def.public.cant.access" -> SemanticMistake.HIDDEN.say(name());
      case "does.not.override.abstract" ->
          SemanticMistake.PROMISED.say(name(), simpleName(inMessage("\\S+\\(.*\\)")));
      case "override.weaker.access" ->
          SemanticMistake.WEAKER.say(nameOfEnclosing(MethodTree.class));
      case "override.incompatible.ret",
          "override.meth",
          "override.static",
          "override.meth.doesnt.throw" ->
          SemanticMistake.OVERRIDE_UNLIKE.say(nameOfEnclosing(MethodTree.class));
      case "abstract.cant.be.instantiated" -> SemanticMistake.ABSTRACT.say(name());
      case "enum.cant.be.instantiated" -> SemanticMistake.NEW_ENUM.say(name());
      case "abstract.cant.be.accessed.directly" -> SemanticMistake.ABSTRACT_CALL.say(name());
      case "cant.inherit.from.final" -> SemanticMistake.FINAL_PARENT.say(name());
      case "missing.meth.body.or.decl.abstract" -> SemanticMistake.NO_BODY.say(name());
      case "abstract.meth.cant.have.body", "intf.meth.cant.have.body" ->
          SemanticMistake.HAS_BODY.say(nameOfEnclosing(MethodTree.class));
      case "no.intf.expected.here", "intf.expected.here" -> SemanticMistake.EXTENDS.say(name());
      case "mod.not.allowed.here" ->
          SemanticMistake.MODIFIER.say(inMessage("(?<=modifier )\\S+").replace(',', ' '), name());
      case "illegal.combination.of.modifiers" ->
          SemanticMistake.TWO_MODIFIERS.say(name(), inMessage("\\S+ and \\S+"));
      default -> "";
    };
  }

  private String ofNoValue() {
    Optional<TreePath> field =
        AnalysedProgram.fieldStartedBy(path).filter(it -> it.getLeaf() != path.getLeaf());
    if (problem.is("illegal.forward.ref") && (field.isEmpty() || hasFirstValue())) {
      return SemanticMistake.FIELD_ORDER.say(name());
    }
    return field
        .map(it -> DeclarationWarnings.usedTooEarly(path, it))
        .orElseGet(() -> SemanticMistake.NO_VALUE.say(inMessage("(?<=variable )\\S+")));
  }

  private boolean hasFirstValue() {
    return code.trees.getTree(code.trees.getElement(path)) instanceof VariableTree field
        && field.getInitializer() != null;
  }

  private String ofDuplicateClass() {
    List<String> places =
        code.nodes.stream()
            .filter(it -> it.getLeaf() instanceof ClassTree && nameOf(it.getLeaf()).equals(name()))
            .map(code::placeOf)
            .toList();
    return SemanticMistake.SECOND_CLASS.say(name(), places.get(0), places.get(1));
  }

  private String ofAccess() {
    if (!problem.message().contains("private")) {
      return SemanticMistake.HIDDEN.say(name());
    }
    // A list has a private field called size, and so may a class of ours behind each method.
    return new UnknownName(code, path)
        .asMethod()
        .orElse(SemanticMistake.PRIVATE.say(simpleName(inMessage("\\S+$")), name()));
  }

  private String ofUnexpected() {
    if (path.getLeaf().getKind() == Tree.Kind.PRIMITIVE_TYPE) {
      String type = code.text(path);
      String capital = Character.toUpperCase(type.charAt(0)) + type.substring(1);
      return SemanticMistake.BOXED.say(
          type, type.equals("int") ? "Integer" : type.equals("char") ? "Character" : capital);
    }
    return SemanticMistake.NOT_A_VARIABLE.say();
  }

  private String ofDot() {
    Tree owner = ((MemberSelectTree) path.getLeaf()).getExpression();
    return code.typeOf(new TreePath(path, owner)).getKind() == TypeKind.VOID
        ? SemanticMistake.VOID.say()
        : SemanticMistake.NOT_AN_OBJECT.say(owner, typeOf(owner));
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

  private String name() {
    String name = nameOf(path.getLeaf());
    return name.equals("<init>") ? nameOf(path.getParentPath().getLeaf()) : name;
  }

  private String nameOfEnclosing(Class<? extends Tree> kind) {
    return enclosing(path, kind).map(it -> nameOf(it.getLeaf())).orElse(name());
  }

  private String typeOf(Tree part) {
    return simpleName(code.typeOf(new TreePath(path, part)));
  }

  /** A name that javac knows and the code does not show. */
  private String inMessage(String pattern) {
    return Pattern.compile(pattern)
        .matcher(problem.message())
        .results()
        .map(MatchResult::group)
        .findFirst()
        .orElse(name());
  }
}
