package arcade.help.names;

import static arcade.help.source.AnalysedProgram.nameOf;

import arcade.help.source.AnalysedProgram;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Groups the elements that must keep the same name: a class and its constructors, methods that
 * override each other, and a record's field with its accessor and its constructor's parameter.
 */
final class LinkedNames {
  private final AnalysedProgram code;
  private final Map<Element, Set<Element>> groups = new HashMap<>();

  LinkedNames(AnalysedProgram code) {
    this.code = code;
    for (TypeElement type : code.classes()) {
      linkOverrides(type);
      if (type.getKind() == ElementKind.RECORD) {
        linkComponents(type);
      }
    }
  }

  /** The same element for all of a group. */
  Element firstOf(Element element) {
    return groupOf(element).iterator().next();
  }

  /** A constructor's group is its class alone. */
  Set<Element> groupOf(Element element) {
    Element named =
        element.getKind() == ElementKind.CONSTRUCTOR ? element.getEnclosingElement() : element;
    return groups.computeIfAbsent(named, it -> new LinkedHashSet<>(List.of(it)));
  }

  /** Inherited methods count too: one from a superclass may implement one from an interface. */
  private void linkOverrides(TypeElement type) {
    Map<Object, List<ExecutableElement>> byName = new HashMap<>();
    for (Element owner : selfAndSupertypes(type, new LinkedHashSet<>())) {
      for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
        List<ExecutableElement> namesakes =
            byName.computeIfAbsent(method.getSimpleName(), it -> new ArrayList<>());
        for (ExecutableElement other : namesakes) {
          if (!other.getEnclosingElement().equals(owner)
              && (overrides(other, method, type) || overrides(method, other, type))) {
            link(other, method);
          }
        }
        namesakes.add(method);
      }
    }
  }

  private boolean overrides(ExecutableElement one, ExecutableElement other, TypeElement type) {
    boolean areAbstract =
        one.getModifiers().contains(Modifier.ABSTRACT)
            && other.getModifiers().contains(Modifier.ABSTRACT);
    return code.elements.overrides(one, other, type)
        || areAbstract && code.types.isSubsignature(seenFrom(type, one), seenFrom(type, other));
  }

  private ExecutableType seenFrom(TypeElement type, ExecutableElement method) {
    return (ExecutableType) code.types.asMemberOf((DeclaredType) type.asType(), method);
  }

  private Set<Element> selfAndSupertypes(TypeElement type, Set<Element> found) {
    if (found.add(type)) {
      List<TypeMirror> parents = new ArrayList<>(type.getInterfaces());
      parents.add(0, type.getSuperclass());
      for (TypeMirror parent : parents) {
        if (parent.getKind() == TypeKind.DECLARED) {
          selfAndSupertypes((TypeElement) ((DeclaredType) parent).asElement(), found);
        }
      }
    }
    return found;
  }

  private void linkComponents(TypeElement type) {
    List<? extends Element> members = type.getEnclosedElements();
    List<VariableElement> fields = ElementFilter.fieldsIn(members);
    fields.removeIf(it -> it.getModifiers().contains(Modifier.STATIC));
    for (VariableElement field : fields) {
      for (ExecutableElement method : ElementFilter.methodsIn(members)) {
        if (nameOf(method).equals(nameOf(field)) && method.getParameters().isEmpty()) {
          link(field, method);
        }
      }
    }
    for (ExecutableElement constructor : ElementFilter.constructorsIn(members)) {
      if (typesOf(constructor.getParameters()).equals(typesOf(fields))) {
        for (int i = 0; i < fields.size(); i++) {
          link(fields.get(i), constructor.getParameters().get(i));
        }
      }
    }
  }

  private static List<String> typesOf(List<? extends Element> variables) {
    return variables.stream().map(it -> it.asType().toString().replace("...", "[]")).toList();
  }

  private void link(Element one, Element other) {
    Set<Element> group = groupOf(one);
    for (Element it : new ArrayList<>(groupOf(other))) {
      group.add(it);
      groups.put(it, group);
    }
  }
}
