package arcade.help.semantics;

import static arcade.help.source.AnalysedProgram.nameOf;
import static arcade.help.source.AnalysedProgram.simpleName;

import arcade.help.source.AnalysedProgram;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** The help for an unknown name that may be a field or a method, here or in another class. */
final class MemberAdvice {
  private final NameUse use;
  private final AnalysedProgram code;
  private final TreePath path;
  private final String name;

  MemberAdvice(NameUse use) {
    this.use = use;
    code = use.code;
    path = use.path;
    name = use.name;
  }

  String ofArray(TypeMirror type) {
    return use.called && name.matches("length|size")
        ? ofField("length")
        : use.near(List.of("length")).orElse(SemanticMistake.NO_MEMBER.say(simpleName(type), name));
  }

  String ofObject(TypeMirror type) {
    List<Element> members = code.membersOf(type);
    String owners = simpleName(code.types.erasure(type));
    return wrongBrackets(members)
        .or(() -> use.near(namesOf(members)))
        .or(() -> throughFields(members, "", 1))
        .or(() -> inSubclass(type))
        .orElse(SemanticMistake.NO_MEMBER.say(owners, name));
  }

  /** A method without its brackets, or a field with some. */
  Optional<String> wrongBrackets(List<Element> members) {
    for (String meant : List.of(name, use.synonym())) {
      if (members.stream()
          .anyMatch(
              it ->
                  nameOf(it).equals(meant)
                      && !isRightKind(it)
                      && (isAccessible(it) || isInEnclosingClass(it)))) {
        if (!use.called) {
          return Optional.of(ofMethod(meant));
        }
        if (use.parent() instanceof MethodInvocationTree call && call.getArguments().isEmpty()) {
          return Optional.of(ofField(meant));
        }
      }
    }
    return Optional.empty();
  }

  private String ofMethod(String meant) {
    String line = use.lineWithName(meant + "()");
    return meant.equals(name)
        ? SemanticMistake.IS_METHOD.say(meant, line)
        : SemanticMistake.OTHER_WORD.say(meant + "()", name, line);
  }

  private String ofField(String meant) {
    return meant.equals(name)
        ? SemanticMistake.IS_FIELD.say(meant, withoutBrackets(meant))
        : SemanticMistake.OTHER_WORD.say(meant, name + "()", withoutBrackets(meant));
  }

  /** A member that can be reached through fields, such as game.sketch.fill. */
  Optional<String> throughFields(List<Element> members, String prefix, int steps) {
    for (Element field : members) {
      if (field.getKind() == ElementKind.FIELD && isInProgram(field.getEnclosingElement())) {
        Element type = code.types.asElement(field.asType());
        if (type == null || !isInProgram(type) && !type.toString().equals(AnalysedProgram.SKETCH)) {
          continue;
        }
        List<Element> inner =
            code.membersOf(field.asType()).stream().filter(this::isAccessible).toList();
        String longer = prefix + nameOf(field) + ".";
        Optional<String> found =
            steps > 1
                ? throughFields(inner, longer, steps - 1)
                : inner.stream()
                    .filter(isMeant())
                    .findFirst()
                    .map(it -> elsewhere(type, it, longer));
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  Optional<String> inAnotherClass() {
    List<TypeElement> classes = new ArrayList<>();
    Stream.of("java.lang.Math", AnalysedProgram.SKETCH)
        .map(code.elements::getTypeElement)
        .filter(Objects::nonNull)
        .forEach(classes::add);
    classes.addAll(code.classes());
    for (TypeElement type : classes) {
      for (Element member : code.membersOf(type.asType()).stream().filter(isMeant()).toList()) {
        if (member.getModifiers().contains(Modifier.STATIC)) {
          return Optional.of(elsewhere(type, member, ""));
        }
        if (type.toString().equals(AnalysedProgram.SKETCH)) {
          return Optional.of(SemanticMistake.SKETCH_ONLY.say(name));
        }
      }
    }
    return Optional.empty();
  }

  private String elsewhere(Element type, Element member, String prefix) {
    boolean ofClass =
        member.getModifiers().contains(Modifier.STATIC)
            && !(path.getLeaf() instanceof MemberSelectTree);
    String help =
        SemanticMistake.ELSEWHERE.say(
            name, nameOf(type), use.lineWithName((ofClass ? nameOf(type) + "." : prefix) + name));
    boolean needsImport =
        ofClass
            && type.toString().equals(AnalysedProgram.SKETCH)
            && path.getCompilationUnit().getImports().stream()
                .map(it -> it.getQualifiedIdentifier().toString())
                .noneMatch(List.of(AnalysedProgram.SKETCH, "processing.core.*")::contains);
    return needsImport
        ? help + " " + new ClassAdvice(use).howToImport(nameOf(type), AnalysedProgram.SKETCH)
        : help;
  }

  private Optional<String> inSubclass(TypeMirror type) {
    return code.classes().stream()
        .filter(it -> code.types.isSubtype(it.asType(), type))
        .filter(it -> it.getEnclosedElements().stream().anyMatch(isMeant()))
        .findFirst()
        .map(it -> SemanticMistake.IN_SUBCLASS.say(nameOf(it), name, simpleName(type)));
  }

  List<String> namesOf(List<Element> members) {
    // The student's own names come before the hundreds that a sketch inherits.
    return Stream.concat(
            members.stream().filter(it -> isInProgram(it.getEnclosingElement())), members.stream())
        .filter(
            it -> isRightKind(it) && (isAccessible(it) || isInProgram(it.getEnclosingElement())))
        .map(AnalysedProgram::nameOf)
        .toList();
  }

  private Predicate<Element> isMeant() {
    return it -> nameOf(it).equals(name) && isRightKind(it) && isAccessible(it);
  }

  private boolean isRightKind(Element member) {
    return use.called == (member.getKind() == ElementKind.METHOD);
  }

  private boolean isAccessible(Element member) {
    return !member.getModifiers().contains(Modifier.PRIVATE);
  }

  private boolean isInEnclosingClass(Element member) {
    return code.enclosingClasses(path).contains(member.getEnclosingElement());
  }

  private boolean isInProgram(Element type) {
    return code.trees.getTree(type) != null;
  }

  private String withoutBrackets(String field) {
    int start = code.end(path) - name.length();
    return code.sourceOf(path).lineWith(start, code.end(path.getParentPath()), field);
  }
}
