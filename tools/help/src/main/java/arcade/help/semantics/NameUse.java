package arcade.help.semantics;

import static arcade.help.source.AnalysedProgram.nameOf;

import arcade.help.Spelling;
import arcade.help.source.AnalysedProgram;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A name at one place in the code, and how it is used there. */
final class NameUse {
  /** What other classes, and other languages, call the same thing. */
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "length", "size", "size", "length", "append", "add", "push", "add", "bool", "boolean",
          "str", "String", "None", "null", "self", "this", "let", "var");

  final AnalysedProgram code;
  final TreePath path;
  final String name;
  final boolean called;

  NameUse(AnalysedProgram code, TreePath path) {
    this.code = code;
    this.path = path;
    name = nameOf(path.getLeaf());
    called =
        path.getLeaf() instanceof MemberReferenceTree
            || parent() instanceof MethodInvocationTree call
                && call.getMethodSelect() == path.getLeaf();
  }

  Tree parent() {
    return path.getParentPath().getLeaf();
  }

  boolean isAssigned() {
    return parent() instanceof AssignmentTree it && it.getVariable() == path.getLeaf();
  }

  boolean isType() {
    Tree leaf = path.getLeaf();
    Tree parent = parent();
    return switch (parent.getKind()) {
      case VARIABLE -> ((VariableTree) parent).getType() == leaf;
      case NEW_CLASS -> ((NewClassTree) parent).getIdentifier() == leaf;
      case NEW_ARRAY -> ((NewArrayTree) parent).getType() == leaf;
      case TYPE_CAST -> ((TypeCastTree) parent).getType() == leaf;
      case METHOD, PARAMETERIZED_TYPE, ARRAY_TYPE, ANNOTATION -> true;
      case INSTANCE_OF -> ((InstanceOfTree) parent).getType() == leaf;
      default -> parent instanceof ClassTree;
    };
  }

  String lineWithName(String other) {
    return code.sourceOf(path).lineWith(code.end(path) - name.length(), code.end(path), other);
  }

  /** The name that Java uses for the same thing, or else this name. */
  String synonym() {
    return SYNONYMS.getOrDefault(name, name);
  }

  /** The help for a misspelling, if one of these names is close to this one. */
  Optional<String> near(List<String> names) {
    return Spelling.nearest(name, names)
        .or(() -> Optional.ofNullable(SYNONYMS.get(name)).filter(names::contains))
        .map(this::misspelt);
  }

  /** If the near name is declared and never used, the typo may well be in the declaration. */
  private String misspelt(String meant) {
    List<TreePath> mentions =
        code.nodes.stream().filter(it -> nameOf(it.getLeaf()).equals(meant)).toList();
    if (mentions.size() != 1
        || !mentions.get(0).getLeaf().getKind().name().matches("VARIABLE|METHOD|CLASS")) {
      return SemanticMistake.MISSPELT.say(name, meant);
    }
    return SemanticMistake.MISDECLARED.say(name, meant, code.placeOf(mentions.get(0)));
  }
}
