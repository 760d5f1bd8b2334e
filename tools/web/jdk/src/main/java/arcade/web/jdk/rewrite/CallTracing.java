package arcade.web.jdk.rewrite;

import arcade.web.runtime.CallStack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes a game's method report its start, its lines and its end to CallStack, as a script has no
 * Java stack. It adds the {@link ArrayAndCastChecks} too, which must come after their line's
 * report.
 */
public final class CallTracing implements Opcodes {
  static final String CALL_STACK = "arcade/web/runtime/CallStack";

  private CallTracing() {}

  public static void add(ClassNode type, MethodNode method) {
    InsnList code = method.instructions;
    if (Stream.of(code.toArray()).noneMatch(step -> mayThrowOrCall(step, method))) {
      if (method.name.startsWith("lambda$")) {
        code.insert(ClassFiles.staticCall(CALL_STACK, "step", "()V"));
      }
      return;
    }
    int call = method.maxLocals;
    Set<LabelNode> handlers = new HashSet<>();
    method.tryCatchBlocks.forEach(block -> handlers.add(block.handler));
    Map<AbstractInsnNode, Integer> positions = positionsOfRandomCalls(code);
    InsnList pending = new InsnList();
    for (AbstractInsnNode step : code.toArray()) {
      if (step instanceof LineNumberNode line && needsReport(line, method)) {
        pending.add(callStack(new LdcInsnNode(line.line), "at", "(I)V"));
      } else if (step instanceof MethodInsnNode next && next.name.equals("hasNext")) {
        // A for-each loop jumps back into the middle of its first line.
        pending.add(callStack(new LdcInsnNode(lineOf(step)), "at", "(I)V"));
        code.insertBefore(step, pending);
      } else if (handlers.contains(step)) {
        pending.insert(callStack(new VarInsnNode(ILOAD, call), "resume", "(I)V"));
      } else if (step.getOpcode() >= 0) {
        if (positions.containsKey(step)) {
          pending.add(callStack(new LdcInsnNode(positions.get(step)), "at", "(I)V"));
        }
        boolean returns = step.getOpcode() >= IRETURN && step.getOpcode() <= RETURN;
        pending.add(
            returns
                ? callStack(new VarInsnNode(ILOAD, call), "leave", "(I)V")
                : ArrayAndCastChecks.before(step));
        code.insertBefore(step, pending);
      }
    }
    String name = type.name.replace('/', '.') + " " + method.name + " " + type.sourceFile;
    InsnList start = callStack(new LdcInsnNode(name), "enter", "(Ljava/lang/String;)I");
    start.add(new VarInsnNode(ISTORE, call));
    code.insert(start);
  }

  /** For a library's method that catches what traced code throws, as assertThrows does. */
  public static void addToCatchBlocks(MethodNode method) {
    Set<LabelNode> handlers = new HashSet<>();
    method.tryCatchBlocks.forEach(block -> handlers.add(block.handler));
    for (LabelNode handler : handlers) {
      InsnList resume = callStack(new VarInsnNode(ILOAD, method.maxLocals), "resume", "(I)V");
      method.instructions.insertBefore(ClassFiles.after(handler), resume);
    }
    if (!handlers.isEmpty()) {
      method.instructions.insert(new VarInsnNode(ISTORE, method.maxLocals));
      method.instructions.insert(ClassFiles.staticCall(CALL_STACK, "depth", "()I"));
    }
  }

  /** Numbers the calls in one line that may lead to random(), so a check can tell them apart. */
  private static Map<AbstractInsnNode, Integer> positionsOfRandomCalls(InsnList code) {
    Map<Integer, List<AbstractInsnNode>> byLine = new HashMap<>();
    int line = 0;
    for (AbstractInsnNode step : code) {
      if (step instanceof LineNumberNode number) {
        line = number.line;
      } else if (step instanceof MethodInsnNode call && mayBeRandom(call)) {
        byLine.computeIfAbsent(line, it -> new ArrayList<>()).add(call);
      }
    }
    Map<AbstractInsnNode, Integer> positions = new HashMap<>();
    byLine.forEach(
        (number, calls) -> {
          for (int i = 0; i < calls.size() && calls.size() > 1; i++) {
            positions.put(calls.get(i), number | i << CallStack.LINE_BITS);
          }
        });
    return positions;
  }

  private static boolean mayBeRandom(MethodInsnNode call) {
    String owner = call.owner;
    boolean library =
        owner.startsWith("java") || owner.startsWith("processing/") || owner.startsWith("arcade/");
    return !library
        || call.name.startsWith("random")
        || owner.contains("Random")
        || owner.endsWith("/RandomHooks");
  }

  private static int lineOf(AbstractInsnNode step) {
    AbstractInsnNode before = step;
    while (before != null && !(before instanceof LineNumberNode)) {
      before = before.getPrevious();
    }
    return before instanceof LineNumberNode number ? number.line : 0;
  }

  private static boolean needsReport(LineNumberNode line, MethodNode method) {
    AbstractInsnNode step = line.getNext();
    while (step != null && !(step instanceof LineNumberNode) && !mayThrowOrCall(step, method)) {
      step = step.getNext();
    }
    return step != null && mayThrowOrCall(step, method);
  }

  /** Lines with no such instruction are not reported, which keeps a script small. */
  private static boolean mayThrowOrCall(AbstractInsnNode step, MethodNode method) {
    int kind = step.getOpcode();
    if (method.name.startsWith("arcade$")
        || step instanceof MethodInsnNode call && call.owner.endsWith("/hooks/LineHooks")) {
      return false; // Recording lines must not bring a stack overflow any nearer.
    }
    return kind >= GETSTATIC
            && kind <= MULTIANEWARRAY
            && !(kind == GETFIELD && isThis(step.getPrevious(), method))
        || kind >= IALOAD && kind <= SALOAD
        || kind >= IASTORE && kind <= SASTORE
        || kind >= IDIV && kind <= LREM;
  }

  static boolean isThis(AbstractInsnNode step, MethodNode method) {
    return step instanceof VarInsnNode it && it.var == 0 && (method.access & ACC_STATIC) == 0;
  }

  private static InsnList callStack(AbstractInsnNode argument, String name, String descriptor) {
    InsnList code = new InsnList();
    code.add(argument);
    code.add(ClassFiles.staticCall(CALL_STACK, name, descriptor));
    return code;
  }
}
