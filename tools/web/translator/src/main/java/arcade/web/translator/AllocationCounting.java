package arcade.web.translator;

import arcade.web.jdk.rewrite.ClassFiles;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Makes a hand-in tell MemoryLimit of its new objects, and of what it puts into collections. */
final class AllocationCounting implements Opcodes {
  private static final String LIMIT = "arcade/web/runtime/MemoryLimit";
  private static final Set<String> STORING =
      Set.of("add addFirst addLast offer offerFirst offerLast push put putIfAbsent".split(" "));

  private AllocationCounting() {}

  static void add(MethodNode method) {
    InsnList code = method.instructions;
    for (AbstractInsnNode step : code.toArray()) {
      if (step.getOpcode() == NEW && !((TypeInsnNode) step).desc.startsWith("java/lang/")) {
        code.insertBefore(step, ClassFiles.staticCall(LIMIT, "makes", "()V"));
      } else if (step instanceof MethodInsnNode call
          && call.owner.startsWith("java/util/")
          && STORING.contains(call.name)
          && call.desc.contains("Ljava/lang/Object;)")) {
        code.insertBefore(step, new InsnNode(DUP));
        code.insertBefore(step, ClassFiles.staticCall(LIMIT, "stores", "(Ljava/lang/Object;)V"));
      }
    }
  }
}
