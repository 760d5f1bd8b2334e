package arcade.web.translator;

import arcade.weaver.TestClass;
import arcade.weaver.Weaver;
import arcade.web.jdk.rewrite.CallTracing;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.jdk.rewrite.ClassInitialization;
import arcade.web.jdk.rewrite.DeepRecursion;
import arcade.web.jdk.rewrite.JavaSemantics;
import arcade.web.jdk.rewrite.NullChecks;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Weaves a game as on the desktop, and then adds what only a page needs. */
final class PageWeaver implements Opcodes {
  static final String HOST = "arcade/web/runtime/PageHost";
  private static final List<String> HOOKS =
      List.of("arcade/web/runtime/hooks/PageSketch", "arcade/web/runtime/hooks/PageDeviceHooks");

  private PageWeaver() {}

  /** The class files that belong to one game alone, by name. */
  record GameClasses(Map<String, byte[]> files, boolean readsPixels) {}

  static GameClasses weave(Map<String, byte[]> game, List<String> sketches, boolean inspectable) {
    return weave(game, sketches, sketches, inspectable);
  }

  /** Tests are woven as a game is, so that a failure has its lines and an endless loop ends. */
  static GameClasses weaveTests(Map<String, byte[]> all, List<TestClass> tests) {
    GameClasses woven = weave(all, tests.stream().map(TestClass::name).toList(), List.of(), false);
    woven.files.put(TestCallWriter.NAME, TestCallWriter.callsOf(tests));
    return woven;
  }

  private static GameClasses weave(
      Map<String, byte[]> game, List<String> roots, List<String> sketches, boolean inspectable) {
    Weaver weaver = new Weaver(game::get, ClassFiles::ofTools, HOOKS);
    if (inspectable) {
      weaver.addInspectorHooks();
    }
    roots.forEach(root -> weaver.weave(root.replace('.', '/')));
    Map<String, ClassNode> types = new TreeMap<>();
    weaver.classes().forEach((name, file) -> types.put(name, withReports(file, game, inspectable)));
    DeepRecursion.apply(types);
    ClassInitialization.apply(types);
    Map<String, byte[]> files = new TreeMap<>();
    types.forEach((name, type) -> files.put(name, JavaSemantics.adapt(type)));
    ClassNode host = ClassFiles.read(ClassFiles.stripped(ClassFiles.ofTools(HOST), 0));
    host.methods.stream()
        .filter(method -> method.name.equals("make"))
        .forEach(method -> writeFactory(method, sketches));
    files.put(HOST, JavaSemantics.adapt(host));
    return new GameClasses(files, weaver.usedFeatures().readsPixels());
  }

  private static ClassNode withReports(
      byte[] woven, Map<String, byte[]> game, boolean inspectable) {
    ClassNode type = ClassFiles.read(woven);
    NullChecks.add(type, message -> true);
    for (MethodNode method : type.methods) {
      method.localVariables = null; // Only NullChecks needs them, and they slow TeaVM down.
      CallTracing.add(type, method);
      GameControls.reportSwitches(method.instructions);
    }
    if (inspectable) {
      FieldLists.add(type, game.containsKey(type.superName));
    }
    return type;
  }

  /** Writes the body of PageHost.make, which constructs a sketch by its name with no reflection. */
  private static void writeFactory(MethodNode code, List<String> sketches) {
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
