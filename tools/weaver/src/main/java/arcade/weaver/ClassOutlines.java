package arcade.weaver;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The design of compiled classes as text, for the kit's Design. A check in a page reads this text,
 * and so need not be linked with ASM. A line's words are parted by spaces:
 *
 * <pre>
 * class NAME ACCESS PARENT INTERFACE...
 * field NAME ACCESS
 * method NAME ACCESS DESCRIPTOR
 * call|super OWNER NAME DESCRIPTOR
 * instanceof CLASS
 * switch|loop|lambda
 * </pre>
 */
public final class ClassOutlines {
  private final StringBuilder text = new StringBuilder();

  private ClassOutlines() {}

  /** The outline of these class files, in order of their names. */
  public static String of(Collection<byte[]> files) {
    List<ClassNode> types = new ArrayList<>();
    for (byte[] file : files) {
      ClassNode type = new ClassNode();
      new ClassReader(file).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      if ((type.access & Opcodes.ACC_SYNTHETIC) == 0) {
        types.add(type);
      }
    }
    types.sort((one, other) -> one.name.compareTo(other.name));
    ClassOutlines outlines = new ClassOutlines();
    types.forEach(outlines::addClass);
    return outlines.text.toString();
  }

  private void addClass(ClassNode type) {
    add("class", type.name, "" + type.access, type.superName, String.join(" ", type.interfaces));
    for (FieldNode field : type.fields) {
      if ((field.access & Opcodes.ACC_SYNTHETIC) == 0) {
        add("field", field.name, "" + field.access);
      }
    }
    for (MethodNode method : type.methods) {
      add("method", method.name, "" + method.access, method.desc);
      for (AbstractInsnNode step : method.instructions) {
        addStep(type, method, step);
      }
    }
  }

  private void addStep(ClassNode type, MethodNode method, AbstractInsnNode step) {
    int opcode = step.getOpcode();
    if (step instanceof MethodInsnNode call) {
      boolean isSuper =
          opcode == Opcodes.INVOKESPECIAL
              && !call.owner.equals(type.name)
              && (!call.name.equals("<init>")
                  || method.name.equals("<init>") && call.owner.equals(type.superName));
      add(isSuper ? "super" : "call", call.owner, call.name, call.desc);
    } else if (step instanceof TypeInsnNode test && opcode == Opcodes.INSTANCEOF) {
      add("instanceof", test.desc);
    } else if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
      add("switch");
    } else if (step instanceof JumpInsnNode jump
        && method.instructions.indexOf(jump.label) < method.instructions.indexOf(jump)) {
      add("loop");
    } else if (step instanceof InvokeDynamicInsnNode dynamic && Lambdas.isLambda(dynamic)) {
      Handle body = (Handle) dynamic.bsmArgs[1];
      add("lambda");
      add("call", body.getOwner(), body.getName(), body.getDesc());
    }
  }

  private void add(String... words) {
    text.append(String.join(" ", words).trim()).append('\n');
  }
}
