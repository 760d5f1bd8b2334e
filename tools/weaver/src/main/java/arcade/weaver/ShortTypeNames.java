package arcade.weaver;

import arcade.inspect.JavaNames;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Types as their author would write them, from the forms that a class file has. */
final class ShortTypeNames {
  private final String signature;
  private int next;

  private ShortTypeNames(String signature) {
    this.signature = signature;
  }

  /** Such as {@code ArrayList<Enemy>}. The signature may be null. */
  static String of(String descriptor, String signature) {
    return new ShortTypeNames(signature == null ? descriptor : signature).read();
  }

  /** From an internal name. An anonymous class is named by what it implements or extends. */
  static String ofClass(String name, ClassHierarchy hierarchy) {
    String simple = JavaNames.ofDeclared(Type.getObjectType(name).getClassName());
    ClassNode type = hierarchy.classOf(name);
    if (!simple.isEmpty() || type == null) {
      return simple;
    }
    return "unnamed "
        + ofClass(type.interfaces.isEmpty() ? type.superName : type.interfaces.get(0), hierarchy);
  }

  private String read() {
    char kind = signature.charAt(next++);
    return switch (kind) {
      case '[' -> read() + "[]";
      case '*' -> "?";
      case '+' -> "? extends " + read();
      case '-' -> "? super " + read();
      case 'L', 'T' -> readClass();
      default -> Type.getType(String.valueOf(kind)).getClassName();
    };
  }

  private String readClass() {
    int start = next;
    while (";<.".indexOf(signature.charAt(next)) < 0) {
      next++;
    }
    StringBuilder name =
        new StringBuilder(JavaNames.ofDeclared(signature.substring(start, next).replace('/', '.')));
    if (signature.charAt(next) == '<') {
      next++;
      for (String before = "<"; signature.charAt(next) != '>'; before = ", ") {
        name.append(before).append(read());
      }
      name.append('>');
      next++;
    }
    return signature.charAt(next++) == '.' ? readClass() : name.toString();
  }
}
