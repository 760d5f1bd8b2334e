package arcade.lines;

import arcade.inspect.InspectionRules;
import arcade.inspect.JavaNames;
import java.util.ArrayList;
import java.util.List;

/** Values and counts in words. A plain value cannot change, and is shown in place of an arrow. */
final class ValueFormat {
  private static final int DECIMALS = 3;

  private ValueFormat() {}

  static boolean isPlain(Object value) {
    if (value == null
        || value instanceof Integer
        || value instanceof Float
        || value instanceof String
        || value instanceof Boolean
        || value instanceof Double
        || value instanceof Character) {
      return true;
    } else if (value instanceof Enum) {
      return !(value instanceof ReadableObject it) || !ObjectLayout.hasFields(it);
    }
    return value instanceof Number
        && InspectionRules.literalOf(value) != null
        && !value.getClass().getName().contains(".atomic.");
  }

  /** Are they one object, or equal plain values? */
  static boolean isSame(Object one, Object other) {
    return one == other || one != null && isPlain(one) && isPlain(other) && one.equals(other);
  }

  /** A plain value with all its digits. */
  static String exact(Object value) {
    String quoted = JavaNames.ofQuoted(value);
    return quoted != null ? quoted : value == null ? "null" : InspectionRules.literalOf(value);
  }

  static String brief(Object value) {
    return brief(value, exact(value));
  }

  /** Digits are cut off and never rounded, so that 99.9999 does not seem to have reached 100. */
  static String brief(Object value, String text) {
    int point = text.indexOf('.');
    if (!(value instanceof Float || value instanceof Double) || point < 0) {
      return text;
    }
    int end = text.indexOf('E') < 0 ? text.length() : text.indexOf('E');
    int kept = point + 1;
    while ((text.startsWith("0.") || text.startsWith("-0."))
        && kept < end
        && text.charAt(kept) == '0') {
      kept++;
    }
    kept += DECIMALS;
    return end <= kept + 1 ? text : text.substring(0, kept) + "…" + text.substring(end);
  }

  /** Such as 1,250,000. */
  static String count(long number) {
    StringBuilder digits = new StringBuilder(String.valueOf(number));
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** Such as "a Board", "an Enemy" or "a Ufo". */
  static String withArticle(String name) {
    boolean saidAsYou = name.startsWith("Uf") || name.startsWith("Us") || name.startsWith("Uni");
    return ("AEIOUaeiou".indexOf(name.charAt(0)) < 0 || saidAsYou ? "a " : "an ") + name;
  }

  /** Such as "a, b and c". */
  static String list(List<String> parts) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < parts.size(); i++) {
      text.append(i == 0 ? "" : i == parts.size() - 1 ? " and " : ", ").append(parts.get(i));
    }
    return text.toString();
  }

  /** Unlike String.split, this needs no regular expression, and keeps empty parts. */
  static List<String> split(String text, char between) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int end = text.indexOf(between); end >= 0; end = text.indexOf(between, start)) {
      parts.add(text.substring(start, end));
      start = end + 1;
    }
    parts.add(text.substring(start));
    return parts;
  }
}
