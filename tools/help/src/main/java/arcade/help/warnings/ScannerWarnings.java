package arcade.help.warnings;

import static arcade.help.source.AnalysedProgram.nameOf;
import static arcade.help.source.AnalysedProgram.selfAndParents;

import arcade.help.CompilerMessage;
import arcade.help.source.AnalysedProgram;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;

/**
 * Finds a nextLine that gets the empty rest of the line on which a number was typed. One that is
 * meant to read that rest, or to throw it away, is left alone.
 */
public final class ScannerWarnings {
  private static final String LOOPS = ".*_LOOP";

  /** Code inside one of these may be passed over, or be left for a catch block. */
  private static final String BRANCHES = "IF|CASE|CATCH|CONDITIONAL_EXPRESSION|LAMBDA_EXPRESSION";

  private final AnalysedProgram code;
  private final TreePath nextLine;
  private final TreePath scannerName;
  private final Element scanner;

  private ScannerWarnings(AnalysedProgram code, TreePath nextLine) {
    this.code = code;
    this.nextLine = nextLine;
    scannerName = objectOf(nextLine);
    scanner = scannerName == null ? null : code.trees.getElement(scannerName);
  }

  public static List<CompilerMessage> in(AnalysedProgram code) {
    return code.nodes.stream()
        .filter(it -> isCall(it) && nameOf(it.getLeaf()).equals("nextLine"))
        .flatMap(it -> new ScannerWarnings(code, it).find().stream())
        .toList();
  }

  private Optional<CompilerMessage> find() {
    if (scanner == null || !scanner.asType().toString().equals("java.util.Scanner") || isUnused()) {
      return Optional.empty();
    }
    boolean prompts = false;
    for (TreePath call : callsBefore()) {
      String name = nameOf(call.getLeaf());
      if (isOnScanner(call) && !name.startsWith("has")) {
        boolean leavesLine = name.startsWith("next") && !name.equals("nextLine");
        // With no prompt, a word and the rest of its line may well be what is wanted.
        boolean wantsNewLine = prompts || !name.equals("next") && isTyped() && !isTrimmed();
        return leavesLine && wantsNewLine && alwaysComesBefore(call)
            ? Optional.of(warning(name))
            : Optional.empty();
      } else if (mayRead(call)) {
        break;
      }
      prompts |= name.startsWith("print") && isPrompt(call);
    }
    return Optional.empty();
  }

  private CompilerMessage warning(String earlier) {
    return StatementWarnings.warning(
        code.sourceOf(nextLine),
        code.start(nextLine),
        Warning.REST_OF_LINE,
        earlier,
        code.text(scannerName));
  }

  /** The method's calls, from the nearest backwards. First come those of a loop's last turn. */
  private List<TreePath> callsBefore() {
    List<TreePath> calls =
        AnalysedProgram.enclosing(nextLine, MethodTree.class).stream()
            .flatMap(method -> AnalysedProgram.subtree(method).stream())
            .filter(it -> isCall(it) && code.end(it) >= 0)
            .sorted((a, b) -> code.end(b) - code.end(a))
            .toList();
    List<TreePath> before = new ArrayList<>();
    calls.stream().filter(it -> code.end(it) < code.end(nextLine)).forEach(before::add);
    TreePath loop = selfAndParents(nextLine).filter(it -> is(it, LOOPS)).findFirst().orElse(null);
    if (loop != null && calls.stream().anyMatch(it -> isLaterIn(loop, it) && isOnScanner(it))) {
      int inLoop = (int) before.stream().filter(it -> contains(loop, it)).count();
      before.addAll(inLoop, calls.stream().filter(it -> isLaterIn(loop, it)).toList());
    }
    return before;
  }

  private boolean isLaterIn(TreePath loop, TreePath call) {
    return contains(loop, call) && code.end(call) > code.end(nextLine);
  }

  private boolean alwaysComesBefore(TreePath call) {
    TreePath shared =
        selfAndParents(call).filter(it -> contains(it, nextLine)).findFirst().orElseThrow();
    return is(shared, "BLOCK|CASE|METHOD_INVOCATION|NEW_CLASS|" + LOOPS)
        && selfAndParents(call).takeWhile(it -> it != shared).noneMatch(it -> is(it, BRANCHES));
  }

  private boolean isOnScanner(TreePath call) {
    return objectOf(call) != null && code.trees.getElement(objectOf(call)) == scanner;
  }

  /** A method of the student's may take the rest of the line, if it can get at the scanner. */
  private boolean mayRead(TreePath call) {
    Element method = code.trees.getElement(call);
    return method != null
        && code.trees.getPath(method) != null
        && (scanner.getKind().isField() || usesIn(call, scanner) > 0);
  }

  /** A print in a loop over a file's lines is no prompt, so only keyboards and unknowns count. */
  private boolean isPrompt(TreePath print) {
    return isTyped() || !declaration().contains("=") && !code.text(print).contains("+");
  }

  private boolean isTyped() {
    return declaration().contains("System.in");
  }

  private String declaration() {
    TreePath declared = code.trees.getPath(scanner);
    return declared == null ? "" : declared.getLeaf().toString();
  }

  private boolean isTrimmed() {
    return nameOf(nextLine.getParentPath().getLeaf()).matches("trim|strip|split|isEmpty|isBlank");
  }

  private boolean isUnused() {
    TreePath parent = nextLine.getParentPath();
    return parent.getLeaf() instanceof ExpressionStatementTree
        || parent.getLeaf() instanceof VariableTree
            && usesIn(parent.getParentPath(), code.trees.getElement(parent)) == 0;
  }

  private long usesIn(TreePath part, Element variable) {
    return AnalysedProgram.subtree(part).stream()
        .filter(it -> it.getLeaf() instanceof IdentifierTree)
        .filter(it -> code.trees.getElement(it) == variable)
        .count();
  }

  private static boolean contains(TreePath outer, TreePath inner) {
    return selfAndParents(inner).anyMatch(it -> it.getLeaf() == outer.getLeaf());
  }

  /** What stands before the dot of a call, or null. */
  private static TreePath objectOf(TreePath call) {
    Tree method = ((MethodInvocationTree) call.getLeaf()).getMethodSelect();
    return method instanceof MemberSelectTree select
        ? new TreePath(new TreePath(call, select), select.getExpression())
        : null;
  }

  private static boolean isCall(TreePath path) {
    return path.getLeaf() instanceof MethodInvocationTree;
  }

  private static boolean is(TreePath path, String kinds) {
    return path.getLeaf().getKind().name().matches(kinds);
  }
}
