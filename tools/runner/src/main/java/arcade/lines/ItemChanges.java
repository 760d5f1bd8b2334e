package arcade.lines;

import static arcade.lines.OpenCall.NO_VALUE;

import java.util.List;

/**
 * Finds how the library has changed the items of an array, a collection or a map, and logs that.
 */
final class ItemChanges {
  private final TrackedObject container;
  private final List<Object> before;
  private final List<Object> now;
  private final String name;
  private final LineLog log;
  private final boolean isMap;

  ItemChanges(TrackedObject container, List<Object> now, String name, LineLog log) {
    this.container = container;
    this.now = now;
    this.name = name;
    this.log = log;
    before = container.items;
    isMap = container.layout.shape.equals("map");
  }

  /** What lies between the items that are the same at the start and at the end has changed. */
  void log() {
    int count = container.layout.countOf(container.object);
    int width = isMap ? 2 : 1;
    int start = 0;
    while (start < Math.min(before.size(), now.size()) && isSame(start, start)) {
      start += width;
    }
    int oldEnd = before.size();
    int newEnd = now.size();
    // Where only the first items are kept, the end is no true end: items slide in and out there.
    boolean isCut = Math.max(count, container.count) > ObjectLayout.MOST_ITEMS;
    if (isCut) {
      int grown = (count - container.count) * width;
      oldEnd = Math.max(start, Math.min(oldEnd, newEnd - grown));
      newEnd = Math.max(start, Math.min(newEnd, oldEnd + grown));
    }
    int oldTail = oldEnd;
    int newTail = newEnd;
    while (oldEnd > start && newEnd > start && isSame(oldEnd - width, newEnd - width)) {
      oldEnd -= width;
      newEnd -= width;
    }
    replace(start, oldEnd, newEnd);
    for (int i = before.size() - 1; i >= oldTail; i--) {
      log.change(
          LineReport.REMOVE, container, i - oldTail + newTail, before.get(i), NO_VALUE, null);
    }
    for (int i = newTail; i < now.size(); i++) {
      log.change(LineReport.INSERT, container, i, now.get(i), NO_VALUE, null);
    }
    if (count != container.count) {
      log.change(LineReport.COUNT, container, 0, count, container.count, null);
    }
    container.items = now;
    container.count = count;
  }

  private void replace(int start, int oldEnd, int newEnd) {
    if (oldEnd == newEnd) {
      for (int i = start; i < newEnd; i++) {
        if (!ValueFormat.isSame(before.get(i), now.get(i))) {
          log.change(LineReport.ITEM, container, i, now.get(i), before.get(i), wordsAt(i));
        }
      }
      return;
    }
    for (int i = start; i < oldEnd; i++) {
      boolean isLost = (!isMap || i % 2 == 0) && !holds(now, start, newEnd, before.get(i));
      String words = isLost ? name + " lost " : null;
      log.change(LineReport.REMOVE, container, start, before.get(i), NO_VALUE, words);
    }
    for (int i = start; i < newEnd; i++) {
      boolean isNew = !holds(before, start, oldEnd, now.get(isMap ? i - i % 2 : i));
      log.change(LineReport.INSERT, container, i, now.get(i), NO_VALUE, isNew ? wordsAt(i) : null);
    }
  }

  /**
   * A hash table that grows puts its items in a new order, and has neither lost nor gained them.
   */
  private boolean holds(List<Object> items, int start, int end, Object value) {
    for (int i = start; i < end; i += isMap ? 2 : 1) {
      if (ValueFormat.isSame(items.get(i), value)) {
        return true;
      }
    }
    return false;
  }

  private String wordsAt(int index) {
    if (!isMap) {
      return container.layout.shape.equals("set") ? name + " gained " : name + "[" + index + "] = ";
    } else if (index % 2 == 0) {
      return null;
    }
    Object key = now.get(index - 1);
    String shown =
        key instanceof TrackedObject it ? it.layout.nameOf(it.object) : ValueFormat.brief(key);
    return name + "[" + shown + "] = ";
  }

  private boolean isSame(int oldIndex, int newIndex) {
    return ValueFormat.isSame(before.get(oldIndex), now.get(newIndex))
        && (!isMap || ValueFormat.isSame(before.get(oldIndex + 1), now.get(newIndex + 1)));
  }
}
