package arcade.weaver;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Numbers a game's objects as they are made. An object has the same number in every replay. */
public final class ObjectNumbers implements Opcodes {
  /** The field that holds the number, in each of the game's classes that extends only Object. */
  public static final String FIELD = "arcade$number";

  private static final String OBJECT = "java/lang/Object";
  private static final String CURRENT_GAME = Weaver.HOOKS + "CurrentGame";

  private ObjectNumbers() {}

  static void add(ClassNode type) {
    if (!OBJECT.equals(type.superName) || (type.access & ACC_INTERFACE) != 0) {
      return;
    }
    type.fields.add(
        new FieldNode(ACC_PRIVATE | ACC_TRANSIENT | ACC_SYNTHETIC, FIELD, "I", null, null));
    boolean hasHash = false;
    for (MethodNode method : type.methods) {
      hasHash |= method.name.equals("hashCode") && method.desc.equals("()I");
      if (method.name.equals("<init>")) {
        numberAfterSuper(type, method.instructions);
      }
    }
    if (!hasHash) {
      MethodNode hash = new MethodNode(ACC_PUBLIC | ACC_SYNTHETIC, "hashCode", "()I", null, null);
      hash.visitVarInsn(ALOAD, 0);
      hash.visitFieldInsn(GETFIELD, type.name, FIELD, "I");
      hash.visitMethodInsn(INVOKESTATIC, CURRENT_GAME, "hashOf", "(I)I", false);
      hash.visitInsn(IRETURN);
      type.methods.add(hash);
    }
  }

  private static void numberAfterSuper(ClassNode type, InsnList code) {
    for (AbstractInsnNode instruction : code) {
      if (instruction instanceof MethodInsnNode call
          && call.owner.equals(OBJECT)
          && call.name.equals("<init>")
          && call.getPrevious().getOpcode() == ALOAD) {
        InsnList numbering = new InsnList();
        numbering.add(new VarInsnNode(ALOAD, 0));
        numbering.add(new MethodInsnNode(INVOKESTATIC, CURRENT_GAME, "nextObjectNumber", "()I"));
        numbering.add(new FieldInsnNode(PUTFIELD, type.name, FIELD, "I"));
        code.insert(call, numbering);
        return;
      }
    }
  }
}
