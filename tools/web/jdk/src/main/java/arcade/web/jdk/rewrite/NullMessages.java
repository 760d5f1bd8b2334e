package arcade.web.jdk.rewrite;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * The JVM's message for a null at each instruction of a method. It is valid until the code changes.
 */
final class NullMessages implements Opcodes {
  /** In the order of the instructions that load from an array, or store to one. */
  private static final List<String> ARRAYS =
      List.of("int", "long", "float", "double", "object", "byte/boolean", "char", "short");

  private static final int MOST_LINKS = 5;

  private final MethodNode method;
  private final InsnList code;
  private final Frame<SourceValue>[] frames;

  NullMessages(String owner, MethodNode method) {
    this.method = method;
    code = method.instructions;
    try {
      frames = new Analyzer<>(new Origins()).analyze(owner, method);
    } catch (AnalyzerException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Such as: Cannot read field "x". Null if the instruction follows no reference. */
  static String actionOf(AbstractInsnNode step) {
    int kind = step.getOpcode();
    if (kind >= IALOAD && kind <= SALOAD) {
      return "Cannot load from " + ARRAYS.get(kind - IALOAD) + " array";
    } else if (kind >= IASTORE && kind <= SASTORE) {
      return "Cannot store to " + ARRAYS.get(kind - IASTORE) + " array";
    }
    return switch (kind) {
      case ARRAYLENGTH -> "Cannot read the array length";
      case ATHROW -> "Cannot throw exception";
      case MONITORENTER -> "Cannot enter synchronized block";
      case GETFIELD -> "Cannot read field \"" + ((FieldInsnNode) step).name + '"';
      case PUTFIELD -> "Cannot assign field \"" + ((FieldInsnNode) step).name + '"';
      case INVOKEVIRTUAL, INVOKEINTERFACE ->
          "Cannot invoke \"" + nameOf((MethodInsnNode) step) + '"';
      default -> null;
    };
  }

  /** Such as: because "this.ufo" is null. It may be empty. */
  String causeOf(AbstractInsnNode origin) {
    String name = nameOf(origin, MOST_LINKS);
    String what = origin instanceof MethodInsnNode ? "the return value of " : "";
    return name == null ? "" : " because " + what + '"' + name + "\" is null";
  }

  /** The instruction that pushed the value at this depth of the stack. Null if several may have. */
  AbstractInsnNode originOf(AbstractInsnNode step, int depth) {
    Frame<SourceValue> frame = frames[code.indexOf(step)];
    SourceValue value = frame == null ? null : frame.getStack(frame.getStackSize() - 1 - depth);
    return value != null && value.insns.size() == 1 ? value.insns.iterator().next() : null;
  }

  private String nameOf(AbstractInsnNode origin, int links) {
    int kind = origin == null || links == 0 ? NOP : origin.getOpcode();
    if (kind >= ICONST_M1 && kind <= ICONST_5) {
      return String.valueOf(kind - ICONST_0);
    }
    return switch (kind) {
      case ACONST_NULL -> "null";
      case BIPUSH, SIPUSH -> String.valueOf(((IntInsnNode) origin).operand);
      case ILOAD, ALOAD -> nameOf((VarInsnNode) origin);
      case IALOAD, AALOAD ->
          orDots(nameOf(originOf(origin, 1), links - 1))
              + ("[" + orDots(nameOf(originOf(origin, 0), links)) + "]");
      case GETSTATIC -> nameOf((FieldInsnNode) origin);
      case GETFIELD -> {
        String holder = nameOf(originOf(origin, 0), links - 1);
        yield (holder == null ? "" : holder + ".") + ((FieldInsnNode) origin).name;
      }
      default -> kind != NOP && origin instanceof MethodInsnNode call ? nameOf(call) : null;
    };
  }

  private String nameOf(VarInsnNode load) {
    int at = code.indexOf(load);
    for (LocalVariableNode it : method.localVariables) {
      if (it.index == load.var && code.indexOf(it.start) < at && at < code.indexOf(it.end)) {
        return it.name;
      }
    }
    return "<local" + load.var + ">";
  }

  private static String nameOf(FieldInsnNode field) {
    return nameOf(Type.getObjectType(field.owner)) + "." + field.name;
  }

  private static String nameOf(MethodInsnNode call) {
    String start = nameOf(Type.getObjectType(call.owner)) + "." + call.name + "(";
    return Stream.of(Type.getArgumentTypes(call.desc))
        .map(NullMessages::nameOf)
        .collect(Collectors.joining(", ", start, ")"));
  }

  private static String nameOf(Type type) {
    return type.getClassName()
        .replace("java.lang.Object", "Object")
        .replace("java.lang.String", "String");
  }

  private static String orDots(String name) {
    return name == null ? "..." : name;
  }

  /** A value that is only cast, or moved about the stack, keeps its origin. */
  private static final class Origins extends SourceInterpreter {
    Origins() {
      super(ASM9);
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode step, SourceValue value) {
      return step instanceof VarInsnNode ? super.copyOperation(step, value) : value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode step, SourceValue value) {
      return step.getOpcode() == CHECKCAST ? value : super.unaryOperation(step, value);
    }
  }
}
