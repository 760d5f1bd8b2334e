package arcade.weaver;

import arcade.help.HelperClasses;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes a class report its lines and its changes to LineHooks. It comes after the other rewriters,
 * which recognise javac's code by its shape, so that they do just what they would do without it.
 */
record LineRewriter(ClassHierarchy hierarchy, List<String> steppedOver) implements Opcodes {
  /** With hooks, a longer method might pass the JVM's limit of 64 kB. */
  private static final int MOST_INSTRUCTIONS = 9000;

  void add(ClassNode type) {
    if ((type.access & ACC_SYNTHETIC) != 0) {
      return;
    }
    boolean hasSteps = !isHelper(type) && !steppedOver.contains(String.valueOf(type.sourceFile));
    for (MethodNode method : type.methods) {
      if (isWritten(type, method) && method.instructions.size() < MOST_INSTRUCTIONS) {
        new MethodLineHooks(hierarchy, type, method, hasSteps).add();
      }
    }
    new FieldAccessors(hierarchy, type).add();
  }

  /** Is it one of the four classes that every game is given? Their lines are stepped over. */
  private static boolean isHelper(ClassNode type) {
    return type.name.startsWith("game/")
        && type.sourceFile != null
        && HelperClasses.NAMES.contains(type.sourceFile.replace(".java", ""));
  }

  /** False for a method that javac or the weaver has made up, such as an enum's values(). */
  private static boolean isWritten(ClassNode type, MethodNode method) {
    boolean ofEnum =
        (type.access & ACC_ENUM) != 0
            && (method.name.equals("values") && method.desc.startsWith("()")
                || method.name.equals("valueOf") && method.desc.startsWith("(Ljava/lang/String;)"));
    if (ofEnum || (method.access & ACC_SYNTHETIC) != 0 && !method.name.startsWith("lambda$")) {
      return false;
    }
    boolean hasLines = false;
    for (AbstractInsnNode instruction : method.instructions) {
      hasLines |= instruction instanceof LineNumberNode;
      if (instruction instanceof InvokeDynamicInsnNode it
          && it.bsm.getOwner().endsWith("/ObjectMethods")) {
        return false;
      }
    }
    return hasLines;
  }
}
