package arcade.web.jdk.rewrite;

import arcade.web.jdk.workarounds.RecordHashFix;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites the instructions and calls that would give another result in a script than on a JVM. */
public final class JavaSemantics implements Opcodes {
  private static final String OPERATIONS = "arcade/web/jdk/support/JavaOperations";
  private static final String STRING = "Ljava/lang/String;";

  private JavaSemantics() {}

  /** The class's file for a page: corrected, and using the stand-ins. */
  public static byte[] adapt(ClassNode type) {
    if (!type.name.equals(OPERATIONS)) {
      correct(type);
    }
    return ClassFiles.write(type, StandIns.namesIn(type));
  }

  static void correct(ClassNode type) {
    for (MethodNode method : type.methods) {
      method.access &= ~ACC_SYNCHRONIZED; // A page has one thread, so it needs no locks.
      for (AbstractInsnNode step : method.instructions.toArray()) {
        correct(method.instructions, step);
      }
    }
  }

  /** A call of one of the methods of JavaOperations. */
  static MethodInsnNode operation(String name, String descriptor) {
    return ClassFiles.staticCall(OPERATIONS, name, descriptor);
  }

  private static void correct(InsnList code, AbstractInsnNode step) {
    int kind = step.getOpcode();
    if (mayLoseBrackets(step)) {
      boolean isFloat = kind == FSUB || kind == FNEG;
      code.insertBefore(
          step, isFloat ? operation("toFloat", "(F)F") : operation("enclose", "(D)D"));
    }
    switch (kind) {
      case FADD, FSUB, FMUL, FDIV, I2F, L2F, D2F -> code.insert(step, operation("toFloat", "(F)F"));
      case IDIV, IREM -> code.insertBefore(step, operation("checkDivisor", "(I)I"));
      case LDIV, LREM -> code.insertBefore(step, operation("checkDivisor", "(J)J"));
      case F2I, D2I, F2L, D2L -> {
        code.insertBefore(step, new InsnNode(kind == F2I || kind == F2L ? F2D : NOP));
        boolean toInt = kind == F2I || kind == D2I;
        code.set(step, toInt ? operation("toInt", "(D)I") : operation("toLong", "(D)J"));
      }
      case MONITORENTER, MONITOREXIT -> code.set(step, new InsnNode(POP));
      case INVOKESTATIC, INVOKEVIRTUAL -> correctCall(code, (MethodInsnNode) step);
      default -> RecordHashFix.apply(code, step);
    }
  }

  /**
   * TeaVM writes a + (b - c), a * (b / c) and a % (b * c) with no brackets if they are doubles. It
   * writes a - (-0.0) with none too, which no browser can read. A field, an item or a call's result
   * needs none.
   */
  private static boolean mayLoseBrackets(AbstractInsnNode step) {
    return switch (step.getOpcode()) {
      case DADD, DMUL, DREM, DSUB, DNEG, FSUB, FNEG -> {
        AbstractInsnNode operand = step.getPrevious();
        int kind = operand.getOpcode();
        yield operand instanceof LdcInsnNode constant
            ? ((Number) constant.cst).doubleValue() == 0
            : !(kind >= GETSTATIC && kind <= INVOKEINTERFACE || kind == FALOAD || kind == DALOAD);
      }
      default -> false;
    };
  }

  private static void correctCall(InsnList code, MethodInsnNode call) {
    if (call.owner.equals("java/lang/Math") && call.name.equals("round")) {
      call.owner = OPERATIONS;
    } else if (call.owner.equals("java/lang/String")
        && (call.name.equals("charAt") || call.name.equals("substring") || isPlainSplit(call))) {
      code.set(call, operation(call.name, "(" + STRING + call.desc.substring(1)));
    }
  }

  /** A split at plain texts needs none of TeaVM's regular expressions, which are large. */
  private static boolean isPlainSplit(MethodInsnNode call) {
    return call.name.equals("split")
        && call.getPrevious() instanceof LdcInsnNode constant
        && constant.cst instanceof String pattern
        && pattern.matches("[\\w\\s,;:=/-]+(\\|[\\w\\s,;:=/-]+)*");
  }
}
