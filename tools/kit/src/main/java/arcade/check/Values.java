package arcade.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compares the values of a practice task's cases, and writes them as a beginner would. */
final class Values {
  private static final int MOST_ITEMS = 40;

  private Values() {}

  /** Numbers go by their value whatever their types, and arrays and lists by their items. */
  static boolean areAlike(Object came, Object wanted, double slack) {
    if (came instanceof Number one && wanted instanceof Number other) {
      return Expect.near(one.doubleValue(), other.doubleValue(), slack);
    }
    List<?> cameItems = itemsOf(came);
    List<?> wantedItems = itemsOf(wanted);
    if (cameItems == null || wantedItems == null) {
      return wanted == null ? came == null : wanted.equals(came);
    }
    boolean alike = cameItems.size() == wantedItems.size();
    for (int i = 0; alike && i < cameItems.size(); i++) {
      alike = areAlike(cameItems.get(i), wantedItems.get(i), slack);
    }
    return alike;
  }

  /** The same text on a JVM and in a page, and for an int and the double that equals it. */
  static String show(Object value) {
    List<?> items = itemsOf(value);
    if (items != null) {
      return "[" + String.join(", ", showEach(items)) + "]";
    } else if (value instanceof Set<?> set) {
      return showSorted(showEach(new ArrayList<>(set)));
    } else if (value instanceof Map<?, ?> map) {
      List<String> entries = new ArrayList<>();
      map.forEach((key, item) -> entries.add(show(key) + "=" + show(item)));
      return showSorted(entries);
    } else if (value instanceof String text) {
      return '"' + withoutHashCodes(text).replace("\n", "\\n") + '"';
    } else if (value instanceof Character letter) {
      return "'" + letter + "'";
    } else if (value instanceof Double || value instanceof Float) {
      return showDecimal(((Number) value).doubleValue());
    }
    return withoutHashCodes(String.valueOf(value));
  }

  /** Object's own toString ends in a number that differs from run to run. */
  static String withoutHashCodes(String text) {
    StringBuilder kept = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      kept.append(text.charAt(i));
      int end = i + 1;
      while (text.charAt(i) == '@'
          && end < text.length()
          && Character.digit(text.charAt(end), 16) >= 0) {
        end++;
      }
      if (end > i + 1 && (end == text.length() || !Character.isLetter(text.charAt(end)))) {
        kept.append("...");
        i = end - 1;
      }
    }
    return kept.toString();
  }

  private static String showDecimal(double number) {
    if (!(Math.abs(number) < 1e12)) {
      return Double.toString(number);
    }
    long thousandths = Math.round(Math.abs(number) * 1000);
    String text = thousandths / 1000 + "." + Long.toString(1000 + thousandths % 1000).substring(1);
    int end = text.length();
    while (text.charAt(end - 1) == '0') {
      end--;
    }
    String sign = number < 0 && thousandths > 0 ? "-" : "";
    return sign + text.substring(0, text.charAt(end - 1) == '.' ? end - 1 : end);
  }

  private static String showSorted(List<String> items) {
    items.sort(null);
    return "{" + String.join(", ", items) + "}";
  }

  private static List<String> showEach(List<?> items) {
    List<String> shown = new ArrayList<>();
    for (int i = 0; i < items.size() && i <= MOST_ITEMS; i++) {
      shown.add(i < MOST_ITEMS ? show(items.get(i)) : "...");
    }
    return shown;
  }

  /** Null unless it is a list or an array. */
  private static List<?> itemsOf(Object value) {
    if (value instanceof List<?> list) {
      return list;
    } else if (value == null || !value.getClass().isArray()) {
      return null;
    }
    List<Object> items = new ArrayList<>();
    if (value instanceof Object[] array) {
      items.addAll(Arrays.asList(array));
    } else if (value instanceof int[] array) {
      for (int item : array) {
        items.add(item);
      }
    } else if (value instanceof double[] array) {
      for (double item : array) {
        items.add(item);
      }
    } else if (value instanceof float[] array) {
      for (float item : array) {
        items.add(item);
      }
    } else if (value instanceof long[] array) {
      for (long item : array) {
        items.add(item);
      }
    } else if (value instanceof char[] array) {
      for (char item : array) {
        items.add(item);
      }
    } else if (value instanceof boolean[] array) {
      for (boolean item : array) {
        items.add(item);
      }
    }
    return items;
  }
}
