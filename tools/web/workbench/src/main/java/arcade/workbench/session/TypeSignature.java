package arcade.workbench.session;

import java.util.ArrayList;
import java.util.List;

/** Turns a type as a class file has it, such as [Lgame/Alien;, into what Java would print. */
final class TypeSignature {
  private static final String CODES = "ZCBSIJFD";
  private static final String[] PRIMITIVES = {
    "boolean", "char", "byte", "short", "int", "long", "float", "double"
  };

  private final String text;
  private int at;

  private TypeSignature(String text) {
    this.text = text;
  }

  static String toSource(String signature) {
    return new TypeSignature(signature).type();
  }

  private String type() {
    char code = text.charAt(at++);
    return switch (code) {
      case '[' -> type() + "[]";
      case '*' -> "?";
      case '+' -> "? extends " + type();
      case '-' -> "? super " + type();
      case 'L', 'T' -> named();
      default -> PRIMITIVES[CODES.indexOf(code)];
    };
  }

  private String named() {
    StringBuilder name = new StringBuilder();
    for (char letter = text.charAt(at++); letter != ';'; letter = text.charAt(at++)) {
      name.append(letter == '<' ? arguments() : String.valueOf(letter == '/' ? '.' : letter));
    }
    return name.toString();
  }

  private String arguments() {
    List<String> types = new ArrayList<>();
    while (text.charAt(at) != '>') {
      types.add(type());
    }
    at++;
    return "<" + String.join(", ", types) + ">";
  }
}
