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

/** Makes each loop report when it is entered, each turn, and what its conditions compare. */
final class LoopGuards implements Opcodes {
  private static final List<String> CATCHES_THE_END =
      List.of(
          "java/lang/Throwable",
          "java/lang/Error",
          "java/lang/Exception",
          "java/lang/InterruptedException");

  private int loops;

  void add(ClassNode type, MethodNode method) {
    InsnList code = method.instructions;
    Map<LabelNode, List<JumpInsnNode>> heads = new LinkedHashMap<>();
    for (AbstractInsnNode step : code) {
      if (step instanceof JumpInsnNode jump && code.indexOf(jump.label) < code.indexOf(jump)) {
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
    method.tryCatchBlocks.forEach(block -> letStopPass(code, block));
  }

  /** Such a block would catch the guard's Stop, or the end of a thread's wait, and loop again. */
  private static void letStopPass(InsnList code, TryCatchBlockNode block) {
    if (block.type != null && CATCHES_THE_END.contains(block.type)) {
      code.insertBefore(
          BytecodeLoop.following(block.handler),
          new MethodInsnNode(INVOKESTATIC, Weaver.HOOKS + "LoopHooks", "caught", "()V"));
    }
  }

  private static void guard(InsnList code, BytecodeLoop loop, String place, int number) {
    FrameNode frame = loop.frame;
    LabelNode turn = new LabelNode();
    InsnList start = call("enter", "(Ljava/lang/String;I)V", number, new LdcInsnNode(place));
    start.add(turn);
    start.add(
        new FrameNode(
            F_NEW,
            frame.local.size(),
            frame.local.toArray(),
            frame.stack.size(),
            frame.stack.toArray()));
    start.add(call(loop.waitsForClock ? "waitingTurn" : "turn", "(I)V", number));
    // Straight after the label, a NEW would be known by it in later frames.
    start.add(loop.freeHeadOfNew(code));
    code.insert(frame, start);
    loop.jumpsBack.forEach(jump -> jump.label = turn);
    loop.exits.forEach(exit -> report(code, exit, number));
  }

  private static void report(InsnList code, JumpInsnNode exit, int number) {
    AbstractInsnNode before = exit.getPrevious();
    int kind = before.getOpcode();
    if (exit.getOpcode() >= IF_ICMPEQ && exit.getOpcode() <= IF_ICMPLE) {
      code.insertBefore(exit, call("note", "(III)V", number, new InsnNode(DUP2)));
    } else if (kind == FCMPL || kind == FCMPG) {
      code.insertBefore(before, call("note", "(FFI)V", number, new InsnNode(DUP2)));
    } else if (kind == LCMP) {
      code.insertBefore(before, call("compare", "(JJI)I", number));
      code.remove(before);
    } else if (kind == DCMPL || kind == DCMPG) {
      InsnNode ifUnordered = new InsnNode(kind == DCMPL ? ICONST_M1 : ICONST_1);
      code.insertBefore(before, call("compare", "(DDII)I", number, ifUnordered));
      code.remove(before);
    } else if (exit.getOpcode() >= IFEQ && exit.getOpcode() <= IFLE) {
      code.insertBefore(
          exit, call("note", "(III)V", number, new InsnNode(DUP), new InsnNode(ICONST_0)));
    }
  }

  private static InsnList call(String name, String types, int number, AbstractInsnNode... first) {
    InsnList code = new InsnList();
    for (AbstractInsnNode step : first) {
      code.add(step);
    }
    code.add(new LdcInsnNode(number));
    code.add(new MethodInsnNode(INVOKESTATIC, Weaver.HOOKS + "LoopHooks", name, types));
    return code;
  }
}
