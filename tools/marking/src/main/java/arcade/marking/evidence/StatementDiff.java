package arcade.marking.evidence;

import arcade.help.source.Token;
import arcade.marking.evidence.Statement.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** How a program's statements differ from its starter's, wherever in the files they stand. */
final class StatementDiff {
  /** Each finds more of the starter's statements: moved, then renamed, and then both. */
  private static final List<Function<Statement, String>> LOOSER_KEYS =
      List.of(it -> it.text, it -> it.memberKey + " " + it.shape, it -> "" + it.shape);

  final List<Statement> before;
  final List<Statement> after;

  /** Those of either side that the other does not have in the same member, to the letter. */
  final List<Statement> touched = new ArrayList<>();

  /** Those that are not the starter's, even when moved or renamed. */
  private List<Statement> added;

  private List<Statement> removed;

  StatementDiff(List<Statement> before, List<Statement> after) {
    this.before = before;
    this.after = after;
    added = after;
    removed = before;
    dropPairs(it -> it.memberKey + " " + it.text);
    touched.addAll(added);
    touched.addAll(removed);
    LOOSER_KEYS.forEach(this::dropPairs);
  }

  Shapes addedCode() {
    return Shapes.of(added);
  }

  /** The whole of each member that was touched, since a new line may equal an old one in it. */
  Shapes touchedMembers() {
    Set<String> keys = new HashSet<>(touched.stream().map(it -> it.memberKey).toList());
    return Shapes.of(after.stream().filter(it -> keys.contains(it.memberKey)).toList());
  }

  /**
   * The added code, in groups that do not use one another, such as the answers to two exercises.
   */
  List<Shapes> separateChanges() {
    Set<String> oldNames = new HashSet<>();
    before.forEach(it -> it.tokens.forEach(token -> oldNames.add(token.text())));
    Set<Statement> isAdded = new HashSet<>(added);
    Set<String> sharedNames = new HashSet<>();
    for (Statement it : added) {
      if (it.kind == Kind.TYPE || it.kind != Kind.CODE && !isAdded.contains(it.parent)) {
        sharedNames.add(it.name());
        sharedNames.addAll(it.fieldNames());
      }
    }
    Groups groups = new Groups();
    Statement previous = null;
    for (Statement it : after) {
      if (isAdded.contains(it)) {
        List<String> names =
            it.tokens.stream()
                .filter(token -> token.isName() && !oldNames.contains(token.text()))
                .map(Token::text)
                .toList();
        names.forEach(
            name -> groups.join(it, sharedNames.contains(name) ? name : it.memberKey + " " + name));
        if (isAdded.contains(it.parent)) {
          groups.join(it, it.parent);
        } else if (names.isEmpty() && isAdded.contains(previous) && previous.member == it.member) {
          groups.join(it, previous);
        }
      }
      previous = it;
    }
    Map<Object, List<Statement>> changes = new LinkedHashMap<>();
    added.forEach(
        it -> changes.computeIfAbsent(groups.rootOf(it), unused -> new ArrayList<>()).add(it));
    return changes.values().stream().map(Shapes::of).toList();
  }

  private void dropPairs(Function<Statement, String> key) {
    List<Statement> unpaired = without(added, removed, key);
    removed = without(removed, added, key);
    added = unpaired;
  }

  private static List<Statement> without(
      List<Statement> all, List<Statement> others, Function<Statement, String> key) {
    Map<String, Integer> counts = new HashMap<>();
    others.forEach(it -> counts.merge(key.apply(it), 1, Integer::sum));
    List<Statement> rest = new ArrayList<>();
    for (Statement it : all) {
      if (counts.merge(key.apply(it), -1, Integer::sum) < 0) {
        rest.add(it);
      }
    }
    return rest;
  }

  /** Disjoint sets of statements and names. */
  private static final class Groups {
    private final Map<Object, Object> parents = new HashMap<>();

    void join(Object one, Object other) {
      Object root = rootOf(one);
      Object otherRoot = rootOf(other);
      if (!root.equals(otherRoot)) {
        parents.put(root, otherRoot);
      }
    }

    Object rootOf(Object item) {
      Object root = item;
      while (parents.containsKey(root)) {
        root = parents.get(root);
      }
      Object step = item;
      while (!step.equals(root)) {
        step = parents.put(step, root);
      }
      return root;
    }
  }
}
