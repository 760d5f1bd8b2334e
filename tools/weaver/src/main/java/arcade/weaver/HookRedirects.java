package arcade.weaver;

import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Sends a method's calls, constructions and method references to the hooks. */
record HookRedirects(HookTable hooks, ClassHierarchy hierarchy) {
  private static final String CLOCK = "Ljava/time/Clock;";

  void apply(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call) {
        redirect(call, method.instructions);
      } else if (instruction instanceof TypeInsnNode creation
          && instruction.getOpcode() == Opcodes.NEW) {
        creation.desc = hooks.subclassFor(creation.desc);
      } else if (instruction instanceof InvokeDynamicInsnNode lambda && Lambdas.isLambda(lambda)) {
        lambda.bsmArgs[1] = redirect((Handle) lambda.bsmArgs[1]);
      }
    }
  }

  private void redirect(MethodInsnNode call, InsnList code) {
    if (call.getOpcode() == Opcodes.INVOKESPECIAL) {
      Handle factory = call.desc.equals("()V") ? hooks.forNew(call.owner) : null;
      if (factory != null && call.getPrevious().getOpcode() == Opcodes.DUP) {
        code.insert(call, callOf(factory));
        code.insert(call, new InsnNode(Opcodes.POP));
      }
      call.owner = hooks.subclassFor(call.owner);
      return;
    }
    Handle hook =
        hookFor(call.owner, call.name, call.desc, call.getOpcode() != Opcodes.INVOKESTATIC);
    if (hook != null) {
      code.set(call, callOf(hook));
    } else if (call.owner.startsWith("java/time/") && call.name.equals("now")) {
      passClock(call, code);
    }
  }

  /** Turns now() into now(clock), and now(zone) into now(clock.withZone(zone)). */
  private static void passClock(MethodInsnNode now, InsnList code) {
    if (now.desc.startsWith("(" + CLOCK)) {
      return;
    }
    code.insertBefore(
        now,
        new MethodInsnNode(
            Opcodes.INVOKESTATIC, Weaver.HOOKS + "ClockHooks", "clock", "()" + CLOCK));
    if (!now.desc.startsWith("()")) {
      code.insertBefore(now, new InsnNode(Opcodes.SWAP));
      code.insertBefore(
          now,
          new MethodInsnNode(
              Opcodes.INVOKEVIRTUAL,
              "java/time/Clock",
              "withZone",
              "(Ljava/time/ZoneId;)" + CLOCK));
    }
    now.desc = "(" + CLOCK + now.desc.substring(now.desc.indexOf(')'));
  }

  private Handle redirect(Handle target) {
    String owner = target.getOwner();
    Handle hook;
    if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
      hook = target.getDesc().equals("()V") ? hooks.forNew(owner) : null;
      owner = hooks.subclassFor(owner);
    } else {
      boolean hasObject = target.getTag() != Opcodes.H_INVOKESTATIC;
      hook = hookFor(owner, target.getName(), target.getDesc(), hasObject);
    }
    return hook != null
        ? hook
        : new Handle(
            target.getTag(), owner, target.getName(), target.getDesc(), target.isInterface());
  }

  private Handle hookFor(String owner, String name, String descriptor, boolean hasObject) {
    return hooks.forCall(
        hierarchy.declarerOf(owner, name, descriptor), name, descriptor, hasObject);
  }

  private static MethodInsnNode callOf(Handle hook) {
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC, hook.getOwner(), hook.getName(), hook.getDesc());
  }
}
