package arcade.player;

import arcade.weaver.ObjectNumbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes the methods with which arcade.page.Fields reads a game. TeaVM lets it read any field. */
final class FieldLists implements Opcodes {
  static final String FIELDS = "arcade/page/Fields";

  private static final String PRIMITIVES = "ZCBSIJFD";
  private static final String[] BOXES = {
    "Boolean", "Character", "Byte", "Short", "Integer", "Long", "Float", "Double"
  };

  private final Map<String, ClassNode> types = new TreeMap<>();

  void add(ClassNode type) {
    if ((type.access & (ACC_INTERFACE | ACC_SYNTHETIC)) == 0) {
      types.put(type.name, type);
    }
  }

  ClassNode write() {
    List<ClassNode> parentsFirst = new ArrayList<>(types.values());
    parentsFirst.sort(Comparator.comparingInt(this::depthOf));
    ClassNode fields = Classes.read(Classes.ofTools(FIELDS));
    for (MethodNode code : fields.methods) {
      if ((code.access & ACC_NATIVE) != 0) {
        code.access &= ~ACC_NATIVE;
        parentsFirst.forEach(type -> write(code, type, code.name.equals("tellStatics")));
        code.visitInsn(RETURN);
      }
    }
    return fields;
  }

  private int depthOf(ClassNode type) {
    return type == null ? 0 : 1 + depthOf(types.get(type.superName));
  }

  private static void write(MethodNode code, ClassNode type, boolean statics) {
    Label next = new Label();
    code.visitVarInsn(ALOAD, 0);
    if (statics) {
      code.visitLdcInsn(Type.getObjectType(type.name));
      code.visitJumpInsn(IF_ACMPNE, next);
    } else {
      code.visitTypeInsn(INSTANCEOF, type.name);
      code.visitJumpInsn(IFEQ, next);
    }
    StringBuilder description = new StringBuilder(headOf(type));
    for (FieldNode field : type.fields) {
      if (((field.access & ACC_STATIC) != 0) == statics && isShown(field)) {
        tell(code, type, field);
        description.append('\n').append(field.name).append(' ');
        description.append(field.signature == null ? field.desc : field.signature);
      }
    }
    code.visitLdcInsn(description.toString());
    code.visitMethodInsn(INVOKESTATIC, FIELDS, "end", "(Ljava/lang/String;)V", false);
    code.visitLabel(next);
  }

  /** The first two lines of what Insides.Listener.fields takes. */
  private static String headOf(ClassNode type) {
    List<String> family = new ArrayList<>(List.of(type.name, type.superName));
    family.addAll(type.interfaces);
    List<String> methods = new ArrayList<>();
    for (MethodNode method : type.methods) {
      if ((method.access & ACC_PUBLIC) != 0 && !method.name.equals("<init>")) {
        methods.add(method.name);
      }
    }
    return String.join(" ", family).replace('/', '.') + "\n" + String.join(" ", methods);
  }

  private static boolean isShown(FieldNode field) {
    boolean constant =
        (field.access & (ACC_STATIC | ACC_FINAL)) == (ACC_STATIC | ACC_FINAL)
            && field.name.chars().noneMatch(Character::isLowerCase);
    return field.name.equals(ObjectNumbers.FIELD)
        || (field.access & ACC_SYNTHETIC) == 0 && !constant;
  }

  private static void tell(MethodNode code, ClassNode type, FieldNode field) {
    if ((field.access & ACC_STATIC) == 0) {
      code.visitVarInsn(ALOAD, 0);
      code.visitTypeInsn(CHECKCAST, type.name);
      code.visitFieldInsn(GETFIELD, type.name, field.name, field.desc);
    } else {
      code.visitFieldInsn(GETSTATIC, type.name, field.name, field.desc);
    }
    if (field.desc.length() == 1) {
      String box = "java/lang/" + BOXES[PRIMITIVES.indexOf(field.desc)];
      code.visitMethodInsn(
          INVOKESTATIC, box, "valueOf", "(" + field.desc + ")L" + box + ";", false);
    }
    code.visitMethodInsn(INVOKESTATIC, FIELDS, "tell", "(Ljava/lang/Object;)V", false);
  }
}
