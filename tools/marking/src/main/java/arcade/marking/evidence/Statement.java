package arcade.marking.evidence;

import arcade.help.source.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A declaration, a simple statement, or the head of one such as {@code if (lives == 0)}. */
final class Statement {
  /** A member is anything directly inside a type, and all that is deeper is code. */
  enum Kind {
    TYPE,
    METHOD,
    OTHER_MEMBER,
    CODE
  }

  private static final int SIZE_BITS = 8;
  private static final int LARGEST_SIZE = (1 << SIZE_BITS) - 1;

  /** Without braces, modifiers, annotations, "this." or the last semicolon. */
  final List<Token> tokens;

  /** The modifiers and the names of the annotations. */
  final Set<String> modifiers;

  /** The statement that it is inside, or null. */
  final Statement parent;

  final Kind kind;

  /** Itself, unless it is code. */
  final Statement member;

  /** Itself if it is a type. It is null outside any type. */
  final Statement type;

  final String text;

  /** A hash of the tokens with every name blanked, and in the low bits their number. */
  final int shape;

  /** Such as Ufo.hitBy(Beam). It is the same for all the statements of one member. */
  final String memberKey;

  private final String qualifiedName;

  Statement(List<Token> tokens, Set<String> modifiers, Statement parent) {
    this.tokens = tokens;
    this.modifiers = modifiers;
    this.parent = parent;
    kind = findKind();
    member = kind == Kind.CODE ? parent.member : this;
    type = kind == Kind.TYPE ? this : parent == null ? null : parent.type;
    boolean isNested = parent != null && parent.type != null;
    qualifiedName = kind != Kind.TYPE ? "" : isNested ? parent.type.name() + "." + name() : name();
    text = String.join(" ", tokens.stream().map(Token::text).toList());
    int hash = tokens.stream().map(it -> it.isName() ? "_" : it.text()).toList().hashCode();
    shape = hash << SIZE_BITS | Math.min(tokens.size(), LARGEST_SIZE);
    memberKey = kind == Kind.CODE ? parent.memberKey : typeName() + "." + signature();
  }

  /** How many tokens a statement of this shape has. */
  static int sizeOf(int shape) {
    return shape & LARGEST_SIZE;
  }

  /** That of its type, such as Ufo.Mode, or "". */
  String typeName() {
    return type == null ? "" : type.qualifiedName;
  }

  /** That of the type, method or first field that it declares, or "". */
  String name() {
    return switch (kind) {
      case TYPE -> tokens.get(1).text();
      case METHOD -> tokens.get(indexOf("(") - 1).text();
      default -> fieldNames().stream().findFirst().orElse("");
    };
  }

  /** A method's name and the types of its parameters. */
  String signature() {
    StringBuilder signature = new StringBuilder(name());
    for (int i = indexOf("("); kind == Kind.METHOD && i < indexOf(")"); i++) {
      boolean isParameter = tokens.get(i).isName() && isAt(i + 1, ",", ")");
      signature.append(isParameter ? "" : tokens.get(i).text());
    }
    return signature.toString();
  }

  List<String> fieldNames() {
    List<Token> outer = outsideBrackets();
    List<String> names = new ArrayList<>();
    boolean isValue = false;
    for (int i = 0; kind == Kind.OTHER_MEMBER && i < outer.size(); i++) {
      Token token = outer.get(i);
      isValue = token.is("=") || isValue && !token.is(",");
      if (!isValue && token.isName() && (i + 1 == outer.size() || outer.get(i + 1).is("=", ","))) {
        names.add(token.text());
      }
    }
    return names;
  }

  /** The simple names after a type's "extends" or "implements". */
  List<String> supertypes(String keyword) {
    List<Token> outer = outsideBrackets();
    List<String> names = new ArrayList<>();
    boolean isListed = false;
    for (int i = 0; i < outer.size(); i++) {
      Token token = outer.get(i);
      if (token.is("extends", "implements", "permits")) {
        isListed = token.is(keyword);
      } else if (isListed
          && token.isName()
          && !(i + 1 < outer.size() && outer.get(i + 1).is("."))) {
        names.add(token.text());
      }
    }
    return names;
  }

  boolean has(String word) {
    return indexOf(word) < tokens.size();
  }

  boolean startsWith(String... words) {
    return isAt(0, words);
  }

  private Kind findKind() {
    if (startsWith("class", "interface", "enum", "record")
        && tokens.size() > 1
        && tokens.get(1).isName()) {
      return Kind.TYPE;
    } else if (parent != null && parent.kind != Kind.TYPE) {
      return Kind.CODE;
    }
    int open = indexOf("(");
    boolean isMethod =
        open > 0
            && open < indexOf("=")
            && tokens.get(open - 1).isName()
            // The arguments of an enum's constant have no type before its name.
            && (open == 1 ? parent != null && startsWith(parent.name()) : !isAt(open - 2, ","));
    return isMethod ? Kind.METHOD : Kind.OTHER_MEMBER;
  }

  private List<Token> outsideBrackets() {
    List<Token> outer = new ArrayList<>();
    int depth = 0;
    for (Token token : tokens) {
      if (token.is("(", "[", "{", "<")) {
        depth++;
      } else if (token.is(")", "]", "}", ">")) {
        depth = Math.max(0, depth - 1);
      } else if (depth == 0) {
        outer.add(token);
      }
    }
    return outer;
  }

  private boolean isAt(int index, String... words) {
    return index < tokens.size() && tokens.get(index).is(words);
  }

  /** The number of tokens, if it has no such word. */
  private int indexOf(String word) {
    int index = 0;
    while (index < tokens.size() && !isAt(index, word)) {
      index++;
    }
    return index;
  }
}
