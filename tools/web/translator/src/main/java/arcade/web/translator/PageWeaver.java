package arcade.web.translator;

import arcade.weaver.Weaver;
import arcade.web.jdk.rewrite.CallTracing;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.jdk.rewrite.JavaSemantics;
import arcade.web.jdk.rewrite.NullChecks;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Weaves a game for a page. */
public final class PageWeaver implements Opcodes {
  public static final String HOST = "arcade/web/runtime/PageHost";
  private static final List<String> HOOKS =
      List.of("arcade/web/runtime/hooks/PageSketch", "arcade/web/runtime/hooks/PageDeviceHooks");

  private PageWeaver() {}

  /** The class files that belong to one game alone, by name. */
  record Linked(Map<String, byte[]> files, boolean readsPixels) {}

  static Linked link(Map<String, byte[]> game, List<String> sketches, boolean inspectable) {
    Weaver weaver = new Weaver(game::get, ClassFiles::ofTools, HOOKS);
    if (inspectable) {
      weaver.addInspectorHooks();
    }
    sketches.forEach(sketch -> weaver.weave(sketch.replace('.', '/')));
    Map<String, byte[]> files = new TreeMap<>();
    weaver
        .classes()
        .forEach(
            (name, file) -> {
              ClassNode type = ClassFiles.read(file);
              NullChecks.add(type, message -> true);
              type.methods.forEach(method -> CallTracing.add(type, method));
              type.methods.forEach(method -> reportSwitches(method.instructions));
              if (inspectable) {
                FieldLists.add(type, game.containsKey(type.superName));
              }
              files.put(name, JavaSemantics.adapt(type));
            });
    ClassNode host = ClassFiles.read(ClassFiles.ofTools(HOST));
    host.methods.stream()
        .filter(method -> method.name.equals("make"))
        .forEach(method -> writeMaker(method, sketches));
    files.put(HOST, JavaSemantics.adapt(host));
    return new Linked(files, weaver.usedFeatures().readsPixels());
  }

  /** The player's buttons follow a game's own fields named paused and muted. */
  private static void reportSwitches(InsnList code) {
    for (AbstractInsnNode step : code.toArray()) {
      if (GameControls.isSwitch(step)) {
        code.insertBefore(step, new InsnNode(DUP));
        code.insertBefore(step, new LdcInsnNode(((FieldInsnNode) step).name));
        code.insertBefore(step, ClassFiles.staticCall(HOST, "switched", "(ZLjava/lang/String;)V"));
      }
    }
  }

  private static void writeMaker(MethodNode code, List<String> sketches) {
    code.access &= ~ACC_NATIVE;
    for (String sketch : sketches) {
      String type = sketch.replace('.', '/');
      Label next = new Label();
      if (sketches.size() > 1) {
        code.visitLdcInsn(sketch);
        code.visitVarInsn(ALOAD, 0);
        code.visitMethodInsn(
            INVOKEVIRTUAL, "java/lang/String", "equals", "(Ljava/lang/Object;)Z", false);
        code.visitJumpInsn(IFEQ, next);
      }
      code.visitTypeInsn(NEW, type);
      code.visitInsn(DUP);
      code.visitMethodInsn(INVOKESPECIAL, type, "<init>", "()V", false);
      code.visitInsn(ARETURN);
      code.visitLabel(next);
    }
    code.visitInsn(ACONST_NULL);
    code.visitInsn(ARETURN);
  }
}
