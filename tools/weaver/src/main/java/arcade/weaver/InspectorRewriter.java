package arcade.weaver;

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
 * Makes a game tell the inspector which object is drawing, and which classes have their static
 * fields ready. A method that cannot lead to drawing is left alone, and so costs nothing.
 */
final class InspectorRewriter implements Opcodes {
  private static final Set<String> DRAWING =
      Set.of(
          ("arc bezier circle curve ellipse endShape image line point quad rect shape square text"
                  + " triangle")
              .split(" "));

  /** It draws only on behalf of others. */
  private static final String HELPER = "Pictures.java";

  private final ClassHierarchy hierarchy;
  private final Map<String, Boolean> drawing = new HashMap<>();

  InspectorRewriter(ClassHierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  void add(ClassNode type) {
    boolean placed = isPlaced(type.name);
    for (MethodNode method : type.methods) {
      if (!HELPER.equals(type.sourceFile) && !method.name.startsWith("<") && draws(method)) {
        if (!placed) {
          nameSubjects(method.instructions);
        }
        if ((method.access & ACC_STATIC) == 0) {
          nameSelf(method);
        }
      }
    }
    if ((type.access & (ACC_INTERFACE | ACC_SYNTHETIC)) == 0
        && type.fields.stream().anyMatch(it -> isStaticState(it.access, it.name))) {
      announce(type);
    }
  }

  private static boolean isStaticState(int access, String name) {
    boolean constant = (access & ACC_FINAL) != 0 && name.chars().noneMatch(Character::isLowerCase);
    return (access & (ACC_STATIC | ACC_SYNTHETIC | ACC_ENUM)) == ACC_STATIC && !constant;
  }

  /** Has the class an x of its own? Then it is itself what it draws. */
  private boolean isPlaced(String name) {
    ClassNode type = hierarchy.classOf(name);
    return type != null
        && !ClassHierarchy.SKETCH.equals(type.superName)
        && (type.fields.stream().anyMatch(it -> it.name.equals("x")) || isPlaced(type.superName));
  }

  private boolean draws(MethodNode method) {
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof MethodInsnNode call && draws(call)) {
        return true;
      }
    }
    return false;
  }

  private boolean draws(MethodInsnNode call) {
    String home = hierarchy.homeOf(call.owner, call.name, call.desc);
    ClassNode type = hierarchy.classOf(home);
    if (type == null) {
      return home.startsWith("processing/") && DRAWING.contains(call.name);
    }
    String key = home + "." + call.name + call.desc;
    if (drawing.putIfAbsent(key, false) == null) {
      for (MethodNode method : type.methods) {
        if (method.name.equals(call.name) && method.desc.equals(call.desc)) {
          boolean unknown = (method.access & ACC_ABSTRACT) != 0 && method.desc.endsWith("V");
          drawing.put(key, unknown || draws(method));
        }
      }
    }
    return drawing.get(key);
  }

  private static void nameSelf(MethodNode method) {
    InsnList code = method.instructions;
    for (AbstractInsnNode step : code.toArray()) {
      if (step.getOpcode() >= IRETURN && step.getOpcode() <= RETURN) {
        code.insertBefore(step, call("leave", new VarInsnNode(ALOAD, 0)));
      }
    }
    code.insert(call("enter", new VarInsnNode(ALOAD, 0)));
  }

  /** In a call such as circle(ball.x, ball.y, 9), it is the ball that is drawn. */
  private void nameSubjects(InsnList code) {
    AbstractInsnNode subject = null;
    for (AbstractInsnNode step : code.toArray()) {
      int kind = step.getOpcode();
      if (kind == GETFIELD && ((FieldInsnNode) step).name.equals("x")) {
        subject = subject == null && isPlaced(((FieldInsnNode) step).owner) ? step : subject;
      } else if (step instanceof MethodInsnNode call && call.desc.endsWith("V")) {
        if (subject != null && draws(call)) {
          code.insertBefore(subject, call("enter", new InsnNode(DUP)));
          code.insert(call, call("leave", new InsnNode(ACONST_NULL)));
        }
        subject = null;
      } else if (step instanceof JumpInsnNode
          || step instanceof FrameNode
          || kind >= ISTORE && kind <= POP2
          || kind == PUTFIELD
          || kind == PUTSTATIC) {
        subject = null;
      }
    }
  }

  /** To read a static field any sooner would run the class's initialiser. */
  private static void announce(ClassNode type) {
    MethodNode start =
        type.methods.stream().filter(it -> it.name.equals("<clinit>")).findAny().orElse(null);
    if (start == null) {
      start = new MethodNode(ACC_STATIC, "<clinit>", "()V", null, null);
      start.visitInsn(RETURN);
      type.methods.add(start);
    }
    for (AbstractInsnNode step : start.instructions.toArray()) {
      if (step.getOpcode() == RETURN) {
        LdcInsnNode self = new LdcInsnNode(Type.getObjectType(type.name));
        start.instructions.insertBefore(step, call("ready", self));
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
