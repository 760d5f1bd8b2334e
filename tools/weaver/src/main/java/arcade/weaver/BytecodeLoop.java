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

  /** Does its first condition read a clock, while the loop increments no counter? */
  boolean waitsForClock;

  BytecodeLoop(InsnList code, LabelNode head, List<JumpInsnNode> jumpsBack) {

    this.jumpsBack = jumpsBack;
    int first = code.indexOf(head);
    int last = code.indexOf(jumpsBack.get(jumpsBack.size() - 1));
    boolean counts = false;
    for (int index = first; index <= last; index++) {
      AbstractInsnNode instruction = code.get(index);
      frame = frame == null && instruction instanceof FrameNode it ? it : frame;
      line = instruction instanceof LineNumberNode it ? Math.min(line, it.line) : line;
      counts |= instruction.getOpcode() == IINC;
      waitsForClock |= exits.isEmpty() && readsClock(instruction);
      if (instruction instanceof JumpInsnNode jump && jump.getOpcode() != GOTO) {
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

  /**
   * Stack map frames identify the object that a NEW makes by the label before it. Code that is
   * inserted there needs a fresh label after it, which this returns and puts into those frames.
   */
  static LabelNode relabel(InsnList code, AbstractInsnNode instruction) {
    LabelNode fresh = new LabelNode();
    for (AbstractInsnNode other : code) {
      if (other instanceof FrameNode frame) {
        for (List<Object> types : List.of(frame.local, frame.stack)) {
          types.replaceAll(
              it -> it instanceof LabelNode label && following(label) == instruction ? fresh : it);
        }
      }
    }
    return fresh;
  }

  private static boolean leaves(InsnList code, AbstractInsnNode instruction, int first, int last) {
    if (instruction instanceof JumpInsnNode jump) {
      return code.indexOf(jump.label) > last || code.indexOf(jump.label) < first;
    }
    return instruction != null
        && instruction.getOpcode() >= IRETURN
        && instruction.getOpcode() <= RETURN;
  }

  private static boolean readsClock(AbstractInsnNode instruction) {
    return isCall(instruction, "millis")
        || instruction instanceof MethodInsnNode call
            && call.owner.equals(Weaver.HOOKS + "ClockHooks");
  }

  private static boolean isCall(AbstractInsnNode instruction, String name) {
    return instruction instanceof MethodInsnNode call && call.name.equals(name);
  }

  private static int lineBefore(AbstractInsnNode start) {
    for (AbstractInsnNode instruction = start;
        instruction != null;
        instruction = instruction.getPrevious()) {
      if (instruction instanceof LineNumberNode number) {
        return number.line;
      }
    }
    return 0;
  }

  /** The next real instruction, or null. */
  static AbstractInsnNode following(AbstractInsnNode start) {
    AbstractInsnNode instruction = start == null ? null : start.getNext();
    return instruction == null || instruction.getOpcode() >= 0
        ? instruction
        : following(instruction);
  }
}
