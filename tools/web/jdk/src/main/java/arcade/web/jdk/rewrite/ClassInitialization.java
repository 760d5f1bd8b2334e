package arcade.web.jdk.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Runs a game's static initialisers when a JVM would. TeaVM leaves a superclass's until one of its
 * own members is used, runs a class's after the arguments of new, and forgets that one has failed.
 * So each becomes a plain method, behind one that is called wherever the class is used.
 */
public final class ClassInitialization implements Opcodes {
  private static final String INITIALIZER = "<clinit>";
  private static final String BODY = "arcade$initializer";
  private static final String ENSURE = "arcade$ensureInitialized";
  private static final String USABLE = "arcade$usable";
  private static final String FAILED = "arcade$failed";

  private final Map<String, ClassNode> game;

  private ClassInitialization(Map<String, ClassNode> game) {
    this.game = game;
  }

  /** Changes all of a game's classes, which are given by name. */
  public static void apply(Map<String, ClassNode> game) {
    ClassInitialization pass = new ClassInitialization(game);
    for (ClassNode type : game.values()) {
      type.methods.forEach(method -> pass.guardUses(type, method));
    }
    game.values().stream().filter(pass::hasWork).toList().forEach(pass::replaceInitializer);
  }

  private void guardUses(ClassNode type, MethodNode method) {
    for (AbstractInsnNode step : method.instructions.toArray()) {
      ClassNode used = null;
      if (step.getOpcode() == NEW) {
        used = game.get(((TypeInsnNode) step).desc);
      } else if (step.getOpcode() == GETSTATIC || step.getOpcode() == PUTSTATIC) {
        used = declarerOf(game.get(((FieldInsnNode) step).owner), ((FieldInsnNode) step).name);
      }
      if (used != null && used != type && hasWork(used)) {
        method.instructions.insertBefore(step, ClassFiles.staticCall(used.name, ENSURE, "()V"));
      }
    }
    // These are guarded inside, because a method reference reaches them with no instruction.
    boolean isStatic = (method.access & (ACC_STATIC | ACC_SYNTHETIC | ACC_NATIVE)) == ACC_STATIC;
    if ((isStatic && !method.name.equals(INITIALIZER) || method.name.equals("<init>"))
        && hasWork(type)) {
      method.instructions.insert(ClassFiles.staticCall(type.name, ENSURE, "()V"));
    }
  }

  /** Null if the field is the library's. */
  private ClassNode declarerOf(ClassNode type, String field) {
    if (type == null || type.fields.stream().anyMatch(it -> it.name.equals(field))) {
      return type;
    }
    for (String name : type.interfaces) {
      ClassNode found = declarerOf(game.get(name), field);
      if (found != null) {
        return found;
      }
    }
    return declarerOf(game.get(type.superName), field);
  }

  private boolean hasWork(ClassNode type) {
    return type.methods.stream().anyMatch(it -> it.name.equals(INITIALIZER) || it.name.equals(BODY))
        || !initializedBefore(type).isEmpty();
  }

  /** A class's superclass, and then those of its interfaces that have default methods. */
  private List<ClassNode> initializedBefore(ClassNode type) {
    List<ClassNode> earlier = new ArrayList<>();
    if ((type.access & ACC_INTERFACE) == 0) {
      earlier.add(game.get(type.superName));
      addInterfaces(type, earlier);
    }
    earlier.removeIf(it -> it == null || !hasWork(it));
    return earlier;
  }

  private void addInterfaces(ClassNode type, List<ClassNode> found) {
    for (String name : type.interfaces) {
      ClassNode face = game.get(name);
      if (face != null) {
        addInterfaces(face, found);
        if (face.methods.stream().anyMatch(it -> (it.access & (ACC_ABSTRACT | ACC_STATIC)) == 0)) {
          found.add(face);
        }
      }
    }
  }

  /** A class is usable from the start of its initialisation, unless that fails. */
  private void replaceInitializer(ClassNode type) {
    MethodNode code = new MethodNode(ACC_PUBLIC | ACC_STATIC, ENSURE, "()V", null, null);
    Label start = new Label();
    Label end = new Label();
    Label failure = new Label();
    code.visitTryCatchBlock(start, end, failure, "java/lang/Throwable");
    code.visitFieldInsn(GETSTATIC, type.name, USABLE, "Z");
    code.visitJumpInsn(IFNE, end);
    code.visitFieldInsn(GETSTATIC, type.name, FAILED, "Z");
    code.visitLdcInsn(type.name.replace('/', '.'));
    code.instructions.add(JavaSemantics.operation("checkNotFailed", "(ZLjava/lang/String;)V"));
    set(code, type, USABLE, ICONST_1);
    code.visitLabel(start);
    for (ClassNode earlier : initializedBefore(type)) {
      code.instructions.add(ClassFiles.staticCall(earlier.name, ENSURE, "()V"));
    }
    for (MethodNode method : type.methods) {
      if (method.name.equals(INITIALIZER)) {
        method.name = BODY;
        code.instructions.add(ClassFiles.staticCall(type.name, BODY, "()V"));
      }
    }
    code.visitLabel(end);
    code.visitInsn(RETURN);
    code.visitLabel(failure);
    set(code, type, USABLE, ICONST_0);
    set(code, type, FAILED, ICONST_1);
    code.instructions.add(
        JavaSemantics.operation("asError", "(Ljava/lang/Throwable;)Ljava/lang/Error;"));
    code.visitInsn(ATHROW);
    type.methods.add(code);
    type.fields.add(new FieldNode(ACC_STATIC, USABLE, "Z", null, null));
    type.fields.add(new FieldNode(ACC_STATIC, FAILED, "Z", null, null));
    if (type.superName.equals("java/lang/Enum")) {
      // EnumSet and EnumMap ask TeaVM to initialise the class.
      MethodNode forLibrary = new MethodNode(ACC_STATIC, INITIALIZER, "()V", null, null);
      forLibrary.instructions.add(ClassFiles.staticCall(type.name, ENSURE, "()V"));
      forLibrary.visitInsn(RETURN);
      type.methods.add(forLibrary);
    }
  }

  private static void set(MethodNode code, ClassNode type, String field, int constant) {
    code.visitInsn(constant);
    code.visitFieldInsn(PUTSTATIC, type.name, field, "Z");
  }
}
