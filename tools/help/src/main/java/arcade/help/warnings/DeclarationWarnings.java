package arcade.help.warnings;

import static arcade.help.source.AnalysedProgram.nameOf;

import arcade.help.CompilerMessage;
import arcade.help.Spelling;
import arcade.help.source.AnalysedProgram;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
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
import javax.lang.model.element.VariableElement;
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

  /** A method's type and name, and its first line as a constructor's. */
  public static Object[] asConstructor(AnalysedProgram code, TreePath path) {
    MethodTree method = (MethodTree) path.getLeaf();
    TreePath type = new TreePath(path, method.getReturnType());
    int end = code.sourceOf(path).tokenAt(code.end(type)).end();
    String owner = nameOf(path.getParentPath().getLeaf());
    return new Object[] {
      code.text(type), nameOf(method), code.sourceOf(path).lineWith(code.start(type), end, owner)
    };
  }

  /** The help for a field whose own line uses another that has no value yet. */
  public static String usedTooEarly(TreePath use, TreePath field) {
    String member = nameOf(use.getParentPath().getLeaf());
    return nameOf(use.getLeaf()).equals("sketch") && member.matches("width|height")
        ? Warning.WINDOW_TOO_EARLY.say(member)
        : Warning.FIELD_TOO_EARLY.say(nameOf(use.getLeaf()), nameOf(field.getLeaf()));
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
      warn(path, Warning.VOID_CONSTRUCTOR, asConstructor(code, path));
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

  /** Looks for a dot after a field that is still null when the fields get their values. */
  private void field(TreePath path) {
    ClassTree type = (ClassTree) path.getParentPath().getLeaf();
    if (type.getMembers().stream().anyMatch(BlockTree.class::isInstance)) {
      return;
    }
    for (TreePath use : AnalysedProgram.subtree(path)) {
      if (use.getParentPath().getLeaf() instanceof MemberSelectTree
          && AnalysedProgram.fieldStartedBy(use)
              .filter(it -> it.getLeaf() == path.getLeaf())
              .isPresent()
          && code.trees.getElement(use) instanceof VariableElement other
          && !other.getModifiers().contains(Modifier.STATIC)
          && code.trees.getTree(other) instanceof VariableTree declared
          && declared.getInitializer() == null
          && type.getMembers().contains(declared)
          && use.getLeaf().toString().replace("this.", "").equals(nameOf(other))) {
        found.add(
            code.sourceOf(use)
                .messageAt(
                    code.start(use), Warning.FIELD_TOO_EARLY.words(), usedTooEarly(use, path)));
        return;
      }
    }
  }

  /** If nothing reads a field, a local of its name does no harm. */
  private boolean isRead(Element field) {
    return code.nodes.stream()
        .filter(it -> it.getLeaf() instanceof ExpressionTree)
        .filter(it -> nameOf(it.getLeaf()).equals(nameOf(field)))
        .anyMatch(it -> code.trees.getElement(it) == field);
  }

  private void variable(TreePath path, Element variable) {
    if (variable.getKind() == ElementKind.FIELD) {
      field(path);
    }
    if (variable.getKind() != ElementKind.LOCAL_VARIABLE
        || path.getParentPath().getLeaf().getKind() != Tree.Kind.BLOCK) {
      return;
    }
    for (Element field :
        ElementFilter.fieldsIn(code.enclosingClasses(path).get(0).getEnclosedElements())) {
      if (nameOf(field).equals(nameOf(variable))
          && !used.contains(field)
          && !field.getModifiers().contains(Modifier.FINAL)
          && code.types.isSameType(field.asType(), variable.asType())
          && isRead(field)) {
        warn(path, Warning.SHADOW, nameOf(field), AnalysedProgram.simpleName(field.asType()));
      }
    }
  }

  private void warn(TreePath path, Warning warning, Object... names) {
    found.add(
        StatementWarnings.warning(code.sourceOf(path), code.placeOfName(path), warning, names));
  }
}
