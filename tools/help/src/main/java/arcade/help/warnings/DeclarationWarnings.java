package arcade.help.warnings;

import static arcade.help.source.AnalysedProgram.nameOf;

import arcade.help.CompilerMessage;
import arcade.help.Spelling;
import arcade.help.source.AnalysedProgram;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Finds a method that was meant to override or construct, and a local that was meant to be a field.
 */
public final class DeclarationWarnings {
  /** The methods of Processing's and Java's that are there to be overridden. */
  private static final String CALLBACKS =
      "settings|setup|draw|key(Pressed|Released|Typed)|toString|equals|hashCode"
          + "|mouse(Pressed|Released|Clicked|Moved|Dragged|Wheel)";

  private final AnalysedProgram code;

  /** The methods that are called, and the variables that are given a value. */
  private final Set<Element> used = new HashSet<>();

  private final List<CompilerMessage> found = new ArrayList<>();

  private DeclarationWarnings(AnalysedProgram code) {
    this.code = code;
  }

  public static List<CompilerMessage> in(AnalysedProgram code) {
    DeclarationWarnings warnings = new DeclarationWarnings(code);
    code.nodes.forEach(warnings::noteUse);
    for (TreePath path : code.nodes) {
      if (path.getLeaf() instanceof MethodTree tree && tree.getReturnType() != null) {
        warnings.method(path, (ExecutableElement) code.trees.getElement(path));
      } else if (path.getLeaf() instanceof VariableTree tree && tree.getInitializer() != null) {
        warnings.variable(path, code.trees.getElement(path));
      }
    }
    return warnings.found;
  }

  private void noteUse(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof MethodInvocationTree
        || tree instanceof MemberReferenceTree
        || tree instanceof VariableTree it && it.getInitializer() != null) {
      used.add(code.trees.getElement(path));
    } else if (tree instanceof AssignmentTree it) {
      used.add(code.trees.getElement(new TreePath(path, it.getVariable())));
    } else if (tree instanceof CompoundAssignmentTree it) {
      used.add(code.trees.getElement(new TreePath(path, it.getVariable())));
    } else if (tree instanceof UnaryTree it && tree.getKind().name().endsWith("CREMENT")) {
      used.add(code.trees.getElement(new TreePath(path, it.getExpression())));
    }
  }

  private void method(TreePath path, ExecutableElement method) {
    if (used.contains(method) || !method.getAnnotationMirrors().isEmpty()) {
      return;
    }
    TypeElement type = (TypeElement) method.getEnclosingElement();
    String name = nameOf(method);
    if (name.equals(nameOf(type))) {
      warn(path, Warning.VOID_CONSTRUCTOR, name);
      return;
    }
    List<ExecutableElement> inherited = code.inheritedBy(type);
    if (inherited.stream().anyMatch(it -> code.elements.overrides(method, it, type))) {
      return;
    }
    List<ExecutableElement> own = ElementFilter.methodsIn(type.getEnclosedElements());
    List<ExecutableElement> originals =
        inherited.stream()
            .filter(it -> nameOf(it).matches(CALLBACKS) || code.trees.getTree(it) != null)
            .filter(it -> !it.getModifiers().contains(Modifier.PRIVATE))
            .filter(it -> own.stream().noneMatch(mine -> code.elements.overrides(mine, it, type)))
            .sorted((a, b) -> a.getParameters().size() - b.getParameters().size())
            .toList();
    List<String> names = originals.stream().map(AnalysedProgram::nameOf).toList();
    String meant = names.contains(name) ? name : Spelling.nearest(name, names).orElse(null);
    if (meant != null) {
      String original = meant + AnalysedProgram.parametersOf(originals.get(names.indexOf(meant)));
      warn(path, Warning.NEVER_CALLED, name + AnalysedProgram.parametersOf(method), original);
    }
  }

  private void variable(TreePath path, Element variable) {
    if (variable.getKind() != ElementKind.LOCAL_VARIABLE
        || path.getParentPath().getLeaf().getKind() != Tree.Kind.BLOCK) {
      return;
    }
    for (Element field :
        ElementFilter.fieldsIn(code.enclosingClasses(path).get(0).getEnclosedElements())) {
      if (nameOf(field).equals(nameOf(variable))
          && !used.contains(field)
          && !field.getModifiers().contains(Modifier.FINAL)
          && code.types.isSameType(field.asType(), variable.asType())) {
        warn(path, Warning.SHADOW, nameOf(field), AnalysedProgram.simpleName(field.asType()));
      }
    }
  }

  private void warn(TreePath path, Warning warning, Object... names) {
    found.add(
        StatementWarnings.warning(code.sourceOf(path), code.placeOfName(path), warning, names));
  }
}
