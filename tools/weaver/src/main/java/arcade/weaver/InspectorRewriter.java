package arcade.weaver;

import arcade.inspect.InspectionRules;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes a game report which object is drawing, and which classes have been initialised. A method
 * that cannot lead to drawing is left alone, and so costs nothing.
 */
final class InspectorRewriter implements Opcodes {
  private static final Set<String> DRAWING_METHODS =
      Set.of(
          ("arc bezier circle curve ellipse endShape image line point quad rect shape square text"
                  + " triangle")
              .split(" "));

  /** This helper draws only for other objects, so a click must never choose it. */
  private static final String PICTURES_HELPER = "Pictures.java";

  private final ClassHierarchy hierarchy;
  private final Map<String, Boolean> drawsByMethod = new HashMap<>();

  InspectorRewriter(ClassHierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  void add(ClassNode type) {
    boolean positioned = hasPosition(type.name);
    for (MethodNode method : type.methods) {
      if (!PICTURES_HELPER.equals(type.sourceFile)
          && !method.name.startsWith("<")
          && draws(method)) {
        if (!positioned) {
          reportDrawnObjects(method.instructions);
        }
        if ((method.access & ACC_STATIC) == 0) {
          reportThis(method);
        }
      }
    }
    if ((type.access & (ACC_INTERFACE | ACC_SYNTHETIC)) == 0
        && type.fields.stream().anyMatch(it -> isStaticState(it.access, it.name))) {
      reportInitialised(type);
    }
  }

  private static boolean isStaticState(int access, String name) {
    return (access & (ACC_STATIC | ACC_ENUM)) == ACC_STATIC
        && InspectionRules.showsField(access, name);
  }

  /** Has the class a field named x? Then its objects are taken to draw themselves. */
  private boolean hasPosition(String name) {
    ClassNode type = hierarchy.classOf(name);
    return type != null
        && !ClassHierarchy.SKETCH.equals(type.superName)
        && (type.fields.stream().anyMatch(it -> it.name.equals("x"))
            || hasPosition(type.superName));
  }

  private boolean draws(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof MethodInsnNode call && draws(call)) {
        return true;
      }
    }
    return false;
  }

  private boolean draws(MethodInsnNode call) {
    String declarer = hierarchy.declarerOf(call.owner, call.name, call.desc);
    ClassNode type = hierarchy.classOf(declarer);
    if (type == null) {
      return declarer.startsWith("processing/") && DRAWING_METHODS.contains(call.name);
    }
    String key = declarer + "." + call.name + call.desc;
    if (drawsByMethod.putIfAbsent(key, false) == null) {
      for (MethodNode method : type.methods) {
        if (method.name.equals(call.name) && method.desc.equals(call.desc)) {
          boolean unknown = (method.access & ACC_ABSTRACT) != 0 && method.desc.endsWith("V");
          drawsByMethod.put(key, unknown || draws(method));
        }
      }
    }
    return drawsByMethod.get(key);
  }

  private static void reportThis(MethodNode method) {
    InsnList code = method.instructions;
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction.getOpcode() >= IRETURN && instruction.getOpcode() <= RETURN) {
        code.insertBefore(instruction, call("leave", new VarInsnNode(ALOAD, 0)));
      }
    }
    code.insert(call("enter", new VarInsnNode(ALOAD, 0)));
  }

  /** In a call such as circle(ball.x, ball.y, 9), it is the ball that is drawn. */
  private void reportDrawnObjects(InsnList code) {
    AbstractInsnNode subject = null;
    for (AbstractInsnNode instruction : code.toArray()) {
      int kind = instruction.getOpcode();
      if (kind == GETFIELD && ((FieldInsnNode) instruction).name.equals("x")) {
        subject =
            subject == null && hasPosition(((FieldInsnNode) instruction).owner)
                ? instruction
                : subject;
      } else if (instruction instanceof MethodInsnNode call && call.desc.endsWith("V")) {
        if (subject != null && draws(call)) {
          code.insertBefore(subject, call("enter", new InsnNode(DUP)));
          code.insert(call, call("leave", new InsnNode(ACONST_NULL)));
        }
        subject = null;
      } else if (instruction instanceof JumpInsnNode
          || instruction instanceof FrameNode
          || kind >= ISTORE && kind <= POP2
          || kind == PUTFIELD
          || kind == PUTSTATIC) {
        subject = null;
      }
    }
  }

  /** Reports the end of the static initialiser. To read a static field sooner would run it. */
  private static void reportInitialised(ClassNode type) {
    MethodNode start =
        type.methods.stream().filter(it -> it.name.equals("<clinit>")).findAny().orElse(null);
    if (start == null) {
      start = new MethodNode(ACC_STATIC, "<clinit>", "()V", null, null);
      start.visitInsn(RETURN);
      type.methods.add(start);
    }
    for (AbstractInsnNode instruction : start.instructions.toArray()) {
      if (instruction.getOpcode() == RETURN) {
        LdcInsnNode self = new LdcInsnNode(Type.getObjectType(type.name));
        start.instructions.insertBefore(instruction, call("ready", self));
      }
    }
  }

  private static InsnList call(String name, AbstractInsnNode object) {
    InsnList code = new InsnList();
    code.add(object);
    code.add(
        new MethodInsnNode(
            INVOKESTATIC, Weaver.HOOKS + "InspectorHooks", name, "(Ljava/lang/Object;)V"));
    return code;
  }
}
