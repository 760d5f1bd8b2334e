package arcade.weaver;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A loop as javac leaves it: the code from a label to the last jump back there. */
final class BytecodeLoop implements Opcodes {
  final List<JumpInsnNode> jumpsBack;

  /** The conditions that can end it. */
  final List<JumpInsnNode> exits = new ArrayList<>();

  FrameNode frame;
  int line = Integer.MAX_VALUE;

  /** Does it only walk through a collection, and so surely end? */
  boolean isForEach;

  /** Does its first condition read a clock, while it counts nothing? */
  boolean waitsForClock;

  private final LabelNode head;

  BytecodeLoop(InsnList code, LabelNode head, List<JumpInsnNode> jumpsBack) {
    this.head = head;
    this.jumpsBack = jumpsBack;
    int first = code.indexOf(head);
    int last = code.indexOf(jumpsBack.get(jumpsBack.size() - 1));
    boolean counts = false;
    for (int index = first; index <= last; index++) {
      AbstractInsnNode step = code.get(index);
      frame = frame == null && step instanceof FrameNode it ? it : frame;
      line = step instanceof LineNumberNode it ? Math.min(line, it.line) : line;
      counts |= step.getOpcode() == IINC;
      waitsForClock |= exits.isEmpty() && readsClock(step);
      if (step instanceof JumpInsnNode jump && jump.getOpcode() != GOTO) {
        boolean guardsBreak = leaves(code, following(jump), first, last);
        if (index == last || guardsBreak || leaves(code, jump, first, last)) {
          exits.add(jump);
        }
      }
    }
    line = Math.min(line, lineBefore(following(head)));
    waitsForClock &= !counts && !exits.isEmpty();
    isForEach =
        isCall(following(following(head)), "hasNext")
            && !exits.isEmpty()
            && isCall(following(following(exits.get(0))), "next");
  }

  /** A label for the loop's first instruction, to which the frames that meant that are turned. */
  LabelNode freeHeadOfNew(InsnList code) {
    LabelNode moved = new LabelNode();
    for (AbstractInsnNode step : code) {
      if (step instanceof FrameNode it) {
        it.stack.replaceAll(type -> type == head ? moved : type);
        it.local.replaceAll(type -> type == head ? moved : type);
      }
    }
    return moved;
  }

  private static boolean leaves(InsnList code, AbstractInsnNode step, int first, int last) {
    if (step instanceof JumpInsnNode jump) {
      return code.indexOf(jump.label) > last || code.indexOf(jump.label) < first;
    }
    return step != null && step.getOpcode() >= IRETURN && step.getOpcode() <= RETURN;
  }

  private static boolean readsClock(AbstractInsnNode step) {
    return isCall(step, "millis")
        || step instanceof MethodInsnNode call && call.owner.equals(Weaver.HOOKS + "ClockHooks");
  }

  private static boolean isCall(AbstractInsnNode step, String name) {
    return step instanceof MethodInsnNode call && call.name.equals(name);
  }

  private static int lineBefore(AbstractInsnNode start) {
    for (AbstractInsnNode step = start; step != null; step = step.getPrevious()) {
      if (step instanceof LineNumberNode number) {
        return number.line;
      }
    }
    return 0;
  }

  /** The next real instruction, or null. */
  static AbstractInsnNode following(AbstractInsnNode start) {
    AbstractInsnNode step = start == null ? null : start.getNext();
    return step == null || step.getOpcode() >= 0 ? step : following(step);
  }
}
