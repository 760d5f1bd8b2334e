package arcade.help.semantics;

import static arcade.help.source.AnalysedProgram.enclosing;
import static arcade.help.source.AnalysedProgram.nameAt;

import arcade.help.CompilerMessage;
import arcade.help.source.AnalysedProgram;
import arcade.help.source.JavacError;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Optional;

/** An error in a file that parses, and the node of the tree that it is about. */
public record SemanticExplainer(AnalysedProgram code, TreePath path, JavacError problem) {
  public static SemanticExplainer of(
      AnalysedProgram code, CompilationUnitTree unit, JavacError problem) {
    return new SemanticExplainer(code, code.pathOf(unit, problem), problem);
  }

  public CompilerMessage message() {
    Optional<CompilerMessage> earlier = rootCause().message();
    if (earlier.isEmpty() && problem.is("cant.resolve")) {
      UnknownName unknown = new UnknownName(code, path);
      return messageWith(unknown.help()).aboutUnknownName(unknown.missingClass());
    }
    return earlier.orElseGet(() -> messageWith(new ErrorCodeAdvice(code, path, problem).help()));
  }

  private CompilerMessage messageWith(String help) {
    return code.sourceOf(path).messageAt(problem.position(), problem.text(), help);
  }

  /** Errors with the same cause are one mistake, such as an import that ten lines miss. */
  public Object cause() {
    CompilationUnitTree unit = path.getCompilationUnit();
    int line = code.sourceOf(path).lineOf(problem.position());
    return rootCause()
        .falseConstructor()
        .or(() -> enclosing(path, ImportTree.class))
        .or(rootCause()::nodeToFix)
        .<Object>map(TreePath::getLeaf)
        .orElse(
            problem.isUnknownName()
                ? List.of(unit, nameAt(path))
                : List.of(unit, line, problem.code()));
  }

  public boolean isInImport() {
    return enclosing(path, ImportTree.class).isPresent();
  }

  /** Is it about a class's name or parent? */
  public boolean isInClassHeader() {
    if (problem.is("duplicate.class") || rootCause().forgottenParent().isPresent()) {
      return true;
    }
    Optional<TreePath> type = enclosing(path, ClassTree.class);
    return type.isPresent()
        && type.get().getLeaf() instanceof ClassTree tree
        && AnalysedProgram.selfAndParents(path)
            .map(TreePath::getLeaf)
            .anyMatch(
                it -> it == tree.getExtendsClause() || tree.getImplementsClause().contains(it));
  }

  private RootCause rootCause() {
    return new RootCause(code, path, problem);
  }
}
