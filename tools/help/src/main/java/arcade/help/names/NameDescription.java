package arcade.help.names;

import static arcade.help.source.AnalysedProgram.nameOf;
import static arcade.help.source.AnalysedProgram.simpleName;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * What a student is told of a name.
 *
 * @param declaration as in {@code void move(double step)}. A library's parameters have no names
 * @param kind as in "A method of Alien"
 * @param comment the first paragraph of its Javadoc, or of that of a method which it overrides
 * @param fullName as in {@code processing.core.PApplet.draw()}, or "" for a local. For a method
 *     that overrides a library's, it is the name of that
 */
public record NameDescription(String declaration, String kind, String comment, String fullName) {
  public static NameDescription of(NameIndex index, Element element) {
    Element library = index.inLibrary(element).orElse(null);
    String kind = kindOf(element);
    if (library != null && index.isOwn(element) && element.getKind() == ElementKind.METHOD) {
      kind += ", which overrides " + nameOf(library.getEnclosingElement()) + "’s";
    }
    return new NameDescription(
        declarationOf(element, index.isOwn(element)),
        kind,
        commentOn(index, element),
        fullNameOf(library == null ? element : library));
  }

  private static String declarationOf(Element element, boolean isOwn) {
    if (element instanceof ExecutableElement method) {
      String start =
          element.getKind() == ElementKind.CONSTRUCTOR
              ? nameOf(element.getEnclosingElement())
              : written(method.getReturnType()) + " " + nameOf(element);
      return start + "(" + parametersOf(method, (ExecutableType) method.asType(), isOwn) + ")";
    } else if (element instanceof TypeElement type) {
      String parent =
          type.getKind() == ElementKind.CLASS && type.getSuperclass().getKind() != TypeKind.NONE
              ? written(type.getSuperclass())
              : "Object";
      String ending = parent.equals("Object") ? "" : " extends " + parent;
      return wordFor(type) + " " + written(type.asType()) + ending;
    }
    return element instanceof VariableElement
        ? written(element.asType()) + " " + nameOf(element)
        : element.toString();
  }

  static String parametersOf(ExecutableElement method, ExecutableType type, boolean withNames) {
    List<String> parameters = new ArrayList<>();
    for (TypeMirror it : type.getParameterTypes()) {
      String name = withNames ? " " + nameOf(method.getParameters().get(parameters.size())) : "";
      parameters.add(written(it) + name);
    }
    return String.join(", ", parameters);
  }

  /** Javac calls a type that it cannot work out {@code <any>}, and numbers its wildcards. */
  static String written(TypeMirror type) {
    return simpleName(type)
        .replace(",", ", ")
        .replace("<any>", "?")
        .replaceAll("capture#\\d+ of ", "");
  }

  private static String kindOf(Element element) {
    String word = wordFor(element);
    if (element.getModifiers().contains(Modifier.STATIC) && !(element instanceof TypeElement)) {
      boolean isFixed =
          element instanceof VariableElement && element.getModifiers().contains(Modifier.FINAL);
      word = isFixed ? "constant" : "static " + word;
    }
    String kind = ("aeiou".indexOf(word.charAt(0)) < 0 ? "A " : "An ") + word;
    Element owner = element.getEnclosingElement();
    if (owner instanceof TypeElement && owner.getEnclosingElement() != null) {
      return nameOf(owner).isEmpty() ? kind : kind + " of " + nameOf(owner);
    }
    return element instanceof TypeElement && owner != null && !nameOf(owner).isEmpty()
        ? kind + " in " + owner
        : kind;
  }

  private static String wordFor(Element element) {
    return switch (element.getKind()) {
      case BINDING_VARIABLE, RESOURCE_VARIABLE, EXCEPTION_PARAMETER -> "local variable";
      case ANNOTATION_TYPE -> "annotation";
      default -> element.getKind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    };
  }

  private static String commentOn(NameIndex index, Element element) {
    List<Element> linked = new ArrayList<>(List.of(element));
    linked.addAll(index.links.groupOf(element));
    for (Element it : linked) {
      String comment = index.isOwn(it) ? index.code.elements.getDocComment(it) : null;
      if (comment != null && (it.equals(element) || mayLendComment(index, it, element))) {
        return comment
            .split("<p>|\n\\s*@", 2)[0]
            .replaceAll("\\{@\\w+ +#?([^}]*)\\}", "$1")
            .replaceAll("\\s+", " ")
            .trim();
      }
    }
    return "";
  }

  /** A comment on a subclass's or a sibling's method says what that one does. */
  private static boolean mayLendComment(NameIndex index, Element other, Element element) {
    return !(other instanceof ExecutableElement method)
        || element instanceof ExecutableElement own
            && index.code.elements.overrides(own, method, (TypeElement) own.getEnclosingElement());
  }

  static String fullNameOf(Element element) {
    Element owner = element.getEnclosingElement();
    if (element instanceof TypeElement) {
      return element.toString();
    } else if (element.getKind() == ElementKind.CONSTRUCTOR) {
      return owner.toString();
    }
    String brackets = element instanceof ExecutableElement ? "()" : "";
    return owner instanceof TypeElement ? owner + "." + nameOf(element) + brackets : "";
  }
}
