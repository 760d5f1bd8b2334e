package arcade.web.jdk.mends;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Gives a HashMap and a HashSet Java's order: the same slots, filled and split in the same way. */
public final class HashMends {
  private HashMends() {}

  /** LibraryEdits puts a call of this after each of a table's calls of hashCode. */
  public static int spread(int hash) {
    return hash ^ hash >>> 16;
  }

  @Mends("java/util/HashMap$HashEntry")
  static class HashEntryMend {
    int origKeyHash;
    HashEntryMend next;

    HashEntryMend(Object key, int hash) {}
  }

  @Mends("java/util/HashSet")
  abstract static class HashSetMend {
    HashSetMend(HashMap<?, ?> map) {}

    public HashSetMend(Collection<?> items) {
      this(new HashMap<>(Math.max(items.size() * 4 / 3 + 1, 16)));
      for (Object item : items) {
        add(item);
      }
    }

    public abstract boolean add(Object item);
  }

  @Mends("java/util/HashMap")
  abstract static class HashMapMend {
    HashEntryMend[] elementData;
    int elementCount;
    int threshold;
    int modCount;

    /** In Java, a key added by compute or merge goes first in its slot, and delays growth. */
    @Adds boolean computed;

    HashMapMend(int capacity) {}

    public HashMapMend(Map<?, ?> map) {
      this(map.isEmpty() ? 16 : map.size() * 4 / 3 + 1);
      putAllImpl(map);
    }

    public abstract Object get(Object key);

    public abstract Object put(Object key, Object value);

    public abstract Object remove(Object key);

    abstract void computeThreshold();

    @Adds
    public Object computeIfAbsent(Object key, Function<Object, Object> maker) {
      Object old = growAndGet(key);
      Object made = old == null ? maker.apply(key) : null;
      return made == null ? old : putComputed(key, made);
    }

    @Adds
    public Object compute(Object key, BiFunction<Object, Object, Object> change) {
      return putComputed(key, change.apply(key, growAndGet(key)));
    }

    @Adds
    public Object merge(Object key, Object value, BiFunction<Object, Object, Object> join) {
      Object old = growAndGet(key);
      return putComputed(key, old == null ? value : join.apply(old, value));
    }

    void putAllImpl(Map<?, ?> map) {
      if (modCount == 0 && elementData.length == 16 && !map.isEmpty()) {
        // Java makes a new map's table only now, and no larger than this needs.
        elementData = new HashEntryMend[Integer.highestOneBit(map.size() * 4 / 3) * 2];
        computeThreshold();
      }
      while (map.size() > threshold) {
        rehash();
      }
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        put(entry.getKey(), entry.getValue());
      }
    }

    HashEntryMend createHashedEntry(Object key, int slot, int hash) {
      HashEntryMend entry = new HashEntryMend(key, hash);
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
      HashEntryMend[] old = elementData;
      elementData = new HashEntryMend[2 * old.length];
      computeThreshold();
      for (HashEntryMend first : old) {
        for (HashEntryMend entry = first; entry != null; ) {
          HashEntryMend next = entry.next;
          append(entry);
          entry = next;
        }
      }
    }

    private void append(HashEntryMend entry) {
      int slot = entry.origKeyHash & elementData.length - 1;
      HashEntryMend last = elementData[slot];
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

    private Object growAndGet(Object key) {
      if (elementCount > threshold) {
        rehash();
      }
      return get(key);
    }

    private Object putComputed(Object key, Object value) {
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
