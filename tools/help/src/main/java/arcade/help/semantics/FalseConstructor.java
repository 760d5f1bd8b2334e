package arcade.help.semantics;

import static arcade.help.source.AnalysedProgram.enclosing;
import static arcade.help.source.AnalysedProgram.nameOf;

import arcade.help.source.AnalysedProgram;
import arcade.help.source.JavacError;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import java.util.Optional;

/** Finds the method that was meant to be a constructor, of which javac reports only the effects. */
final class FalseConstructor {
  private FalseConstructor() {}

  static Optional<TreePath> behind(AnalysedProgram code, TreePath error, JavacError problem) {
    boolean inCall = problem.is("cant.apply");
    boolean inClass =
        problem.is("call.must", "cant.assign.val", "var.not.initialized", "missing.ret.stmt")
            || inCall && error.getLeaf() instanceof ClassTree;
    for (TreePath path : code.nodes) {
      if (isMeantToConstruct(code, path)) {
        TreePath type = path.getParentPath();
        String owner = nameOf(type.getLeaf());
        boolean isInside =
            enclosing(error, MethodTree.class)
                .map(it -> it.getLeaf() == path.getLeaf())
                .orElse(problem.is("var.not.initialized", "cant.apply") && isIn(error, type));
        if (inClass && isInside
            || inCall
                && problem
                    .message()
                    .matches("(?s).*constructor (found for )?" + owner + "[ (].*")) {
          return Optional.of(path);
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isIn(TreePath path, TreePath type) {
    return enclosing(path, ClassTree.class)
        .filter(it -> it.getLeaf() == type.getLeaf())
        .isPresent();
  }

  /** With other capitals, it must take something, in a class that has no constructor written. */
  private static boolean isMeantToConstruct(AnalysedProgram code, TreePath path) {
    if (!(path.getLeaf() instanceof MethodTree method) || method.getReturnType() == null) {
      return false;
    }
    ClassTree type = (ClassTree) path.getParentPath().getLeaf();
    return nameOf(method).equals(nameOf(type))
        || nameOf(method).equalsIgnoreCase(nameOf(type))
            && !method.getParameters().isEmpty()
            && type.getMembers().stream()
                .filter(it -> nameOf(it).equals("<init>"))
                .allMatch(it -> code.end(new TreePath(path.getParentPath(), it)) < 0);
  }
}
