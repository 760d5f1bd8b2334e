package arcade.weaver;

import arcade.inspect.InspectionRules;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes a class an arcade.lines.ReadableObject, and has it hand its static fields to LineHooks. So
 * the recorder reads a field by its index, in one way on a JVM and in a page.
 */
record FieldAccessors(ClassHierarchy hierarchy, ClassNode type) implements Opcodes {
  private static final String GET = "arcade$field";
  private static final String GET_STATIC = "arcade$staticField";
  private static final String GETTER = "(I)Ljava/lang/Object;";

  /** The index by which a field is read, or -1 if it is the library's or is not shown. */
  static int indexOf(FieldInsnNode field, ClassHierarchy hierarchy) {
    ClassNode owner = hierarchy.classOf(hierarchy.declarerOf(field.owner, field.name, field.desc));
    boolean statics = field.getOpcode() == GETSTATIC || field.getOpcode() == PUTSTATIC;
    List<FieldNode> fields = owner == null ? List.of() : shownIn(owner, statics);
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).name.equals(field.name)) {
        return statics ? i : i + countIn(owner.superName, hierarchy);
      }
    }
    return -1;
  }

  private static int countIn(String name, ClassHierarchy hierarchy) {
    ClassNode type = hierarchy.classOf(name);
    return type == null ? 0 : shownIn(type, false).size() + countIn(type.superName, hierarchy);
  }

  /** A constant that javac has worked out is left out, and so are an enum's. */
  private static List<FieldNode> shownIn(ClassNode type, boolean statics) {
    return type.fields.stream()
        .filter(it -> (it.access & (ACC_SYNTHETIC | ACC_ENUM)) == 0)
        .filter(it -> ((it.access & ACC_STATIC) != 0) == statics && (!statics || it.value == null))
        .toList();
  }

  void add() {
    if (!shownIn(type, true).isEmpty()) {
      // Not synthetic, so that in a page too it throws once the class's initialiser has failed.
      addGetter(ACC_PRIVATE | ACC_STATIC, GET_STATIC, 0).access &= ~ACC_SYNTHETIC;
      handOverStatics();
    }
    if ((type.access & ACC_INTERFACE) == 0) {
      addGetter(ACC_PUBLIC, GET, countIn(type.superName, hierarchy));
      MethodNode layout = newMethod(ACC_PUBLIC, "arcade$layout", "()Ljava/lang/String;");
      layout.visitLdcInsn(layout());
      layout.visitInsn(ARETURN);
      type.interfaces.add("arcade/lines/ReadableObject");
    }
  }

  /** What ObjectLayout reads. */
  private String layout() {
    String layers = "";
    List<String> methods = new ArrayList<>();
    String name = type.name;
    for (ClassNode it = hierarchy.classOf(name); it != null; it = hierarchy.classOf(name)) {
      layers = layerOf(it, false) + layers;
      it.methods.forEach(method -> methods.add(method.name));
      name = it.superName;
    }
    return ShortTypeNames.ofClass(type.name, hierarchy)
        + (InspectionRules.mayReadItems(name.replace('/', '.'), methods) ? "\titems" : "")
        + (methods.contains("getMessage") ? "\townMessage" : "")
        + layers;
  }

  private String layerOf(ClassNode owner, boolean statics) {
    StringBuilder layer = new StringBuilder("\n" + ShortTypeNames.ofClass(owner.name, hierarchy));
    for (FieldNode field : shownIn(owner, statics)) {
      layer.append('\t').append(field.name).append(' ');
      layer.append(ShortTypeNames.of(field.desc, field.signature));
    }
    return layer.toString();
  }

  private MethodNode addGetter(int access, String name, int firstIndex) {
    boolean statics = (access & ACC_STATIC) != 0;
    MethodNode method = newMethod(access, name, GETTER);
    GeneratorAdapter code = new GeneratorAdapter(method, access, name, GETTER);
    Object[] locals = statics ? new Object[] {INTEGER} : new Object[] {type.name, INTEGER};
    int index = firstIndex;
    for (FieldNode field : shownIn(type, statics)) {
      Label next = new Label();
      code.loadArg(0);
      code.push(index++);
      code.ifICmp(GeneratorAdapter.NE, next);
      if (!statics) {
        code.loadThis();
      }
      code.visitFieldInsn(statics ? GETSTATIC : GETFIELD, type.name, field.name, field.desc);
      code.valueOf(Type.getType(field.desc));
      code.returnValue();
      code.mark(next);
      method.visitFrame(F_NEW, locals.length, locals, 0, new Object[0]);
    }
    if (!statics && hierarchy.classOf(type.superName) != null) {
      code.loadThis();
      code.loadArg(0);
      code.visitMethodInsn(INVOKESPECIAL, type.superName, GET, GETTER, false);
    } else if (!statics && type.fields.stream().anyMatch(it -> isNumber(it))) {
      code.loadThis();
      code.visitFieldInsn(GETFIELD, type.name, ObjectNumbers.FIELD, "I");
      code.valueOf(Type.INT_TYPE);
    } else {
      code.visitInsn(ACONST_NULL);
    }
    code.returnValue();
    return method;
  }

  private static boolean isNumber(FieldNode field) {
    return field.name.equals(ObjectNumbers.FIELD);
  }

  /** This is the first thing that the static initialiser does, so that its writes are seen. */
  private void handOverStatics() {
    MethodNode start =
        type.methods.stream().filter(it -> it.name.equals("<clinit>")).findAny().orElse(null);
    if (start == null) {
      start = newMethod(ACC_STATIC, "<clinit>", "()V");
      start.visitInsn(RETURN);
    }
    boolean isInterface = (type.access & ACC_INTERFACE) != 0;
    Handle getter = new Handle(H_INVOKESTATIC, type.name, GET_STATIC, GETTER, isInterface);
    String function = "Ljava/util/function/IntFunction;";
    MethodNode code = new MethodNode();
    code.visitLdcInsn(type.name);
    code.visitLdcInsn(
        ShortTypeNames.ofClass(type.name, hierarchy) + "\tstatics" + layerOf(type, true));
    code.instructions.add(Lambdas.referenceTo(getter, function, "apply"));
    code.instructions.add(
        MethodLineHooks.hook("statics", "(Ljava/lang/String;Ljava/lang/String;" + function + ")V"));
    start.instructions.insert(code.instructions);
  }

  private MethodNode newMethod(int access, String name, String descriptor) {
    MethodNode method = new MethodNode(access | ACC_SYNTHETIC, name, descriptor, null, null);
    type.methods.add(method);
    return method;
  }
}
