package arcade.help.names;

import static arcade.help.source.AnalysedProgram.nameOf;

import arcade.help.names.Occurrence.Role;
import arcade.help.source.AnalysedProgram;
import arcade.help.source.SourceText;
import arcade.help.source.Token;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Pairs each name in a program's text with javac's element for it. Javac's trees have nodes that
 * nobody wrote, so a node counts only if its name stands in the text at its place.
 */
final class OccurrenceFinder {
  private final AnalysedProgram code;
  private final List<Occurrence> found = new ArrayList<>();

  /** Javac shares some nodes, such as the type in {@code Star a, b;}, so each is met twice. */
  private final Set<String> places = new HashSet<>();

  private OccurrenceFinder(AnalysedProgram code) {
    this.code = code;
  }

  /** In order of file and place. */
  static List<Occurrence> in(AnalysedProgram code) {
    OccurrenceFinder finder = new OccurrenceFinder(code);
    code.nodes.forEach(finder::visit);
    finder.found.sort(Comparator.comparing(Occurrence::file).thenComparingInt(Occurrence::start));
    return finder.found;
  }

  private void visit(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof IdentifierTree
        || tree instanceof MemberSelectTree
        || tree instanceof MemberReferenceTree) {
      visitUse(path);
    } else if (tree instanceof VariableTree variable) {
      visitVariable(path, variable);
    } else if (tree instanceof ClassTree type) {
      visitDefinition(path, nameOf(tree), type.getModifiers());
    } else if (tree instanceof TypeParameterTree parameter) {
      visitDefinition(path, parameter.getName().toString(), null);
    } else if (tree instanceof MethodTree method && method.getReturnType() == null) {
      visitDefinition(path, nameOf(path.getParentPath().getLeaf()), method.getModifiers());
    } else if (tree instanceof MethodTree method) {
      visitDefinition(path, nameOf(tree), method.getReturnType());
    }
  }

  /**
   * Looks backwards from the first value, since in {@code int a = b, b = 2;} both variables begin
   * at {@code int}. An enum's constant has a first value that nobody wrote.
   */
  private void visitVariable(TreePath path, VariableTree variable) {
    Element element = code.trees.getElement(path);
    if (element != null && element.getKind() == ElementKind.ENUM_CONSTANT) {
      visitDefinition(path, nameOf(variable), variable.getModifiers());
      return;
    }
    Tree value = variable.getInitializer();
    int end = value == null ? code.end(path) : code.start(new TreePath(path, value));
    SourceText source = code.sourceOf(path);
    Token token = source.tokenAt(end - 1);
    while (token.end() > end || !token.is(nameOf(variable), "")) {
      if (token.start() <= code.start(path)) {
        return;
      }
      token = source.before(token);
    }
    if (code.end(path) > 0 && token.isWord()) {
      add(path, token, element, Role.DEFINITION);
    }
  }

  /** Takes the first such name after a part of the definition, such as its modifiers. */
  private void visitDefinition(TreePath path, String name, Tree before) {
    SourceText source = code.sourceOf(path);
    int from =
        Math.max(code.start(path), before == null ? 0 : code.end(new TreePath(path, before)));
    int end = code.end(path);
    for (Token it = source.tokenAt(from); it.start() < end && !it.is(""); it = source.after(it)) {
      if (it.is(name)) {
        add(path, it, code.trees.getElement(path), Role.DEFINITION);
        return;
      }
    }
  }

  private void visitUse(TreePath path) {
    int end = code.end(path);
    Token token = code.sourceOf(path).tokenAt(end - 1);
    String name = nameOf(path.getLeaf());
    if (end <= 0 || token.end() != end || !token.is(name.equals("<init>") ? "new" : name)) {
      return;
    }
    Tree parent = path.getParentPath().getLeaf();
    Element element = elementUsedAt(path);
    if (parent instanceof ImportTree imported && imported.isStatic()) {
      addImported(path, token);
    } else if (!isKnown(element)
        && parent instanceof MethodInvocationTree call
        && call.getMethodSelect() == path.getLeaf()) {
      List<Element> methods = methodsMeantBy(path);
      if (!methods.isEmpty()) {
        add(path, token, methods.get(0), methods.size() == 1 ? Role.USE : Role.AMBIGUOUS_CALL);
      }
    } else if (isKnown(element)
        && (token.isName() || element.getKind() == ElementKind.CONSTRUCTOR)) {
      add(path, token, element, Role.USE);
    }
  }

  /** The class's name after {@code new} means one of its constructors. */
  private Element elementUsedAt(TreePath path) {
    TreePath whole = path;
    if (path.getParentPath().getLeaf() instanceof ParameterizedTypeTree generic
        && generic.getType() == path.getLeaf()) {
      whole = path.getParentPath();
    }
    if (whole.getParentPath().getLeaf() instanceof NewClassTree made
        && made.getIdentifier() == whole.getLeaf()
        && made.getClassBody() == null) {
      Element constructor = code.trees.getElement(whole.getParentPath());
      if (constructor != null && constructor.getKind() == ElementKind.CONSTRUCTOR) {
        return constructor;
      }
    }
    TreePath outer = path;
    while (outer.getLeaf() instanceof IdentifierTree
        || outer.getLeaf() instanceof MemberSelectTree) {
      outer = outer.getParentPath();
    }
    return code.trees.getElement(outer.getLeaf() instanceof PackageTree ? outer : path);
  }

  /** Javac gives a static import no element. */
  private void addImported(TreePath path, Token token) {
    for (Element member : membersCalled(token.text(), typeBeforeDot(path))) {
      Set<Modifier> modifiers = member.getModifiers();
      if (modifiers.contains(Modifier.STATIC) && !modifiers.contains(Modifier.PRIVATE)) {
        found.add(new Occurrence(code.sourceOf(path), token, member, Role.STATIC_IMPORT));
      }
    }
  }

  /** Nor does it give one to a call with the wrong arguments. */
  private List<Element> methodsMeantBy(TreePath path) {
    List<TypeMirror> owners =
        path.getLeaf() instanceof MemberSelectTree
            ? List.of(typeBeforeDot(path))
            : code.enclosingClasses(path).stream().map(Element::asType).toList();
    for (TypeMirror owner : owners) {
      List<Element> methods = membersCalled(nameOf(path.getLeaf()), owner);
      methods.removeIf(it -> it.getKind() != ElementKind.METHOD);
      if (!methods.isEmpty()) {
        return methods;
      }
    }
    return List.of();
  }

  private TypeMirror typeBeforeDot(TreePath path) {
    return code.typeOf(new TreePath(path, ((MemberSelectTree) path.getLeaf()).getExpression()));
  }

  private List<Element> membersCalled(String name, TypeMirror type) {
    List<Element> members = new ArrayList<>(code.membersOf(type));
    members.removeIf(it -> !nameOf(it).equals(name));
    return members;
  }

  private void add(TreePath path, Token token, Element element, Role role) {
    SourceText source = code.sourceOf(path);
    if (isKnown(element) && places.add(source.name + ":" + token.start())) {
      found.add(new Occurrence(source, token, element, role));
    }
  }

  /** For a name that it cannot find, javac makes up a class. */
  private static boolean isKnown(Element element) {
    return element != null
        && !(element instanceof TypeElement && element.asType().getKind() == TypeKind.ERROR);
  }
}
