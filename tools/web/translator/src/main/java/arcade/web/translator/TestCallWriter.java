package arcade.web.translator;

import arcade.weaver.TestClass;
import arcade.weaver.TestClass.Member;
import arcade.weaver.TestMethod;
import arcade.web.jdk.rewrite.JavaSemantics;
import arcade.web.runtime.TestCalls;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes the class TestCalls for some tests, and lists them for the page. */
public final class TestCallWriter implements Opcodes {
  public static final String NAME = "arcade/web/runtime/TestCalls";

  private static final String CALL =
      "(Ljava/lang/String;Ljava/lang/Object;Ljava/util/function/Supplier;)Ljava/lang/Object;";
  private static final int STEP = 0;
  private static final int INSTANCE = 1;
  private static final int TEMP_DIRS = 2;

  private final MethodNode code = new MethodNode(ACC_PUBLIC | ACC_STATIC, "call", CALL, null, null);

  private TestCallWriter() {}

  /** The class file. It has no calls for a test that cannot run, so that is not even linked. */
  public static byte[] callsOf(List<TestClass> classes) {
    TestCallWriter writer = new TestCallWriter();
    classes.forEach(writer::add);
    writer.code.visitInsn(ACONST_NULL);
    writer.code.visitInsn(ARETURN);
    ClassNode type = new ClassNode();
    type.visit(V1_6, ACC_PUBLIC | ACC_FINAL, NAME, null, "java/lang/Object", null);
    type.methods.add(writer.code);
    return JavaSemantics.adapt(type);
  }

  /** A line for each test, with tabs between its facts, as plannedTests in the page reads them. */
  public static String planOf(List<TestClass> classes) {
    List<String> lines = new ArrayList<>();
    for (TestClass type : classes) {
      for (TestMethod it : type.tests()) {
        List<Object> facts =
            List.of(type.name(), it.id(), it.name(), it.file(), it.line(), it.kind(), it.reason());
        lines.add(String.join("\t", facts.stream().map(TestCallWriter::oneLine).toList()));
      }
    }
    return String.join("\n", lines);
  }

  private static String oneLine(Object fact) {
    return fact.toString().replace('\t', ' ').replace('\n', ' ');
  }

  private void add(TestClass type) {
    List<TestMethod> tests =
        type.tests().stream().filter(it -> it.kind() == TestMethod.Kind.RUNS).toList();
    if (tests.isEmpty()) {
      return;
    }
    String owner = type.name().replace('.', '/');
    addStep(
        type.name() + TestCalls.BEFORE_ALL,
        () -> {
          assignTempDirs(type, true);
          callAll(type, "BeforeAll");
        });
    addStep(
        type.name() + TestCalls.CONSTRUCT,
        () -> {
          code.visitTypeInsn(NEW, owner);
          code.visitInsn(DUP);
          call(INVOKESPECIAL, owner, type.constructor());
          code.visitVarInsn(ASTORE, INSTANCE);
          assignTempDirs(type, false);
        });
    addStep(type.name() + TestCalls.BEFORE_EACH, () -> callAll(type, "BeforeEach"));
    addStep(type.name() + TestCalls.AFTER_EACH, () -> callAll(type, "AfterEach"));
    addStep(type.name() + TestCalls.AFTER_ALL, () -> callAll(type, "AfterAll"));
    tests.forEach(test -> addStep(test.id(), () -> callOnInstance(owner, test.method())));
  }

  private void addStep(String step, Runnable writeBody) {
    Label next = new Label();
    code.visitLdcInsn(step);
    code.visitVarInsn(ALOAD, STEP);
    code.visitMethodInsn(
        INVOKEVIRTUAL, "java/lang/String", "equals", "(Ljava/lang/Object;)Z", false);
    code.visitJumpInsn(IFEQ, next);
    writeBody.run();
    code.visitVarInsn(ALOAD, INSTANCE);
    code.visitInsn(ARETURN);
    code.visitLabel(next);
  }

  private void callAll(TestClass type, String annotation) {
    for (Member<MethodNode> method : type.methodsWith(annotation)) {
      if ((method.node().access & ACC_STATIC) != 0) {
        call(INVOKESTATIC, method.owner().name, method.node());
      } else {
        callOnInstance(method.owner().name, method.node());
      }
    }
  }

  /** TeaVM does not ask whether a member may be used from here, so a private one can be. */
  private void callOnInstance(String owner, MethodNode method) {
    loadInstance(owner);
    call((method.access & ACC_PRIVATE) != 0 ? INVOKESPECIAL : INVOKEVIRTUAL, owner, method);
  }

  private void call(int opcode, String owner, MethodNode method) {
    for (Type parameter : Type.getArgumentTypes(method.desc)) {
      loadTempDir(parameter.getDescriptor());
    }
    code.visitMethodInsn(opcode, owner, method.name, method.desc, false);
  }

  private void assignTempDirs(TestClass type, boolean areStatic) {
    for (Member<FieldNode> field : type.tempDirs()) {
      FieldNode it = field.node();
      if (((it.access & ACC_STATIC) != 0) == areStatic) {
        if (!areStatic) {
          loadInstance(field.owner().name);
        }
        loadTempDir(it.desc);
        code.visitFieldInsn(areStatic ? PUTSTATIC : PUTFIELD, field.owner().name, it.name, it.desc);
      }
    }
  }

  private void loadInstance(String type) {
    code.visitVarInsn(ALOAD, INSTANCE);
    code.visitTypeInsn(CHECKCAST, type);
  }

  private void loadTempDir(String descriptor) {
    code.visitVarInsn(ALOAD, TEMP_DIRS);
    code.visitMethodInsn(
        INVOKEINTERFACE, "java/util/function/Supplier", "get", "()Ljava/lang/Object;", true);
    code.visitTypeInsn(CHECKCAST, "java/nio/file/Path");
    if (descriptor.equals("Ljava/io/File;")) {
      code.visitMethodInsn(
          INVOKEINTERFACE, "java/nio/file/Path", "toFile", "()" + descriptor, true);
    }
  }
}
