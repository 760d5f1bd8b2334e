package arcade.web.jdk.rewrite;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Makes a bad index, length, item or cast throw what it throws on a JVM, with the same message. */
final class ArrayAndCastChecks implements Opcodes {
  private ArrayAndCastChecks() {}

  /** The code to put before an instruction. For most it is empty. */
  static InsnList before(AbstractInsnNode step) {
    int kind = step.getOpcode();
    InsnList code = new InsnList();
    if (kind >= IALOAD && kind <= SALOAD) {
      checkIndex(code, DUP2);
    } else if (kind == LASTORE || kind == DASTORE) {
      checkIndex(code, DUP2_X2, POP2, DUP2_X2);
    } else if (kind >= IASTORE && kind <= SASTORE) {
      checkIndex(code, DUP_X2, POP, DUP2_X1);
      if (kind == AASTORE) {
        add(code, DUP2_X1, POP2, DUP_X2, DUP2, POP); // This copies the array and the value.
        code.add(JavaSemantics.operation("checkStore", "([Ljava/lang/Object;Ljava/lang/Object;)V"));
      }
    } else if (kind == NEWARRAY || kind == ANEWARRAY) {
      code.add(JavaSemantics.operation("checkLength", "(I)I"));
    } else if (step instanceof MultiANewArrayInsnNode grid && grid.dims > 1) {
      code.add(new InsnNode(DUP2));
      code.add(JavaSemantics.operation("checkLengths", "(II)V"));
    } else if (kind == CHECKCAST) {
      String type = ((TypeInsnNode) step).desc;
      add(code, DUP, DUP);
      code.add(new TypeInsnNode(INSTANCEOF, type));
      code.add(new LdcInsnNode(type.replace('/', '.')));
      code.add(JavaSemantics.operation("checkCast", "(Ljava/lang/Object;ZLjava/lang/String;)V"));
    }
    return code;
  }

  /** The instructions leave a copy of the array and the index on top of the stack. */
  private static void checkIndex(InsnList code, int... copying) {
    add(code, copying);
    add(code, SWAP, ARRAYLENGTH);
    code.add(JavaSemantics.operation("checkIndex", "(II)V"));
  }

  private static void add(InsnList code, int... kinds) {
    for (int kind : kinds) {
      code.add(new InsnNode(kind));
    }
  }
}
