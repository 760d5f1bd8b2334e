package arcade.web.translator;

import arcade.inspect.InspectionRules;
import arcade.weaver.Lambdas;
import arcade.weaver.ObjectNumbers;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives a game's class the methods by which arcade.web.runtime.FieldReader reads it. Only the class
 * itself leads to them, so one that the game never uses still stays out of its script.
 */
final class FieldLists implements Opcodes {
  private static final String READER = "arcade/web/runtime/FieldReader";
  private static final String SEND = "sendArcadeFields";
  private static final String SEND_STATICS = "sendArcadeStatics";

  private FieldLists() {}

  static void add(ClassNode type, boolean parentIsGames) {
    if ((type.access & (ACC_INTERFACE | ACC_SYNTHETIC)) != 0) {
      return;
    }
    MethodNode own = new MethodNode(ACC_PUBLIC, SEND, "()V", null, null);
    if (parentIsGames) {
      own.visitVarInsn(ALOAD, 0);
      own.visitMethodInsn(INVOKESPECIAL, type.superName, SEND, "()V", false);
    }
    MethodNode statics = new MethodNode(ACC_STATIC, SEND_STATICS, "()V", null, null);
    write(own, type, false);
    write(statics, type, true);
    type.methods.forEach(method -> registerStatics(type, method.instructions));
    type.methods.addAll(List.of(own, statics));
    type.interfaces.add(READER + "$GameObject");
  }

  /**
   * Where the class reports that it is initialised, it passes the method that sends its static
   * fields.
   */
  private static void registerStatics(ClassNode type, InsnList code) {
    for (AbstractInsnNode instruction : code) {
      if (instruction instanceof MethodInsnNode call
          && call.owner.endsWith("/hooks/InspectorHooks")
          && call.name.equals("ready")) {
        Handle sender = new Handle(H_INVOKESTATIC, type.name, SEND_STATICS, "()V", false);
        code.insertBefore(call, new InsnNode(POP));
        code.insertBefore(call, Lambdas.referenceTo(sender, "Ljava/lang/Runnable;", "run"));
        call.owner = READER;
        call.desc = "(Ljava/lang/Runnable;)V";
      }
    }
  }

  private static void write(MethodNode code, ClassNode type, boolean statics) {
    StringBuilder description = new StringBuilder(headOf(type));
    for (FieldNode field : type.fields) {
      if (((field.access & ACC_STATIC) != 0) == statics && isShown(field)) {
        send(code, type, field);
        description.append('\n').append(field.name).append(' ');
        description.append(field.signature == null ? field.desc : field.signature);
      }
    }
    code.visitLdcInsn(description.toString());
    code.visitMethodInsn(INVOKESTATIC, READER, "endClass", "(Ljava/lang/String;)V", false);
    code.visitInsn(RETURN);
  }

  /** The first two lines of what RemoteObjects.Receiver.endClass takes. */
  private static String headOf(ClassNode type) {
    List<String> names = new ArrayList<>(List.of(type.name, type.superName));
    type.interfaces.stream().filter(it -> !it.startsWith("arcade/")).forEach(names::add);
    List<String> methods = new ArrayList<>();
    for (MethodNode method : type.methods) {
      if ((method.access & ACC_PUBLIC) != 0 && !method.name.equals("<init>")) {
        methods.add(method.name);
      }
    }
    return String.join(" ", names).replace('/', '.') + "\n" + String.join(" ", methods);
  }

  private static boolean isShown(FieldNode field) {
    return field.name.equals(ObjectNumbers.FIELD)
        || InspectionRules.showsField(field.access, field.name);
  }

  private static void send(MethodNode code, ClassNode type, FieldNode field) {
    if ((field.access & ACC_STATIC) == 0) {
      code.visitVarInsn(ALOAD, 0);
      code.visitFieldInsn(GETFIELD, type.name, field.name, field.desc);
    } else {
      code.visitFieldInsn(GETSTATIC, type.name, field.name, field.desc);
    }
    new GeneratorAdapter(code, code.access, code.name, code.desc).valueOf(Type.getType(field.desc));
    code.visitMethodInsn(INVOKESTATIC, READER, "send", "(Ljava/lang/Object;)V", false);
  }
}
