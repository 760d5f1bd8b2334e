package arcade.help.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ErrorType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** A whole program as javac has understood it, and the questions that help needs to ask of it. */
public final class AnalysedProgram {
  public static final String SKETCH = "processing.core.PApplet";

  public final Trees trees;
  public final Elements elements;
  public final Types types;

  /** Every node of every file's tree, each before the nodes inside it. */
  public final List<TreePath> nodes = new ArrayList<>();

  private final Map<CompilationUnitTree, SourceText> sources;

  public AnalysedProgram(JavacTask task, Map<CompilationUnitTree, SourceText> sources) {
    trees = Trees.instance(task);
    elements = task.getElements();
    types = task.getTypes();
    this.sources = sources;
    sources.keySet().forEach(unit -> nodes.addAll(subtree(new TreePath(unit))));
  }

  public static List<TreePath> subtree(TreePath top) {
    List<TreePath> found = new ArrayList<>(List.of(top));
    new TreePathScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (tree != null) {
          found.add(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, unused);
      }
    }.scan(top, null);
    return found;
  }

  public static Stream<TreePath> selfAndParents(TreePath path) {
    return Stream.iterate(path, it -> it != null, TreePath::getParentPath);
  }

  public static Optional<TreePath> enclosing(TreePath path, Class<? extends Tree> kind) {
    return selfAndParents(path).filter(it -> kind.isInstance(it.getLeaf())).findFirst();
  }

  /** The field whose first value a node helps to work out, unless the node runs only later. */
  public static Optional<TreePath> fieldStartedBy(TreePath path) {
    return selfAndParents(path)
        .filter(
            it ->
                it.getLeaf() instanceof LambdaExpressionTree
                    || it.getParentPath() != null
                        && it.getParentPath().getLeaf() instanceof ClassTree)
        .findFirst()
        .filter(it -> it.getLeaf() instanceof VariableTree);
  }

  /** The name that a node declares, calls or is; or nothing. */
  public static String nameOf(Tree tree) {
    if (tree instanceof IdentifierTree it) {
      return it.getName().toString();
    } else if (tree instanceof MemberSelectTree it) {
      return it.getIdentifier().toString();
    } else if (tree instanceof MemberReferenceTree it) {
      return it.getName().toString();
    } else if (tree instanceof VariableTree it) {
      return it.getName().toString();
    } else if (tree instanceof MethodTree it) {
      return it.getName().toString();
    } else if (tree instanceof ClassTree it) {
      return it.getSimpleName().toString();
    } else if (tree instanceof MethodInvocationTree it) {
      return nameOf(it.getMethodSelect());
    } else if (tree instanceof NewClassTree it) {
      return nameOf(it.getIdentifier());
    }
    return tree instanceof ParameterizedTypeTree it ? nameOf(it.getType()) : "";
  }

  /** The name at a node. A constructor goes by the name of its class. */
  public static String nameAt(TreePath path) {
    String name = nameOf(path.getLeaf());
    return name.equals("<init>") ? nameOf(path.getParentPath().getLeaf()) : name;
  }

  /** The name of the method around a node, or else the name at the node. */
  public static String methodNameAt(TreePath path) {
    return enclosing(path, MethodTree.class).map(it -> nameOf(it.getLeaf())).orElse(nameAt(path));
  }

  public static String nameOf(Element element) {
    return element.getSimpleName().toString();
  }

  /** A type as a student writes it, without its package. */
  public static String simpleName(Object type) {
    return String.valueOf(type).replaceAll("(?:[\\w$]+\\.)+(?=\\w)", "");
  }

  /** What a method takes, as in (int, String). */
  public static String parametersOf(ExecutableElement method) {
    return listOf(method.getParameters().stream().map(Element::asType));
  }

  public static String listOf(Stream<TypeMirror> types) {
    return types.map(AnalysedProgram::simpleName).collect(Collectors.joining(", ", "(", ")"));
  }

  public SourceText sourceOf(TreePath path) {
    return sources.get(path.getCompilationUnit());
  }

  public int start(TreePath path) {
    return (int)
        trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf());
  }

  /** It is negative for what javac has added by itself. */
  public int end(TreePath path) {
    return (int)
        trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), path.getLeaf());
  }

  /** Where a declaration has its name. */
  public int placeOfName(TreePath path) {
    SourceText source = sourceOf(path);
    Token token = source.tokenAt(start(path));
    while (!token.is(nameOf(path.getLeaf()), "")) {
      token = source.after(token);
    }
    return token.start();
  }

  /** Where a declaration is, as in Ufo.java:7. */
  public String placeOf(TreePath path) {
    return sourceOf(path).placeOf(placeOfName(path));
  }

  public String text(TreePath path) {
    return sourceOf(path).text.substring(start(path), end(path)).replaceAll("\\s*[\r\n]\\s*", " ");
  }

  /** The line of a node, with other text in the node's place. */
  public String lineWith(TreePath path, String other) {
    return sourceOf(path).lineWith(start(path), end(path), other);
  }

  /** The node that an error is about. */
  public TreePath pathOf(CompilationUnitTree unit, JavacError problem) {
    TreePath smallest = new TreePath(unit);
    int end = Math.max(problem.end(), problem.position() + 1);
    for (TreePath path : nodes) {
      if (path.getCompilationUnit() == unit && start(path) <= problem.start() && end(path) >= end) {
        smallest = path;
      }
    }
    return smallest;
  }

  /** A node's own type, even if that was the wrong one for its place. */
  public TypeMirror typeOf(TreePath path) {
    TypeMirror type = trees.getTypeMirror(path);
    TypeMirror own =
        type != null && type.getKind() == TypeKind.ERROR
            ? trees.getOriginalType((ErrorType) type)
            : type;
    return own == null ? types.getNoType(TypeKind.NONE) : own;
  }

  /** The innermost first. */
  public List<TypeElement> enclosingClasses(TreePath path) {
    return classesAmong(selfAndParents(path));
  }

  /** The program's own classes. */
  public List<TypeElement> classes() {
    return classesAmong(nodes.stream());
  }

  /** The name of the class that a class of this name is declared directly inside, if one is. */
  public Optional<String> classAround(String name) {
    return nodes.stream()
        .filter(it -> it.getLeaf() instanceof ClassTree && nameOf(it.getLeaf()).equals(name))
        .map(it -> it.getParentPath().getLeaf())
        .filter(ClassTree.class::isInstance)
        .map(AnalysedProgram::nameOf)
        .findFirst();
  }

  /** What a type has, its own or inherited. */
  public List<Element> membersOf(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? List.copyOf(elements.getAllMembers((TypeElement) ((DeclaredType) type).asElement()))
        : List.of();
  }

  /** The methods of the types that a class extends or implements. */
  public List<ExecutableElement> inheritedBy(Element type) {
    return types.directSupertypes(type.asType()).stream()
        .flatMap(parent -> ElementFilter.methodsIn(membersOf(parent)).stream())
        .toList();
  }

  private List<TypeElement> classesAmong(Stream<TreePath> paths) {
    return paths
        .filter(it -> it.getLeaf() instanceof ClassTree)
        .map(trees::getElement)
        .filter(TypeElement.class::isInstance)
        .map(TypeElement.class::cast)
        .toList();
  }
}
