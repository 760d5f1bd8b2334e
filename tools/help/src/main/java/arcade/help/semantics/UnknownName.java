package arcade.help.semantics;

import static arcade.help.source.AnalysedProgram.enclosing;
import static arcade.help.source.AnalysedProgram.nameOf;
import static arcade.help.source.AnalysedProgram.simpleName;
import static arcade.help.source.AnalysedProgram.subtree;

import arcade.help.source.AnalysedProgram;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Works out what was meant by a name that Java cannot find. */
final class UnknownName {
  private final NameUse use;
  private final AnalysedProgram code;
  private final TreePath path;
  private final String name;
  private final ClassAdvice classAdvice;
  private final MemberAdvice memberAdvice;

  UnknownName(AnalysedProgram code, TreePath path) {
    this.code = code;
    this.path = path;
    use = new NameUse(code, path);
    name = use.name;
    classAdvice = new ClassAdvice(use);
    memberAdvice = new MemberAdvice(use);
  }

  String help() {
    Optional<TreePath> imported = enclosing(path, ImportTree.class);
    if (imported.isPresent()) {
      return classAdvice.ofImport(((ImportTree) imported.get().getLeaf()).getQualifiedIdentifier());
    }
    if (path.getLeaf() instanceof MemberSelectTree select) {
      TreePath owner = new TreePath(path, select.getExpression());
      boolean inPackage =
          code.typeOf(owner).getKind() == TypeKind.PACKAGE
              && (use.isType() || select.toString().matches("(javax?|processing|ddf|org)\\..*"));
      return inPackage ? classAdvice.ofImport(select) : ofMember(owner);
    }
    if (path.getLeaf() instanceof MemberReferenceTree reference) {
      return ofMember(new TreePath(path, reference.getQualifierExpression()));
    }
    return use.isType()
        ? classAdvice.ofType().orElse(SemanticMistake.NO_CLASS.say(name))
        : ClassAdvice.ofLibrary(name).orElseGet(this::ofValue);
  }

  /** The name, if it is a class's and is like no other; or nothing. */
  String missingClass() {
    boolean isSimpleType = path.getLeaf().getKind() == Tree.Kind.IDENTIFIER && use.isType();
    return isSimpleType && classAdvice.ofType().isEmpty() ? name : "";
  }

  /** The help for reading a private field, if there is a method of that name to call. */
  Optional<String> asMethod() {
    boolean reads =
        !use.called
            && !use.isAssigned()
            && !(use.parent() instanceof CompoundAssignmentTree)
            && !use.parent().getKind().name().endsWith("CREMENT");
    return reads && path.getLeaf() instanceof MemberSelectTree select
        ? memberAdvice.wrongBrackets(
            code.membersOf(code.typeOf(new TreePath(path, select.getExpression()))))
        : Optional.empty();
  }

  /** The name of a class in small letters, before a member that only its objects have. */
  private Optional<String> ofMissingObject() {
    String member = use.parent() instanceof MemberSelectTree ? nameOf(use.parent()) : "";
    for (TypeElement type : code.classes()) {
      if (nameOf(type).equalsIgnoreCase(name)
          && code.membersOf(type.asType()).stream()
              .anyMatch(
                  it ->
                      nameOf(it).equals(member) && !it.getModifiers().contains(Modifier.STATIC))) {
        return Optional.of(
            code.enclosingClasses(path).contains(type)
                ? SemanticMistake.ITSELF.say(
                    nameOf(type), member, code.lineWith(path.getParentPath(), member))
                : SemanticMistake.NO_OBJECT.say(name, nameOf(type)));
      }
    }
    return Optional.empty();
  }

  private String ofMember(TreePath owner) {
    TypeMirror type = code.typeOf(owner);
    if (type.getKind() == TypeKind.ARRAY) {
      return memberAdvice.ofArray(type);
    }
    if (type.getKind() != TypeKind.DECLARED) {
      // Java takes any unknown name with two dots after it for a package.
      return new UnknownName(code, owner).help();
    }
    return memberAdvice.ofObject(type);
  }

  private String ofValue() {
    List<Element> members = new ArrayList<>();
    code.enclosingClasses(path).forEach(type -> members.addAll(code.membersOf(type.asType())));
    List<String> names = new ArrayList<>();
    if (!use.called) {
      locals().filter(this::isInScope).forEach(it -> names.add(nameOf(it.getLeaf())));
    }
    names.addAll(memberAdvice.namesOf(members));
    names.addAll(
        use.called
            ? List.of("if", "while", "switch", "super", "return")
            : List.of("true", "false", "null", "this", "super"));
    Optional<String> missingObject = ofMissingObject();
    if (use.parent() instanceof MemberSelectTree && missingObject.isEmpty()) {
      names.addAll(classAdvice.classNames());
    }
    if (use.called && classAdvice.classNames().contains(name)) {
      return SemanticMistake.NEEDS_NEW.say(name, code.lineWith(path, "new " + name));
    }
    return use.near(names.stream().filter(name::equalsIgnoreCase).toList())
        .or(() -> outOfScope(enclosing(path, MethodTree.class)))
        .or(() -> memberAdvice.wrongBrackets(members))
        .or(classAdvice::toImport)
        .or(() -> memberAdvice.throughFields(members, "", 1))
        .or(() -> memberAdvice.throughFields(members, "", 2))
        .or(() -> looksUndeclared() ? Optional.empty() : use.near(names))
        .or(() -> missingObject)
        .or(memberAdvice::inAnotherClass)
        .or(
            () ->
                looksUndeclared() ? Optional.empty() : outOfScope(enclosing(path, ClassTree.class)))
        .orElse(
            use.called
                ? SemanticMistake.NO_METHOD.say(name)
                : SemanticMistake.NO_VARIABLE.say(name, likelyType()));
  }

  /** A name that is given a value and then used is an undeclared variable, and no typo. */
  private boolean looksUndeclared() {
    return use.isAssigned()
        && enclosing(path, MethodTree.class).stream()
            .flatMap(method -> subtree(method).stream())
            .anyMatch(
                it ->
                    code.start(it) > code.end(path.getParentPath())
                        && nameOf(it.getLeaf()).equals(name));
  }

  private String likelyType() {
    if (!use.isAssigned()) {
      return "int";
    }
    TypeMirror type =
        code.typeOf(
            new TreePath(path.getParentPath(), ((AssignmentTree) use.parent()).getExpression()));
    return type.getKind().isPrimitive() || type.getKind() == TypeKind.DECLARED
        ? simpleName(type)
        : "int";
  }

  private Optional<String> outOfScope(Optional<TreePath> region) {
    return region.stream()
        .flatMap(it -> subtree(it).stream())
        .filter(
            it ->
                !use.called
                    && it.getLeaf() instanceof VariableTree
                    && nameOf(it.getLeaf()).equals(name))
        .reduce((first, next) -> code.start(next) < code.start(path) ? next : first)
        .map(
            it -> SemanticMistake.OUT_OF_SCOPE.say(name, code.sourceOf(it).lineOf(code.start(it))));
  }

  private Stream<TreePath> locals() {
    return enclosing(path, ClassTree.class).stream()
        .flatMap(it -> subtree(it).stream())
        .filter(it -> it.getLeaf() instanceof VariableTree);
  }

  private boolean isInScope(TreePath variable) {
    return code.start(variable) < code.start(path)
        && code.end(variable.getParentPath()) >= code.end(path);
  }
}
