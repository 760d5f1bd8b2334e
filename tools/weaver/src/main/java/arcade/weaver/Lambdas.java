package arcade.weaver;

import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Writes and recognises the instruction that makes a lambda or a method reference. */
public final class Lambdas {
  private static final Handle FACTORY =
      new Handle(
          Opcodes.H_INVOKESTATIC,
          "java/lang/invoke/LambdaMetafactory",
          "metafactory",
          "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;"
              + "Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;"
              + "Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;",
          false);

  private Lambdas() {}

  /** Pushes a reference to a static method, as an object of an interface with this one method. */
  public static InvokeDynamicInsnNode referenceTo(Handle target, String type, String method) {
    Type shape = Type.getMethodType(target.getDesc());
    return new InvokeDynamicInsnNode(method, "()" + type, FACTORY, shape, target, shape);
  }

  static boolean isLambda(InvokeDynamicInsnNode instruction) {
    return instruction.bsm.getOwner().equals(FACTORY.getOwner());
  }
}
