package arcade.weaver;

import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Which objects a call of the library may change. The recorder reads those again after it. */
final class LibraryChanges implements Opcodes {
  private static final Set<String> ONLY_READ =
      Set.of(
          ("<init> asList binarySearch charAt clone compare compareTo contains containsKey"
                  + " containsValue copy copyOf copyOfRange dist entrySet equals forEach get"
                  + " getClass getFirst getKey getLast getOrDefault getValue hasNext hashCode"
                  + " heading indexOf isEmpty iterator keySet length mag max min next of peek size"
                  + " stream toString values")
              .split(" "));

  private LibraryChanges() {}

  /** The owner is the first class outside the game that may declare the method. */
  static boolean mayChangeReceiver(MethodInsnNode call, String owner) {
    boolean holdsSomething =
        owner.startsWith("java/util/") && !owner.endsWith("Random") && !owner.endsWith("Scanner")
            || owner.startsWith("java/awt/")
            || owner.startsWith("processing/data/")
            || owner.equals("processing/core/PVector")
            || owner.equals("processing/core/PImage")
            || owner.equals("java/lang/StringBuilder");
    return call.getOpcode() != INVOKESTATIC && holdsSomething && !ONLY_READ.contains(call.name);
  }

  static boolean mayChangeArgument(MethodInsnNode call, Type parameter) {
    if (parameter.getSort() < Type.ARRAY || ONLY_READ.contains(call.name)) {
      return false;
    } else if (parameter.getSort() == Type.ARRAY) {
      return !call.name.equals("format") && !call.name.startsWith("print");
    }
    String name = parameter.getInternalName();
    return call.name.equalsIgnoreCase("arraycopy")
        || call.getOpcode() == INVOKESTATIC
            && (name.endsWith("/List")
                || name.endsWith("/Collection")
                || name.endsWith("/PVector"));
  }

  /** Has it a reference such as names::add, through which the library may change anything? */
  static boolean hasChangingReference(MethodNode method, ClassHierarchy hierarchy) {
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof InvokeDynamicInsnNode lambda
          && Lambdas.isLambda(lambda)
          && lambda.bsmArgs[1] instanceof Handle it
          && hierarchy.classOf(it.getOwner()) == null) {
        MethodInsnNode call =
            new MethodInsnNode(INVOKEVIRTUAL, it.getOwner(), it.getName(), it.getDesc());
        if (mayChangeReceiver(call, it.getOwner())) {
          return true;
        }
      }
    }
    return false;
  }
}
