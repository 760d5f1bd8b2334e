package arcade.lines;

import static arcade.lines.OpenCall.NO_VALUE;

import java.util.List;
import processing.core.PApplet;

/**
 * Notices when the value at the end of a path changes. It is told of every write in a game, so it
 * looks further only if the write was to an object along the path.
 */
final class WatchedPath {
  private static final String KEY = "[key ";
  private static final String VALUE = "[value of key ";

  private final String root;
  private final int number;
  private final List<String> names;
  private final ObjectLayouts layouts;

  /** The root, and what each name leads to as far as the path goes at present. */
  private final Object[] along;

  private Object value = NO_VALUE;
  private int lastSlot = -1;

  /** Has more been found than that the root was made? */
  private boolean wasWritten;

  WatchedPath(String root, List<String> names, ObjectLayouts layouts) {
    this.root = root;
    this.names = names;
    this.layouts = layouts;
    number = root.startsWith("#") ? Integer.parseInt(root.substring(1)) : 0;
    along = new Object[names.size() + 1];
  }

  /** Is this the root, and has a line given the path its first value by making it? */
  boolean made(Object object) {
    if (along[0] != null || !isRoot(object)) {
      return false;
    }
    along[0] = object;
    value = follow();
    return names.isEmpty() || number > 0 && value != NO_VALUE;
  }

  private boolean isRoot(Object object) {
    if (number > 0) {
      return ObjectLayout.numberOf(object) == number;
    } else if (root.equals(Watch.SKETCH)) {
      return object instanceof PApplet;
    }
    ObjectLayout layout = layouts.of(object);
    return layout.shape.equals("statics") && root.equals("static " + layout.name);
  }

  boolean changed(Object object, int slot) {
    boolean isAlong = object == null;
    for (Object it : along) {
      isAlong |= it == object;
    }
    if (!isAlong || along[0] == null || names.isEmpty()) {
      return false;
    }
    Object was = value;
    value = follow();
    boolean isToIt = slot >= 0 && slot == lastSlot && object == along[names.size() - 1];
    // The runner sets a sketch's own fields, such as mouseX, and no line of the game is to blame.
    boolean isRunners = along[0] instanceof PApplet && names.size() == 1 && isLibrarys(along[0]);
    boolean differs = !ValueFormat.isSame(was, value) && (!isRunners || slot < 0 && object != null);
    boolean found = value != NO_VALUE && (differs || isToIt && !wasWritten);
    wasWritten |= found;
    return found;
  }

  private boolean isLibrarys(Object holder) {
    return lastSlot >= layouts.of(holder).ownFields;
  }

  private Object follow() {
    Object at = along[0];
    for (int i = 0; i < names.size(); i++) {
      at = at == null || at == NO_VALUE ? NO_VALUE : step(at, names.get(i));
      along[i + 1] = at;
    }
    return at instanceof StringBuilder text ? text.toString() : at;
  }

  private Object step(Object holder, String name) {
    ObjectLayout layout = layouts.of(holder);
    if (!name.startsWith("[")) {
      lastSlot = layout.fieldNames.lastIndexOf(name);
      return lastSlot < 0 ? NO_VALUE : layout.field(holder, lastSlot);
    }
    boolean isMap = layout.shape.equals("map");
    int start = name.startsWith(KEY) ? KEY.length() : name.startsWith(VALUE) ? VALUE.length() : 1;
    String inside = name.substring(start, name.length() - 1);
    if (isMap && start == 1) {
      return valueOfKey(layout.items(holder, ObjectLayout.MOST_ITEMS), inside);
    }
    lastSlot = indexIn(inside);
    if (lastSlot < 0 || lastSlot >= layout.countOf(holder)) {
      return NO_VALUE;
    }
    return layout.item(holder, isMap ? 2 * lastSlot + (name.startsWith(KEY) ? 0 : 1) : lastSlot);
  }

  /** -1 for a key, where the path once led to a list and not yet to a map. */
  private static int indexIn(String text) {
    boolean isNumber = !text.isEmpty() && text.length() < 10;
    for (int i = 0; i < text.length(); i++) {
      isNumber &= text.charAt(i) >= '0' && text.charAt(i) <= '9';
    }
    return isNumber ? Integer.parseInt(text) : -1;
  }

  private static Object valueOfKey(List<Object> items, String key) {
    for (int i = 0; i < items.size(); i += 2) {
      Object it = items.get(i);
      boolean hasText = ValueFormat.isPlain(it) || it instanceof Enum;
      if (hasText && (key.equals(ValueFormat.exact(it)) || key.equals(ValueFormat.brief(it)))) {
        return items.get(i + 1);
      }
    }
    return NO_VALUE;
  }
}
