package arcade.help.semantics;

import static arcade.help.source.AnalysedProgram.methodNameAt;
import static arcade.help.source.AnalysedProgram.nameAt;
import static arcade.help.source.AnalysedProgram.nameOf;
import static arcade.help.source.AnalysedProgram.simpleName;

import arcade.help.source.AnalysedProgram;
import arcade.help.source.JavacError;
import arcade.help.warnings.DeclarationWarnings;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.lang.model.type.TypeKind;

/** The help for an error that is where javac says it is, chosen by javac's diagnostic code. */
record ErrorCodeAdvice(AnalysedProgram code, TreePath path, JavacError problem) {
  String help() {
    if (problem.isUnknownName() || problem.is("static.imp", "import.static")) {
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
      case "missing.ret.stmt" -> SemanticMistake.NO_RETURN.say(methodNameAt(path));
      case "return.outside.switch.expression" -> SemanticMistake.RETURN_IN_SWITCH.say();
      case "unreachable.stmt" -> SemanticMistake.UNREACHABLE.say();
      case "break.outside.switch.loop", "cont.outside.loop" -> SemanticMistake.NO_LOOP.say();
      case "not.exhaustive", "not.exhaustive.statement" -> SemanticMistake.NOT_COVERED.say();
      case "enum.label.must.be.unqualified.enum", "enum.label.must.be.enum.constant" ->
          SemanticMistake.ENUM_CASE.say();
      case "duplicate.case.label" -> SemanticMistake.SAME_CASE.say();
      case "already.defined", "already.defined.in.clinit" ->
          SemanticMistake.TWICE.say(nameAt(path));
      case "duplicate.class" -> ofDuplicateClass();
      case "var.might.not.have.been.initialized",
          "var.not.initialized.in.default.constructor",
          "illegal.forward.ref" ->
          ofNoValue();
      case "cant.assign.val.to.final.var",
          "cant.assign.val.to.var",
          "var.might.already.be.assigned",
          "var.might.be.assigned.in.loop" ->
          SemanticMistake.FINAL.say(nameAt(path));
      case "cant.ref.non.effectively.final.var" -> SemanticMistake.CAPTURED.say(nameAt(path));
      case "unreported.exception.need.to.catch.or.throw" ->
          SemanticMistake.UNCAUGHT.say(simpleName(inMessage("\\S+(?=;)")));
      default -> ofClass();
    };
  }

  private String ofClass() {
    return switch (problem.code()) {
      case "class.public.should.be.in.file" -> SemanticMistake.FILE_NAME.say(nameAt(path));
      case "ref.ambiguous" -> SemanticMistake.AMBIGUOUS.say(nameAt(path));
      case "non-static.cant.be.ref" -> SemanticMistake.STATIC.say(nameAt(path));
      case "report.access" -> ofAccess();
      case "not.def.public", "not.def.public.cant.access" ->
          SemanticMistake.HIDDEN.say(nameAt(path));
      case "does.not.override.abstract" ->
          SemanticMistake.PROMISED.say(nameAt(path), simpleName(inMessage("\\S+\\(.*\\)")));
      case "override.weaker.access" -> SemanticMistake.WEAKER.say(methodNameAt(path));
      case "override.incompatible.ret",
          "override.meth",
          "override.static",
          "override.meth.doesnt.throw" ->
          SemanticMistake.OVERRIDE_UNLIKE.say(methodNameAt(path));
      case "abstract.cant.be.instantiated" -> SemanticMistake.ABSTRACT.say(nameAt(path));
      case "enum.cant.be.instantiated" -> SemanticMistake.NEW_ENUM.say(nameAt(path));
      case "abstract.cant.be.accessed.directly" -> SemanticMistake.ABSTRACT_CALL.say(nameAt(path));
      case "cant.inherit.from.final" -> SemanticMistake.FINAL_PARENT.say(nameAt(path));
      case "missing.meth.body.or.decl.abstract" -> SemanticMistake.NO_BODY.say(nameAt(path));
      case "abstract.meth.cant.have.body", "intf.meth.cant.have.body" ->
          SemanticMistake.HAS_BODY.say(methodNameAt(path));
      case "no.intf.expected.here", "intf.expected.here" ->
          SemanticMistake.EXTENDS.say(nameAt(path));
      case "mod.not.allowed.here" ->
          SemanticMistake.MODIFIER.say(
              inMessage("(?<=modifier )\\S+").replace(',', ' '), nameAt(path));
      case "illegal.combination.of.modifiers" ->
          SemanticMistake.TWO_MODIFIERS.say(nameAt(path), inMessage("\\S+ and \\S+"));
      default -> "";
    };
  }

  private String ofNoValue() {
    Optional<TreePath> field =
        AnalysedProgram.fieldStartedBy(path).filter(it -> it.getLeaf() != path.getLeaf());
    if (problem.is("illegal.forward.ref") && (field.isEmpty() || hasFirstValue())) {
      return SemanticMistake.FIELD_ORDER.say(nameAt(path));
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
            .filter(
                it ->
                    it.getLeaf() instanceof ClassTree && nameOf(it.getLeaf()).equals(nameAt(path)))
            .map(code::placeOf)
            .toList();
    return SemanticMistake.SECOND_CLASS.say(nameAt(path), places.get(0), places.get(1));
  }

  private String ofAccess() {
    if (!problem.message().contains("private")) {
      return SemanticMistake.HIDDEN.say(nameAt(path));
    }
    // A list has a private field called size, and so may a class of ours behind each method.
    return new UnknownName(code, path)
        .asMethod()
        .orElse(SemanticMistake.PRIVATE.say(simpleName(inMessage("\\S+$")), nameAt(path)));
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
        .orElse(nameAt(path));
  }
}
