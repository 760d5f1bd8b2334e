package arcade.weaver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Follows a method's instructions in order, and knows the expression that each operand came from,
 * such as tiles[r][c]. It is in the postfix form that arcade.lines.SourceExpression reads. A long
 * or a double takes two places on the stack, and both have its expression.
 */
final class OperandSources implements Opcodes {
  static final String UNKNOWN = "?:…";

  /** An array that no variable holds yet, as while its initialiser fills it. */
  static final String NEW_ARRAY = "?1:…";

  private static final String THIS = "t";
  private static final int LONGEST = 300;

  private final ClassHierarchy hierarchy;
  private final ClassNode type;
  private final LocalVariables variables;
  private final boolean hasThis;
  private final AnalyzerAdapter types;
  private final List<String> stack = new ArrayList<>();

  /** What javac keeps in variables of its own, such as the array of a for-each loop. */
  private final Map<Integer, String> unnamed = new HashMap<>();

  /** The places where the branches of a ?: meet. */
  private final Set<LabelNode> joins = new HashSet<>();

  OperandSources(
      ClassHierarchy hierarchy, ClassNode type, MethodNode method, LocalVariables variables) {
    this.hierarchy = hierarchy;
    this.type = type;
    this.variables = variables;
    hasThis = (method.access & ACC_STATIC) == 0;
    types = new AnalyzerAdapter(type.name, method.access, method.name, method.desc, null);
  }

  int size() {
    return types.stack == null ? 0 : types.stack.size();
  }

  /** The expression with this many places above it. */
  String at(int depth) {
    return depth < size() ? stack.get(size() - 1 - depth) : UNKNOWN;
  }

  /** Is that the object of a constructor that has yet to call super or this? */
  boolean isUnmadeThis(int depth) {
    return UNINITIALIZED_THIS.equals(types.stack.get(size() - 1 - depth));
  }

  /** The expression of the field that an instruction reads or writes. */
  String fieldOf(FieldInsnNode field) {
    int index = FieldAccessors.indexOf(field, hierarchy);
    if (field.getOpcode() == GETSTATIC || field.getOpcode() == PUTSTATIC) {
      String owner = hierarchy.declarerOf(field.owner, field.name, field.desc);
      return "s" + index + ":" + qualifier(field.owner, ".") + field.name + ":" + owner;
    } else if (field.name.startsWith("this$") || field.name.startsWith("val$")) {
      return "?:" + (field.name.startsWith("val$") ? field.name.substring("val$".length()) : "");
    }
    String holder = at(field.getOpcode() == GETFIELD ? 0 : Type.getType(field.desc).getSize());
    boolean isHidden = holder.equals(THIS) && variables.has(field.name);
    return (isHidden ? "t:this" : holder) + " ." + index + ":" + field.name;
  }

  /** Passes the instruction at this position. */
  void pass(AbstractInsnNode instruction, int position) {
    int kind = instruction.getOpcode();
    int before = size();
    String result = resultOf(instruction, position);
    forgetChanged(instruction, position);
    instruction.accept(types);
    while (stack.size() < size()) {
      stack.add(UNKNOWN);
    }
    if (kind >= DUP && kind <= DUP2_X2) {
      int copied = size() - before;
      List<String> top = new ArrayList<>(stack.subList(before - copied, before));
      stack.addAll(before - copied - (kind - DUP) % 3, top);
      stack.subList(size(), stack.size()).clear();
    } else if (kind == SWAP) {
      stack.set(before - 1, stack.set(before - 2, stack.get(before - 1)));
    } else if (kind == GOTO && before > 0) {
      joins.add(((JumpInsnNode) instruction).label);
    } else if (instruction.getType() == AbstractInsnNode.FRAME) {
      boolean isJoin = false;
      for (AbstractInsnNode it = instruction; it != null && it.getOpcode() < 0; ) {
        isJoin |= joins.contains(it);
        it = it.getPrevious();
      }
      setTop(isJoin ? UNKNOWN : null);
    } else {
      setTop(result == null || result.length() <= LONGEST ? result : UNKNOWN);
    }
  }

  private void setTop(String expression) {
    if (expression != null && size() > 0) {
      stack.set(size() - 1, expression);
      if (TOP.equals(types.stack.get(size() - 1))) {
        stack.set(size() - 2, expression);
      }
    }
  }

  /** In items[count++], the index is no longer what count holds. */
  private void forgetChanged(AbstractInsnNode instruction, int position) {
    int kind = instruction.getOpcode();
    String changed = null;
    if (instruction instanceof IincInsnNode it) {
      changed = variableAt(it.var, position);
    } else if (kind >= ISTORE && kind <= ASTORE) {
      int slot = ((VarInsnNode) instruction).var;
      unnamed.put(slot, kind == ASTORE && !at(0).equals(NEW_ARRAY) ? at(0) : UNKNOWN);
      changed = variables.at(slot, position) < 0 ? null : variableAt(slot, position);
    } else if (kind == PUTFIELD || kind == PUTSTATIC) {
      changed = fieldOf((FieldInsnNode) instruction);
    }
    for (int i = 0; changed != null && i < size(); i++) {
      stack.set(i, isStale(stack.get(i), changed, i) ? UNKNOWN : stack.get(i));
    }
  }

  /** A new array that has just been stored, as in (row = new int[3])[0] = 1, is held now. */
  private boolean isStale(String expression, String changed, int place) {
    boolean isStoredArray = place == size() - 2 && at(0).equals(NEW_ARRAY);
    return expression.contains(changed) || isStoredArray && expression.equals(NEW_ARRAY);
  }

  /** Null if the instruction pushes nothing new. */
  private String resultOf(AbstractInsnNode instruction, int position) {
    int kind = instruction.getOpcode();
    if (kind >= ICONST_M1 && kind <= ICONST_5) {
      return "#" + (kind - ICONST_0);
    } else if (kind >= ILOAD && kind <= ALOAD) {
      return variableAt(((VarInsnNode) instruction).var, position);
    } else if (kind >= IALOAD && kind <= SALOAD) {
      return at(1) + " " + at(0) + " [";
    } else if (instruction instanceof MethodInsnNode call) {
      return call.desc.endsWith(")V") ? null : callOf(call);
    } else if (kind <= NOP || kind >= ISTORE && kind <= POP2 || kind >= IFEQ && kind <= RETURN) {
      return null;
    }
    return switch (kind) {
      case BIPUSH, SIPUSH -> "#" + ((IntInsnNode) instruction).operand;
      case LDC -> ((LdcInsnNode) instruction).cst instanceof Integer it ? "#" + it : UNKNOWN;
      case IADD, ISUB, IMUL, IDIV, IREM ->
          at(1) + " " + at(0) + " " + "+-*/%".charAt((kind - IADD) / (ISUB - IADD));
      case GETFIELD, GETSTATIC -> fieldOf((FieldInsnNode) instruction);
      case ARRAYLENGTH -> at(0) + " l:length";
      case NEWARRAY, ANEWARRAY -> NEW_ARRAY;
      case I2L -> at(0);
      case IINC, PUTFIELD, PUTSTATIC, CHECKCAST, IFNULL, IFNONNULL, MONITORENTER, MONITOREXIT ->
          null;
      default -> UNKNOWN;
    };
  }

  private String variableAt(int slot, int position) {
    int number = variables.at(slot, position);
    if (number < 0) {
      return slot == 0 && hasThis ? THIS : unnamed.getOrDefault(slot, UNKNOWN);
    }
    return "v" + number + ":" + variables.all.get(number).name;
  }

  private String callOf(MethodInsnNode call) {
    boolean boxes = call.name.equals("valueOf") && call.desc.indexOf(')') == 2;
    boolean unboxes = call.name.endsWith("Value") && call.desc.startsWith("()");
    if ((boxes || unboxes)
        && call.owner.startsWith("java/lang/")
        && !call.owner.endsWith("String")) {
      return at(0);
    }
    Type[] parameters = Type.getArgumentTypes(call.desc);
    String arguments = "";
    int depth = 0;
    for (int i = parameters.length - 1; i >= 0; depth += parameters[i--].getSize()) {
      arguments = " " + at(depth) + arguments;
    }
    String receiver =
        call.getOpcode() == INVOKESTATIC ? "?:" + qualifier(call.owner, "") : at(depth);
    return receiver + arguments + " m" + (parameters.length + 1) + ":" + call.name;
  }

  private String qualifier(String owner, String ending) {
    boolean isImplied = (type.name + "$").startsWith(owner + "$") || owner.startsWith("arcade/");
    return isImplied ? "" : ShortTypeNames.of("L" + owner + ";", null) + ending;
  }
}
