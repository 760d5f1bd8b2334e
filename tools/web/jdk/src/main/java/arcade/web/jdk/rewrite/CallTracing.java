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
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes a game's method tell what a JVM would know by itself: its line, an index that is out of
 * bounds, and a cast that fails. It also tells the player when the game pauses or mutes itself.
 */
public final class CallTracing implements Opcodes {
  private static final String CALLS = "arcade/web/runtime/CallStack";

  private CallTracing() {}

  public static void add(ClassNode type, MethodNode method) {
    InsnList code = method.instructions;
    if (Stream.of(code.toArray()).noneMatch(step -> matters(step, method))) {
      if (method.name.startsWith("lambda$")) {
        code.insert(JavaSemantics.call(CALLS, "step", "()V"));
      }
      return;
    }
    int call = method.maxLocals;
    Set<LabelNode> handlers = new HashSet<>();
    method.tryCatchBlocks.forEach(block -> handlers.add(block.handler));
    Map<AbstractInsnNode, Integer> places = placesOfRolls(code);
    InsnList due = new InsnList();
    for (AbstractInsnNode step : code.toArray()) {
      if (step instanceof LineNumberNode line && lineMatters(line, method)) {
        due.add(tell(new LdcInsnNode(line.line), "at", "(I)V"));
      } else if (step instanceof MethodInsnNode next && next.name.equals("hasNext")) {
        // A for-each loop jumps back into the middle of its first line.
        due.add(tell(new LdcInsnNode(lineOf(step)), "at", "(I)V"));
        code.insertBefore(step, due);
      } else if (handlers.contains(step)) {
        due.insert(tell(new VarInsnNode(ILOAD, call), "resume", "(I)V"));
      } else if (step.getOpcode() >= 0) {
        if (places.containsKey(step)) {
          due.add(tell(new LdcInsnNode(places.get(step)), "at", "(I)V"));
        }
        boolean returns = step.getOpcode() >= IRETURN && step.getOpcode() <= RETURN;
        due.add(returns ? tell(new VarInsnNode(ILOAD, call), "leave", "(I)V") : checkOf(step));
        code.insertBefore(step, due);
      }
    }
    String name = type.name.replace('/', '.') + " " + method.name + " " + type.sourceFile;
    InsnList start = tell(new LdcInsnNode(name), "enter", "(Ljava/lang/String;)I");
    start.add(new VarInsnNode(ISTORE, call));
    code.insert(start);
  }

  /** Numbers the calls that share a line and may lead to a roll, as a check tells dice apart. */
  private static Map<AbstractInsnNode, Integer> placesOfRolls(InsnList code) {
    Map<Integer, List<AbstractInsnNode>> byLine = new HashMap<>();
    int line = 0;
    for (AbstractInsnNode step : code) {
      if (step instanceof LineNumberNode number) {
        line = number.line;
      } else if (step instanceof MethodInsnNode call && mayRoll(call)) {
        byLine.computeIfAbsent(line, it -> new ArrayList<>()).add(call);
      }
    }
    Map<AbstractInsnNode, Integer> places = new HashMap<>();
    byLine.forEach(
        (number, calls) -> {
          for (int i = 0; i < calls.size() && calls.size() > 1; i++) {
            places.put(calls.get(i), number | i << CallStack.LINE_BITS);
          }
        });
    return places;
  }

  private static boolean mayRoll(MethodInsnNode call) {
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

  private static boolean lineMatters(LineNumberNode line, MethodNode method) {
    AbstractInsnNode step = line.getNext();
    while (step != null && !(step instanceof LineNumberNode) && !matters(step, method)) {
      step = step.getNext();
    }
    return step != null && matters(step, method);
  }

  /** Could it throw, call or switch? Leaving the rest out keeps a script small. */
  private static boolean matters(AbstractInsnNode step, MethodNode method) {
    int kind = step.getOpcode();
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

  private static InsnList checkOf(AbstractInsnNode step) {
    int kind = step.getOpcode();
    InsnList code = new InsnList();
    if (kind >= IALOAD && kind <= SALOAD) {
      checkIndex(code, DUP2);
    } else if (kind == LASTORE || kind == DASTORE) {
      checkIndex(code, DUP2_X2, POP2, DUP2_X2);
    } else if (kind >= IASTORE && kind <= SASTORE) {
      checkIndex(code, DUP_X2, POP, DUP2_X1);
    } else if (kind == NEWARRAY || kind == ANEWARRAY) {
      code.add(JavaSemantics.call(JavaSemantics.AS_JAVA, "length", "(I)I"));
    } else if (step instanceof MultiANewArrayInsnNode grid && grid.dims > 1) {
      code.add(new InsnNode(DUP2));
      code.add(JavaSemantics.call("arcade/web/runtime/MemoryLimit", "take", "(II)V"));
    } else if (kind == CHECKCAST) {
      String type = ((TypeInsnNode) step).desc;
      code.add(new InsnNode(DUP));
      code.add(new InsnNode(DUP));
      code.add(new TypeInsnNode(INSTANCEOF, type));
      code.add(new LdcInsnNode(type.replace('/', '.')));
      code.add(
          JavaSemantics.call(
              JavaSemantics.AS_JAVA, "cast", "(Ljava/lang/Object;ZLjava/lang/String;)V"));
    }
    return code;
  }

  /** The instructions leave a copy of the array and the index on top of the stack. */
  private static void checkIndex(InsnList code, int... copying) {
    for (int kind : copying) {
      code.add(new InsnNode(kind));
    }
    code.add(new InsnNode(SWAP));
    code.add(new InsnNode(ARRAYLENGTH));
    code.add(JavaSemantics.call(JavaSemantics.AS_JAVA, "index", "(II)V"));
  }

  private static InsnList tell(AbstractInsnNode argument, String name, String descriptor) {
    InsnList code = new InsnList();
    code.add(argument);
    code.add(JavaSemantics.call(CALLS, name, descriptor));
    return code;
  }
}
