package arcade.help.names;

import static arcade.help.names.NameDescription.written;
import static arcade.help.source.AnalysedProgram.nameOf;

import arcade.help.source.AnalysedProgram;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/**
 * A name that may follow a dot.
 *
 * @param parameters null unless it is a method. A library's have no names
 * @param fullName as in {@link NameDescription}
 * @param rank 0 for the likeliest
 */
public record MemberSuggestion(
    String name, String type, String parameters, String fullName, int rank) {
  private static final int INHERITED = 1;
  private static final int STATIC_ON_OBJECT = 3;
  private static final int OF_EVERY_OBJECT = 9;

  /** Those that could stand in place of the name that starts at a position, after a dot. */
  public static List<MemberSuggestion> at(NameIndex index, String file, int position) {
    AnalysedProgram code = index.code;
    for (TreePath path : code.nodes) {
      if (path.getLeaf() instanceof MemberSelectTree select
          && code.sourceOf(path).name.equals(file)
          && code.end(path) == position + select.getIdentifier().toString().length()) {
        return membersOf(index, new TreePath(path, select.getExpression()));
      }
    }
    return List.of();
  }

  private static List<MemberSuggestion> membersOf(NameIndex index, TreePath receiver) {
    AnalysedProgram code = index.code;
    TypeMirror type = code.typeOf(receiver);
    while (type.getKind() == TypeKind.TYPEVAR) {
      type = ((TypeVariable) type).getUpperBound();
    }
    if (type.getKind() == TypeKind.ARRAY) {
      return List.of(new MemberSuggestion("length", "int", null, "", 0));
    }
    boolean isClass = code.trees.getElement(receiver) instanceof TypeElement;
    List<TypeElement> around = code.enclosingClasses(receiver);
    List<MemberSuggestion> found = new ArrayList<>();
    for (Element member : code.membersOf(type)) {
      boolean isStatic = member.getModifiers().contains(Modifier.STATIC);
      if (isOffered(index, member, around) && (isStatic || !isClass)) {
        int rank = isStatic && !isClass ? STATIC_ON_OBJECT : 0;
        found.add(of(index, (DeclaredType) type, member, rank));
      }
    }
    return found;
  }

  private static boolean isOffered(NameIndex index, Element member, List<TypeElement> around) {
    if (nameOf(member).startsWith("<")
        || List.of("wait", "notify", "notifyAll").contains(nameOf(member))) {
      return false;
    } else if (!index.isOwn(member)) {
      return member.getModifiers().contains(Modifier.PUBLIC);
    }
    boolean isInside = false;
    for (Element it = member; it != null; it = it.getEnclosingElement()) {
      isInside |= around.contains(it);
    }
    return isInside || !member.getModifiers().contains(Modifier.PRIVATE);
  }

  private static MemberSuggestion of(
      NameIndex index, DeclaredType owner, Element member, int rank) {
    TypeMirror type = index.code.types.asMemberOf(owner, member);
    String parameters = null;
    if (member instanceof ExecutableElement method) {
      ExecutableType signature = (ExecutableType) type;
      parameters = NameDescription.parametersOf(method, signature, index.isOwn(member));
      type = signature.getReturnType();
    }
    Element home = member.getEnclosingElement();
    int distance = home.equals(owner.asElement()) ? 0 : INHERITED;
    return new MemberSuggestion(
        nameOf(member),
        written(type),
        parameters,
        NameDescription.fullNameOf(member),
        home.toString().equals("java.lang.Object") ? OF_EVERY_OBJECT : rank + distance);
  }
}
