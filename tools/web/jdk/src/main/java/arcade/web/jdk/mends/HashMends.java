package arcade.web.jdk.mends;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Gives a HashMap and a HashSet Java's order: the same slots, filled and split in the same way. */
public final class HashMends {
  private HashMends() {}

  /** The linker calls this on each key's hash code. */
  public static int spread(int hash) {
    return hash ^ hash >>> 16;
  }

  @Mends("java/util/HashMap$HashEntry")
  static class Entry {
    int origKeyHash;
    Entry next;

    Entry(Object key, int hash) {}
  }

  @Mends("java/util/HashSet")
  abstract static class Bag {
    Bag(HashMap<?, ?> map) {}

    public Bag(Collection<?> items) {
      this(new HashMap<>(Math.max(items.size() * 4 / 3 + 1, 16)));
      for (Object item : items) {
        add(item);
      }
    }

    public abstract boolean add(Object item);
  }

  @Mends("java/util/HashMap")
  abstract static class Table {
    Entry[] elementData;
    int elementCount;
    int threshold;

    /** What merge and its kin add goes first in its slot, and the table grows only next time. */
    boolean computed;

    Table(int capacity) {}

    public Table(Map<?, ?> map) {
      this(map.isEmpty() ? 16 : map.size() * 4 / 3 + 1);
      putAllImpl(map);
    }

    public abstract Object get(Object key);

    public abstract Object put(Object key, Object value);

    public abstract Object remove(Object key);

    abstract void computeThreshold();

    public Object computeIfAbsent(Object key, Function<Object, Object> maker) {
      Object old = getWithRoom(key);
      Object made = old == null ? maker.apply(key) : null;
      return made == null ? old : keep(key, made);
    }

    public Object compute(Object key, BiFunction<Object, Object, Object> change) {
      return keep(key, change.apply(key, getWithRoom(key)));
    }

    public Object merge(Object key, Object value, BiFunction<Object, Object, Object> join) {
      Object old = getWithRoom(key);
      return keep(key, old == null ? value : join.apply(old, value));
    }

    void putAllImpl(Map<?, ?> map) {
      while (map.size() > threshold) {
        rehash();
      }
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        put(entry.getKey(), entry.getValue());
      }
    }

    Entry createHashedEntry(Object key, int slot, int hash) {
      Entry entry = new Entry(key, hash);
      if (computed) {
        entry.next = elementData[slot];
        elementData[slot] = entry;
      } else {
        append(entry);
      }
      return entry;
    }

    void rehash() {
      if (computed) {
        return;
      }
      Entry[] old = elementData;
      elementData = new Entry[2 * old.length];
      computeThreshold();
      for (Entry first : old) {
        for (Entry entry = first; entry != null; ) {
          Entry next = entry.next;
          append(entry);
          entry = next;
        }
      }
    }

    private void append(Entry entry) {
      int slot = entry.origKeyHash & elementData.length - 1;
      Entry last = elementData[slot];
      while (last != null && last.next != null) {
        last = last.next;
      }
      entry.next = null;
      if (last == null) {
        elementData[slot] = entry;
      } else {
        last.next = entry;
      }
    }

    private Object getWithRoom(Object key) {
      if (elementCount > threshold) {
        rehash();
      }
      return get(key);
    }

    private Object keep(Object key, Object value) {
      computed = true;
      if (value == null) {
        remove(key);
      } else {
        put(key, value);
      }
      computed = false;
      return value;
    }
  }
}
