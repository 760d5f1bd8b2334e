package arcade.web.translator;

import arcade.weaver.MainClasses;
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
import java.util.function.Consumer;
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

  /** The consumer may ask the weaver for more hooks, such as those for lines. */
  static GameClasses weave(
      Map<String, byte[]> game,
      List<String> sketches,
      boolean inspectable,
      Consumer<Weaver> addHooks) {
    return weave(game, sketches, host -> writeStart(host, "make", sketches), inspectable, addHooks);
  }

  /** The same for a console program, which can start from any of these classes. */
  static GameClasses weaveConsole(
      Map<String, byte[]> program, List<String> mains, Consumer<Weaver> addHooks) {
    return weave(program, mains, host -> writeStart(host, "callMain", mains), false, addHooks);
  }

  /** Tests are woven as a game is, so that a failure has its lines and an endless loop ends. */
  static GameClasses weaveTests(
      Map<String, byte[]> all, List<TestClass> tests, Consumer<Weaver> addHooks) {
    GameClasses woven =
        weave(all, tests.stream().map(TestClass::name).toList(), host -> {}, false, addHooks);
    woven.files.put(TestCallWriter.NAME, TestCallWriter.callsOf(tests));
    return woven;
  }

  private static GameClasses weave(
      Map<String, byte[]> game,
      List<String> roots,
      Consumer<ClassNode> writeHost,
      boolean inspectable,
      Consumer<Weaver> addHooks) {
    Weaver weaver = new Weaver(game::get, ClassFiles::ofTools, HOOKS);
    addHooks.accept(weaver);
    if (inspectable) {
      weaver.addInspectorHooks();
    }
    roots.forEach(root -> weaver.weave(root.replace('.', '/')));
    Map<String, ClassNode> types = new TreeMap<>();
    weaver.classes().forEach((name, file) -> types.put(name, withReports(file, game, inspectable)));
    if (weaver.hasSandbox()) {
      types.values().forEach(type -> type.methods.forEach(AllocationCounting::add));
    }
    DeepRecursion.apply(types);
    ClassInitialization.apply(types);
    Map<String, byte[]> files = new TreeMap<>();
    types.forEach((name, type) -> files.put(name, JavaSemantics.adapt(type)));
    ClassNode host = ClassFiles.read(ClassFiles.stripped(ClassFiles.ofTools(HOST), 0));
    writeHost.accept(host);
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

  /**
   * Writes the body of PageHost.make or callMain, which starts the class of a name with no
   * reflection. A name that is not among the others means the first.
   */
  private static void writeStart(ClassNode host, String method, List<String> classes) {
    MethodNode code =
        host.methods.stream().filter(it -> it.name.equals(method)).findFirst().orElseThrow();
    code.access &= ~ACC_NATIVE;
    for (int i = classes.size() - 1; i > 0; i--) {
      Label next = new Label();
      code.visitLdcInsn(classes.get(i));
      code.visitVarInsn(ALOAD, 0);
      code.visitMethodInsn(
          INVOKEVIRTUAL, "java/lang/String", "equals", "(Ljava/lang/Object;)Z", false);
      code.visitJumpInsn(IFEQ, next);
      writeStartOf(classes.get(i).replace('.', '/'), code);
      code.visitLabel(next);
    }
    writeStartOf(classes.get(0).replace('.', '/'), code);
  }

  private static void writeStartOf(String type, MethodNode code) {
    if (code.name.equals("make")) {
      code.visitTypeInsn(NEW, type);
      code.visitInsn(DUP);
      code.visitMethodInsn(INVOKESPECIAL, type, "<init>", "()V", false);
      code.visitInsn(ARETURN);
    } else {
      code.visitVarInsn(ALOAD, 1);
      code.visitMethodInsn(INVOKESTATIC, type, "main", MainClasses.DESCRIPTOR, false);
      code.visitInsn(RETURN);
    }
  }
}
