package arcade.help.diagram;

import static arcade.help.source.AnalysedProgram.nameOf;

import arcade.help.HelperClasses;
import arcade.help.source.AnalysedProgram;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * What a diagram shows of one class.
 *
 * @param fullName with its package
 * @param kind class, abstract class, interface, enum or record
 * @param parents the full names of what it extends and implements
 * @param fields an enum's constants, and its objects' fields
 * @param methods those that are not private
 */
public record ClassInfo(
    String fullName,
    String kind,
    List<String> parents,
    List<ClassMember> fields,
    List<ClassMember> methods) {
  /** A field with its type's full name, or a method with "abstract", "overrides" or nothing. */
  record ClassMember(String name, String detail) {
    /** The classes that a field's type mentions. */
    List<String> typeNames() {
      return List.of(detail.split("[<>,\\[\\] ]+"));
    }
  }

  public String name() {
    return fullName.substring(fullName.lastIndexOf('.') + 1);
  }

  /** A program's classes in order of name, but for its helpers and those inside methods. */
  public static List<ClassInfo> of(AnalysedProgram code) {
    return code.classes().stream()
        .filter(ClassInfo::isShown)
        .distinct()
        .sorted(Comparator.comparing(it -> code.elements.getBinaryName(it) + ".class"))
        .map(it -> of(code, it))
        .toList();
  }

  private static boolean isShown(Element type) {
    Element owner = type.getEnclosingElement();
    if (nameOf(type).isEmpty() || type.asType().getKind() != TypeKind.DECLARED) {
      return false;
    } else if (owner.getKind() == ElementKind.PACKAGE) {
      return !(owner.toString().equals("game") && HelperClasses.NAMES.contains(nameOf(type)));
    }
    return owner instanceof TypeElement && isShown(owner);
  }

  private static ClassInfo of(AnalysedProgram code, TypeElement type) {
    List<ClassMember> fields = new ArrayList<>();
    for (Element it : ElementFilter.fieldsIn(type.getEnclosedElements())) {
      if (it.getKind() == ElementKind.ENUM_CONSTANT) {
        fields.add(new ClassMember(nameOf(it), ""));
      } else if (!it.getModifiers().contains(Modifier.STATIC)) {
        fields.add(new ClassMember(nameOf(it), it.asType().toString()));
      }
    }
    List<ExecutableElement> inherited = code.inheritedBy(type);
    List<ClassMember> methods =
        ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .filter(it -> !it.getModifiers().contains(Modifier.PRIVATE))
            .filter(it -> !isUsual(nameOf(it), type, fields))
            .map(it -> new ClassMember(nameOf(it) + "()", roleOf(code, it, inherited)))
            .distinct()
            .sorted(Comparator.comparing(ClassMember::name))
            .toList();
    List<TypeMirror> above = new ArrayList<>(type.getInterfaces());
    above.add(0, type.getSuperclass());
    above.removeIf(it -> it.getKind() != TypeKind.DECLARED);
    List<String> parents = above.stream().map(it -> code.types.asElement(it).toString()).toList();
    return new ClassInfo(type.toString(), kindOf(type), parents, fields, methods);
  }

  /** Whether every enum or record has such a method. */
  private static boolean isUsual(String method, TypeElement type, List<ClassMember> fields) {
    if (type.getKind() == ElementKind.RECORD) {
      return Set.of("equals", "hashCode", "toString").contains(method)
          || fields.stream().anyMatch(field -> field.name().equals(method));
    }
    return type.getKind() == ElementKind.ENUM && Set.of("values", "valueOf").contains(method);
  }

  private static String roleOf(
      AnalysedProgram code, ExecutableElement method, List<ExecutableElement> inherited) {
    if (method.getModifiers().contains(Modifier.ABSTRACT)) {
      return "abstract";
    }
    TypeElement owner = (TypeElement) method.getEnclosingElement();
    return inherited.stream().anyMatch(it -> code.elements.overrides(method, it, owner))
        ? "overrides"
        : "";
  }

  private static String kindOf(TypeElement type) {
    if (type.getKind() == ElementKind.CLASS) {
      return type.getModifiers().contains(Modifier.ABSTRACT) ? "abstract class" : "class";
    }
    return type.getKind().isInterface()
        ? "interface"
        : type.getKind().name().toLowerCase(Locale.ROOT);
  }
}
