package arcade.weaver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * The points at which a method may come to another line, or round a loop, and what each line reads.
 * arcade.lines.ReportedMethod takes their description.
 */
final class LinePoints implements Opcodes {
  private static final int LINE_BITS = 16;

  private final Map<AbstractInsnNode, Integer> lines = new HashMap<>();
  private final Set<AbstractInsnNode> starts = new HashSet<>();
  private final Set<AbstractInsnNode> loopHeads = new HashSet<>();
  private final Set<AbstractInsnNode> handlers = new HashSet<>();
  private final Set<Integer> linesBegun = new HashSet<>();
  private final List<String> points = new ArrayList<>();
  private final Set<String> reads = new LinkedHashSet<>();

  /** A point lists only the variables that have come or gone since the one before. */
  private String lastScope;

  LinePoints(MethodNode method) {
    int line = 0;
    int previous = -1;
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof LineNumberNode number) {
        line = number.line;
      } else if (instruction.getOpcode() >= 0) {
        lines.put(instruction, line);
        if (line != previous && line > 0) {
          starts.add(instruction);
        }
        previous = line;
      }
    }
    for (AbstractInsnNode jump : method.instructions) {
      for (LabelNode label : targetsOf(jump)) {
        AbstractInsnNode target = BytecodeLoop.following(label);
        if (method.instructions.indexOf(label) < method.instructions.indexOf(jump)) {
          loopHeads.add(target);
        } else if (!lines.get(target).equals(lines.get(jump))) {
          starts.add(target);
        }
      }
    }
    method.tryCatchBlocks.forEach(block -> handlers.add(BytecodeLoop.following(block.handler)));
    starts.addAll(loopHeads);
    starts.addAll(handlers);
  }

  private static List<LabelNode> targetsOf(AbstractInsnNode instruction) {
    List<LabelNode> labels = new ArrayList<>();
    if (instruction instanceof JumpInsnNode jump) {
      labels.add(jump.label);
    } else if (instruction instanceof TableSwitchInsnNode table) {
      labels.addAll(table.labels);
      labels.add(table.dflt);
    } else if (instruction instanceof LookupSwitchInsnNode table) {
      labels.addAll(table.labels);
      labels.add(table.dflt);
    }
    return labels;
  }

  boolean isPoint(AbstractInsnNode instruction) {
    return starts.contains(instruction);
  }

  boolean isHandler(AbstractInsnNode instruction) {
    return handlers.contains(instruction);
  }

  /** Adds the next point, and returns what LineHooks.at is to be given there. */
  int add(AbstractInsnNode instruction, String scope, boolean hasOperands) {
    int line = lines.get(instruction);
    boolean isContinuation = !linesBegun.add(line) && hasOperands && !isHandler(instruction);
    String kind = loopHeads.contains(instruction) ? "L" : isContinuation ? "C" : "P";
    StringBuilder point = new StringBuilder("\n" + kind + line);
    for (int i = 0; i < scope.length(); i++) {
      if (scope.charAt(i) != (lastScope == null ? '0' : lastScope.charAt(i))) {
        point.append('\t').append(i);
      }
    }
    lastScope = scope;
    points.add(point.toString());
    return points.size() - 1 << LINE_BITS | (kind.equals("C") ? 0 : line);
  }

  /** Notes what an instruction is about to use, so that a crash can tell its values. */
  void noteUses(AbstractInsnNode instruction, OperandSources operands) {
    int kind = instruction.getOpcode();
    if (kind >= IALOAD && kind <= SALOAD || kind >= IASTORE && kind <= SASTORE) {
      int above = kind <= SALOAD ? 0 : kind == LASTORE || kind == DASTORE ? 2 : 1;
      note(instruction, '*', operands.at(above + 1));
      note(instruction, '[', operands.at(above + 1) + " " + operands.at(above) + " [");
    } else if (kind == GETFIELD || kind == ARRAYLENGTH) {
      note(instruction, '*', operands.at(0));
    } else if (kind == PUTFIELD) {
      int above = Type.getType(((FieldInsnNode) instruction).desc).getSize();
      note(instruction, '*', operands.at(above));
    } else if (kind == INVOKEVIRTUAL || kind == INVOKEINTERFACE) {
      int above = (Type.getArgumentsAndReturnSizes(((MethodInsnNode) instruction).desc) >> 2) - 1;
      note(instruction, '*', operands.at(above));
    } else if (kind == IDIV || kind == IREM || kind == LDIV || kind == LREM) {
      note(instruction, '/', operands.at(0));
    }
  }

  /** Notes what an instruction has just read. */
  void noteResult(AbstractInsnNode instruction, OperandSources operands) {
    int kind = instruction.getOpcode();
    if (kind >= ILOAD && kind <= SALOAD || kind == GETFIELD || kind == GETSTATIC) {
      note(instruction, '=', operands.at(0));
    }
  }

  private void note(AbstractInsnNode instruction, char use, String expression) {
    boolean tellsNothing = expression.indexOf(' ') < 0 && "t?#".indexOf(expression.charAt(0)) >= 0;
    if (!tellsNothing && !expression.startsWith("s-1")) {
      reads.add("\n" + use + lines.get(instruction) + "\t" + expression);
    }
  }

  String describePoints() {
    return String.join("", points);
  }

  String describeReads() {
    return String.join("", reads);
  }
}
