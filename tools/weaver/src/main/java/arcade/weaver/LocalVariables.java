package arcade.weaver;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A method's named variables but for this, numbered in order with the parameters first. Javac may
 * list one variable several times, for each stretch of code in which it has a value.
 */
final class LocalVariables {
  private record Stretch(int number, int slot, int start, int end) {}

  final List<LocalVariableNode> all = new ArrayList<>();
  int parameters;

  private final List<Stretch> stretches = new ArrayList<>();

  /** Positions are those that the instructions have now. */
  LocalVariables(MethodNode method) {
    InsnList code = method.instructions;
    List<LocalVariableNode> listed =
        new ArrayList<>(method.localVariables == null ? List.of() : method.localVariables);
    // Javac lists them by the end of their scope. By slot, they are in the order of declaration.
    listed.sort((one, other) -> one.index - other.index);
    for (boolean wantsParameters : new boolean[] {true, false}) {
      for (LocalVariableNode it : listed) {
        boolean isParameter = it.start == code.getFirst();
        if (isParameter == wantsParameters && !it.name.equals("this") && !isJavacs(it.name)) {
          stretches.add(
              new Stretch(numberOf(it), it.index, code.indexOf(it.start), code.indexOf(it.end)));
          parameters += isParameter ? 1 : 0;
        }
      }
    }
  }

  private static boolean isJavacs(String name) {
    return name.startsWith("this$") || name.startsWith("$enum$") || name.endsWith("$temp");
  }

  private int numberOf(LocalVariableNode variable) {
    for (int i = 0; i < all.size(); i++) {
      LocalVariableNode it = all.get(i);
      if (it.index == variable.index
          && it.name.equals(variable.name)
          && it.desc.equals(variable.desc)) {
        return i;
      }
    }
    all.add(variable);
    return all.size() - 1;
  }

  /** The variable that an instruction reads or writes, or -1. Its first write is just before it. */
  int at(int slot, int position) {
    for (Stretch it : stretches) {
      if (it.slot == slot && it.start <= position + 1 && position < it.end) {
        return it.number;
      }
    }
    return -1;
  }

  /** For each variable, 1 if it has a value at an instruction, and 0 if not. */
  String scopeAt(int position) {
    char[] scope = "0".repeat(all.size()).toCharArray();
    for (Stretch it : stretches) {
      if (it.start <= position && position < it.end) {
        scope[it.number] = '1';
      }
    }
    return new String(scope);
  }

  boolean has(String name) {
    return all.stream().anyMatch(it -> it.name.equals(name));
  }

  /** As "name type", each after a tab. */
  String declarations() {
    StringBuilder text = new StringBuilder();
    all.forEach(it -> text.append("\t" + it.name + " " + ShortTypeNames.of(it.desc, it.signature)));
    return text.toString();
  }
}
