package arcade.lines;

import static arcade.lines.OpenCall.NO_VALUE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Logs the objects that a game can reach, and each change to them. An object is read when it is
 * first seen, with all that it leads to. After that the hooks say what to read again.
 */
final class HeapTracker {
  /** How many fields and items are read at one go. Objects beyond that wait until they are used. */
  private static final int MOST_SLOTS = 100_000;

  /** Stands for an implied this, whose fields are shown with no prefix. */
  static final String THIS = "this";

  private final ObjectLayouts layouts;
  private final Supplier<Map<Object, Object>> identityMaps;
  private final List<TrackedObject> unread = new ArrayList<>();

  /** Those that a view, such as an iterator, may change. */
  private final List<TrackedObject> changeable = new ArrayList<>();

  private Map<Object, Object> known;
  private Map<Object, Object> knownEarlier;
  private LineLog log;

  HeapTracker(ObjectLayouts layouts, Supplier<Map<Object, Object>> identityMaps) {
    this.layouts = layouts;
    this.identityMaps = identityMaps;
    known = identityMaps.get();
  }

  /** Forgets all objects. Those that are seen again in this log stay the same TrackedObject. */
  void startLog(LineLog next) {
    log = next;
    knownEarlier = known;
    known = identityMaps.get();
    changeable.clear();
    for (Object statics : layouts.readableStatics()) {
      see(statics, null);
    }
  }

  /** A value as a log holds it. The alias may be null. */
  Object see(Object value, String alias) {
    Object seen = track(value, null);
    if (seen instanceof TrackedObject it) {
      it.alias = alias == null ? it.alias : alias;
      if (it.fields == null) {
        unread.add(it);
        readAll();
      }
    }
    return seen;
  }

  private Object track(Object value, String alias) {
    if (value == NO_VALUE || ValueFormat.isPlain(value)) {
      return value;
    }
    TrackedObject tracked = (TrackedObject) known.get(value);
    if (tracked == null) {
      tracked = (TrackedObject) knownEarlier.get(value);
      tracked = tracked == null ? new TrackedObject(value, layouts.of(value)) : tracked;
      tracked.alias = alias == null ? tracked.alias : alias;
      tracked.fields = null;
      tracked.firstSight = new TrackedObject.FirstSight(tracked, log.step());
      log.objects.add(tracked.firstSight);
      log.size += 4;
      known.put(value, tracked);
      unread.add(tracked);
    }
    return tracked;
  }

  private void readAll() {
    int limit = log.size + MOST_SLOTS;
    for (int i = 0; i < unread.size() && log.size < limit; i++) {
      if (unread.get(i).fields == null) {
        read(unread.get(i));
      }
    }
    unread.clear();
  }

  private void read(TrackedObject it) {
    ObjectLayout layout = it.layout;
    Object[] fields = new Object[layout.fieldNames.size()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = track(layout.field(it.object, i), layout.fieldNames.get(i));
    }
    it.items = itemsOf(it);
    it.count = layout.countOf(it.object);
    it.fields = fields;
    it.firstSight.fields = fields.clone();
    it.firstSight.items = it.items.toArray();
    it.firstSight.count = it.count;
    log.size += fields.length + it.items.size();
    if (layout.hasItems || fields.length > layout.ownFields) {
      changeable.add(it);
    }
  }

  private List<Object> itemsOf(TrackedObject it) {
    List<Object> items = it.layout.items(it.object, ObjectLayout.MOST_ITEMS);
    for (int i = 0; i < items.size(); i++) {
      boolean isAsBefore =
          it.fields != null
              && i < it.items.size()
              && it.items.get(i) instanceof TrackedObject old
              && old.object == items.get(i);
      items.set(i, isAsBefore ? it.items.get(i) : track(items.get(i), null));
    }
    return items;
  }

  /** The name is that of the field as the line has it, or null. */
  void wrote(Object target, int index, String name) {
    if (!(see(target, null) instanceof TrackedObject it)) {
      return;
    }
    String field = it.layout.fieldNames.get(index);
    Object value = see(it.layout.field(target, index), field);
    String words = (name == null ? it.alias + "." + field : name) + " = ";
    log.change(LineReport.FIELD, it, index, value, it.fields[index], words);
    it.fields[index] = value;
  }

  void stored(Object array, int index, String name) {
    TrackedObject it = (TrackedObject) see(array, null);
    Object value = see(it.layout.item(array, index), null);
    Object was = index < it.items.size() ? it.items.set(index, value) : NO_VALUE;
    String words = (name == null ? it.alias : name) + "[" + index + "] = ";
    log.change(LineReport.ITEM, it, index, value, was, words);
  }

  /**
   * Logs what the library has changed in an object. With an empty name, the change gets no
   * sentence.
   */
  void touched(Object object, String name) {
    if (known.get(object) instanceof TrackedObject it && it.fields != null) {
      compare(it, name == null ? it.alias : name);
    }
  }

  /** The same for every object that the library can change. */
  void touchedAny(boolean withArrays) {
    for (int i = 0; i < changeable.size(); i++) {
      TrackedObject it = changeable.get(i);
      if (withArrays || !it.layout.shape.equals("array")) {
        compare(it, it.alias);
      }
    }
  }

  private void compare(TrackedObject it, String name) {
    for (int i = it.layout.ownFields; i < it.fields.length; i++) {
      Object value = it.layout.field(it.object, i);
      if (!ValueFormat.isSame(value, it.fields[i])) {
        boolean isWhole = it.object instanceof StringBuilder || it.object instanceof Number;
        String field = it.layout.fieldNames.get(i);
        String words = (isWhole ? name : name.equals(THIS) ? field : name + "." + field) + " = ";
        log.change(LineReport.FIELD, it, i, value, it.fields[i], name.isEmpty() ? null : words);
        it.fields[i] = value;
      }
    }
    if (it.layout.hasItems) {
      List<Object> items = itemsOf(it);
      readAll();
      new ItemChanges(it, items, name, log).log();
    }
  }
}
