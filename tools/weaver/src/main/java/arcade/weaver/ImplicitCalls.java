package arcade.weaver;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Spells out a call that Java would make with no instruction, so that it can be guarded. */
final class ImplicitCalls implements Opcodes {
  private ImplicitCalls() {}

  /** Adds a method that does what a method reference on this line does. */
  static Handle forReference(ClassNode type, InvokeDynamicInsnNode reference, int line) {
    Handle target = (Handle) reference.bsmArgs[1];
    Type result = Type.getReturnType(target.getDesc());
    List<Type> values = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    int opcode =
        switch (target.getTag()) {
          case H_INVOKESTATIC -> INVOKESTATIC;
          case H_INVOKEVIRTUAL -> INVOKEVIRTUAL;
          case H_INVOKEINTERFACE -> INVOKEINTERFACE;
          default -> INVOKESPECIAL;
        };
    boolean constructs = target.getTag() == H_NEWINVOKESPECIAL;
    if (constructs) {
      result = Type.getObjectType(target.getOwner());
    } else if (opcode != INVOKESTATIC) {
      Type[] bound = Type.getArgumentTypes(reference.desc);
      values.add(0, bound.length > 0 ? bound[0] : Type.getObjectType(target.getOwner()));
    }
    String name = "arcade$bridge" + type.methods.size();
    String descriptor = Type.getMethodDescriptor(result, values.toArray(new Type[0]));
    MethodNode bridge =
        new MethodNode(ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, name, descriptor, null, null);
    Label start = new Label();
    bridge.visitLabel(start);
    bridge.visitLineNumber(line, start);
    if (constructs) {
      bridge.visitTypeInsn(NEW, target.getOwner());
      bridge.visitInsn(DUP);
    }
    finish(bridge, opcode, target, type);
    return new Handle(
        H_INVOKESTATIC, type.name, name, descriptor, (type.access & ACC_INTERFACE) != 0);
  }

  /** Overrides an inherited method with one that calls it, unless that has been done. */
  static void override(ClassNode type, MethodNode inherited) {
    if (type.methods.stream()
        .noneMatch(it -> it.name.equals(inherited.name) && it.desc.equals(inherited.desc))) {
      MethodNode bridge =
          new MethodNode(ACC_PUBLIC | ACC_SYNTHETIC, inherited.name, inherited.desc, null, null);
      bridge.visitVarInsn(ALOAD, bridge.maxLocals++);
      Handle target =
          new Handle(H_INVOKESPECIAL, type.superName, inherited.name, inherited.desc, false);
      finish(bridge, INVOKESPECIAL, target, type);
    }
  }

  private static void finish(MethodNode bridge, int opcode, Handle target, ClassNode type) {
    for (Type value : Type.getArgumentTypes(bridge.desc)) {
      bridge.visitVarInsn(value.getOpcode(ILOAD), bridge.maxLocals);
      bridge.maxLocals += value.getSize();
    }
    bridge.visitMethodInsn(
        opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    bridge.visitInsn(Type.getReturnType(bridge.desc).getOpcode(IRETURN));
    type.methods.add(bridge);
  }
}
