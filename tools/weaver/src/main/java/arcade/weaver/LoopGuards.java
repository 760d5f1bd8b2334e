package arcade.weaver;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Makes each loop report its start, each iteration, and what its conditions compare. */
final class LoopGuards implements Opcodes {
  private static final List<String> CAN_CATCH_AN_ABORT =
      List.of(
          "java/lang/Throwable",
          "java/lang/Error",
          "java/lang/Exception",
          "java/lang/InterruptedException");

  private int loops;

  void add(ClassNode type, MethodNode method) {
    InsnList code = method.instructions;
    Map<LabelNode, List<JumpInsnNode>> heads = new LinkedHashMap<>();
    for (AbstractInsnNode instruction : code) {
      if (instruction instanceof JumpInsnNode jump
          && code.indexOf(jump.label) < code.indexOf(jump)) {
        heads.computeIfAbsent(jump.label, head -> new ArrayList<>()).add(jump);
      }
    }
    // All are read before any is changed, since a change moves the others.
    List<BytecodeLoop> found = new ArrayList<>();
    heads.forEach((head, jumps) -> found.add(new BytecodeLoop(code, head, jumps)));
    for (BytecodeLoop loop : found) {
      if (!loop.isForEach) {
        guard(code, loop, type.sourceFile + ":" + loop.line, loops++);
      }
    }
    method.tryCatchBlocks.forEach(block -> rethrowAbort(code, block));
  }

  /** Such a block would catch a GameAbort, or a thread's interruption, and then loop again. */
  private static void rethrowAbort(InsnList code, TryCatchBlockNode block) {
    if (block.type != null && CAN_CATCH_AN_ABORT.contains(block.type)) {
      code.insertBefore(
          BytecodeLoop.following(block.handler),
          new MethodInsnNode(INVOKESTATIC, Weaver.HOOKS + "LoopHooks", "caught", "()V"));
    }
  }

  private static void guard(InsnList code, BytecodeLoop loop, String place, int number) {
    FrameNode frame = loop.frame;
    LabelNode iteration = new LabelNode();
    InsnList start = call("enter", "(Ljava/lang/String;I)V", number, new LdcInsnNode(place));
    start.add(iteration);
    start.add(
        new FrameNode(
            F_NEW,
            frame.local.size(),
            frame.local.toArray(),
            frame.stack.size(),
            frame.stack.toArray()));
    start.add(call(loop.waitsForClock ? "iterateWaiting" : "iterate", "(I)V", number));
    start.add(BytecodeLoop.relabel(code, BytecodeLoop.following(frame)));
    code.insert(frame, start);
    loop.jumpsBack.forEach(jump -> jump.label = iteration);
    loop.exits.forEach(exit -> reportComparison(code, exit, number));
  }

  private static void reportComparison(InsnList code, JumpInsnNode exit, int number) {
    AbstractInsnNode before = exit.getPrevious();
    int kind = before.getOpcode();
    if (exit.getOpcode() >= IF_ICMPEQ && exit.getOpcode() <= IF_ICMPLE) {
      code.insertBefore(exit, call("compared", "(III)V", number, new InsnNode(DUP2)));
    } else if (kind == FCMPL || kind == FCMPG) {
      code.insertBefore(before, call("compared", "(FFI)V", number, new InsnNode(DUP2)));
    } else if (kind == LCMP) {
      code.insertBefore(before, call("compare", "(JJI)I", number));
      code.remove(before);
    } else if (kind == DCMPL || kind == DCMPG) {
      InsnNode ifUnordered = new InsnNode(kind == DCMPL ? ICONST_M1 : ICONST_1);
      code.insertBefore(before, call("compare", "(DDII)I", number, ifUnordered));
      code.remove(before);
    } else if (exit.getOpcode() >= IFEQ && exit.getOpcode() <= IFLE) {
      code.insertBefore(
          exit, call("compared", "(III)V", number, new InsnNode(DUP), new InsnNode(ICONST_0)));
    }
  }

  private static InsnList call(String name, String types, int number, AbstractInsnNode... first) {
    InsnList code = new InsnList();
    for (AbstractInsnNode instruction : first) {
      code.add(instruction);
    }
    code.add(new LdcInsnNode(number));
    code.add(new MethodInsnNode(INVOKESTATIC, Weaver.HOOKS + "LoopHooks", name, types));
    return code;
  }
}
