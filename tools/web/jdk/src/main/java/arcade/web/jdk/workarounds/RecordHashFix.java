package arcade.web.jdk.workarounds;

import java.math.BigInteger;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;

/** TeaVM starts a record's hash at 1, and Java at 0. Each component multiplies that by 31. */
public final class RecordHashFix {
  private RecordHashFix() {}

  /** Subtracts the difference, if this instruction works out a record's hash. */
  public static void apply(InsnList code, AbstractInsnNode step) {
    if (step instanceof InvokeDynamicInsnNode call
        && call.name.equals("hashCode")
        && call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
      int components = call.bsmArgs.length - 2;
      code.insert(step, new InsnNode(Opcodes.ISUB));
      code.insert(step, new LdcInsnNode(BigInteger.valueOf(31).pow(components).intValue()));
    }
  }
}
