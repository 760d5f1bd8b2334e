package arcade.inspect;

import arcade.inspect.ObjectReader.Field;
import arcade.inspect.ObjectReader.Kind;
import java.util.ArrayList;
import java.util.List;

/** Classes and values, as their author would write them. */
public final class JavaNames {
  private static final int LONGEST_TEXT = 200;
  private static final List<String> IMPLICIT_SUPERCLASSES =
      List.of("java.lang.Object", "java.lang.Record");

  private JavaNames() {}

  /** A class without its package. One that has no name is called what it extends or implements. */
  static String of(Kind kind) {
    String name = ofDeclared(kind.name());
    if (!name.isEmpty() || kind.parent() == null) {
      return name.isEmpty() ? "Object" : name;
    }
    return kind.interfaces().isEmpty() ? of(kind.parent()) : ofDeclared(kind.interfaces().get(0));
  }

  /** A declared type without its packages and outer classes, such as {@code ArrayList<Enemy>}. */
  public static String ofDeclared(String type) {
    StringBuilder shown = new StringBuilder();
    int wordStart = 0;
    for (char letter : type.toCharArray()) {
      if (letter == '.' || letter == '$') {
        shown.setLength(wordStart);
      } else if (shown.length() > wordStart || letter < '0' || letter > '9') {
        shown.append(letter);
        wordStart = "<>, ".indexOf(letter) < 0 ? wordStart : shown.length();
      }
    }
    return shown.toString();
  }

  /** Such as: extends Mover, which extends Shape; implements Enemy. */
  static String supertypesOf(Kind kind) {
    StringBuilder words = new StringBuilder();
    List<String> interfaces = new ArrayList<>();
    for (Kind it = kind; it.parent() != null; it = it.parent()) {
      it.interfaces().forEach(name -> interfaces.add(ofDeclared(name)));
      if (!IMPLICIT_SUPERCLASSES.contains(it.parent().name())) {
        words.append(words.isEmpty() ? "" : ", which ").append("extends " + of(it.parent()));
      }
    }
    if (!interfaces.isEmpty()) {
      words
          .append(words.isEmpty() ? "" : "; ")
          .append("implements " + String.join(", ", interfaces));
    }
    return words.toString();
  }

  /** A number, a text or the like, or null for an object that has more to it. */
  static String ofPlain(Object value, ObjectReader reader) {
    String quoted = ofQuoted(value);
    return quoted != null ? quoted : value == null ? "null" : reader.literalOf(value);
  }

  /** A text or a character in its quotes, or null for any other value. */
  public static String ofQuoted(Object value) {
    if (InspectionRules.isText(value)) {
      CharSequence text = (CharSequence) value;
      String start = text.subSequence(0, Math.min(text.length(), LONGEST_TEXT)).toString();
      return '"' + escaped(start) + (text.length() > LONGEST_TEXT ? "…" : "") + '"';
    } else if (value instanceof Character letter) {
      return "'" + escaped(letter.toString()) + "'";
    }
    return null;
  }

  /** A library's object in brief: a list's size, a vector's coordinates or a picture's size. */
  static String summaryOf(Object object, ObjectReader reader) {
    int count = reader.countOf(object);
    if (count >= 0) {
      return count == 0 ? ", empty" : " of " + count;
    }
    Kind kind = reader.kindOf(object);
    while (kind.parent() != null) {
      kind = kind.parent();
    }
    if (!kind.name().startsWith("processing.")) {
      return "";
    }
    List<Field> fields = reader.fieldsOf(object);
    List<String> place = valuesFrom("processing.core.PVector", fields, reader);
    List<String> size = valuesFrom("processing.core.PImage", fields, reader);
    if (!place.isEmpty()) {
      boolean flat = place.get(2).equals("0.0") || place.get(2).equals("-0.0");
      return " (" + String.join(", ", flat ? place.subList(0, 2) : place) + ")";
    }
    return size.isEmpty() ? "" : " " + String.join(" × ", size);
  }

  private static List<String> valuesFrom(String owner, List<Field> fields, ObjectReader reader) {
    return fields.stream()
        .filter(it -> it.owner().name().equals(owner))
        .map(it -> reader.literalOf(it.value()))
        .toList();
  }

  private static String escaped(String text) {
    StringBuilder shown = new StringBuilder();
    for (char letter : text.toCharArray()) {
      if (letter == '\n') {
        shown.append("\\n");
      } else if (Character.isISOControl(letter) || letter == Character.MAX_VALUE) {
        shown.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
      } else {
        shown.append(letter);
      }
    }
    return shown.toString();
  }
}
