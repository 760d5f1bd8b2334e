package arcade.web.jdk.rewrite;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Gives a NullPointerException the message that it has on a JVM. TeaVM's own has none. */
public final class NullChecks implements Opcodes {
  /** In the order of the instructions that store to an array. */
  private static final String STORED = "I J F D Ljava/lang/Object; B C S";

  private NullChecks() {}

  /** Checks each use of a reference whose message is wanted. */
  public static void add(ClassNode type, Predicate<String> wanted) {
    for (MethodNode method : type.methods) {
      NullMessages messages = new NullMessages(type.name, method);
      Map<AbstractInsnNode, String> checks = new LinkedHashMap<>();
      for (AbstractInsnNode step : method.instructions) {
        String action = NullMessages.actionOf(step);
        if (action != null && !action.contains("java.util.Iterator.")) {
          AbstractInsnNode origin = messages.originOf(step, above(step).length);
          if (mayBeNull(origin, type, method)) {
            checks.put(step, action + messages.causeOf(origin));
          }
        }
      }
      checks.values().removeIf(wanted.negate());
      int spare = method.maxLocals;
      checks.forEach((step, message) -> check(method, step, message, spare));
    }
  }

  /** What cannot be null gets no check, which keeps a script small. */
  private static boolean mayBeNull(AbstractInsnNode origin, ClassNode type, MethodNode method) {
    if (origin instanceof FieldInsnNode field) {
      boolean isJavas = field.owner.startsWith("java/lang/") || field.name.contains("$");
      return !isJavas && !isConstantOf(type, field);
    }
    return switch (origin == null ? NOP : origin.getOpcode()) {
      case NEW, NEWARRAY, ANEWARRAY, MULTIANEWARRAY, LDC, INVOKEDYNAMIC -> false;
      default -> !CallTracing.isThis(origin, method);
    };
  }

  private static boolean isConstantOf(ClassNode type, FieldInsnNode field) {
    return field.getOpcode() == GETSTATIC
        && field.owner.equals(type.name)
        && type.fields.stream()
            .anyMatch(it -> it.name.equals(field.name) && (it.access & ACC_FINAL) != 0);
  }

  /** What lies on the stack above the reference, the lowest first. */
  private static Type[] above(AbstractInsnNode step) {
    int kind = step.getOpcode();
    if (step instanceof MethodInsnNode call) {
      return Type.getArgumentTypes(call.desc);
    } else if (kind == PUTFIELD) {
      return new Type[] {Type.getType(((FieldInsnNode) step).desc)};
    } else if (kind >= IASTORE && kind <= SASTORE) {
      return new Type[] {Type.INT_TYPE, Type.getType(STORED.split(" ")[kind - IASTORE])};
    }
    return kind >= IALOAD && kind <= SALOAD ? new Type[] {Type.INT_TYPE} : new Type[0];
  }

  /**
   * The values above the reference wait in spare variables. A single literal stays next to its call
   * instead, because JavaSemantics looks for the pattern of a split there.
   */
  private static void check(MethodNode method, AbstractInsnNode step, String message, int spare) {
    Type[] values = above(step);
    boolean isLiteral = values.length == 1 && step.getPrevious() instanceof LdcInsnNode;
    InsnList code = new InsnList();
    code.add(new InsnNode(DUP));
    code.add(new LdcInsnNode(message));
    code.add(JavaSemantics.operation("checkNotNull", "(Ljava/lang/Object;Ljava/lang/String;)V"));
    for (int i = 0; i < values.length && !isLiteral; i++) {
      code.insert(new VarInsnNode(values[i].getOpcode(ISTORE), spare + 2 * i));
      code.add(new VarInsnNode(values[i].getOpcode(ILOAD), spare + 2 * i));
    }
    method.maxLocals = Math.max(method.maxLocals, spare + 2 * values.length);
    method.instructions.insertBefore(isLiteral ? step.getPrevious() : step, code);
  }
}
