package arcade.web.jdk.mends;

import arcade.web.jdk.support.JavaOperations;
import arcade.web.runtime.MemoryLimit;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Makes a list fail just where Java's does, and in the same words. */
public final class ListMends {
  private ListMends() {}

  public static int checked(int index, int most, int size) {
    if (index < 0 || index > most) {
      throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }
    return index;
  }

  /** TeaVM's iterator keeps the size that the list had at the start. */
  @Mends("java/util/AbstractList$1")
  abstract static class ListIteratorMend {
    AbstractList<?> outer;

    int index;
    int removeIndex;

    abstract void checkConcurrentModification();

    public boolean hasNext() {
      return index != outer.size();
    }

    public Object next() {
      checkConcurrentModification();
      if (index >= outer.size()) {
        throw new NoSuchElementException();
      }
      removeIndex = index;
      return outer.get(index++);
    }
  }

  @Mends("java/util/AbstractList$TListIteratorImpl")
  abstract static class TwoWayIteratorMend {
    int sz;

    @Wraps
    public void add(Object item) {
      add(item);
      sz++;
    }
  }

  @Mends("java/util/AbstractList")
  abstract static class AbstractListMend implements List<Object> {
    @Wraps
    public ListIterator<Object> listIterator(int index) {
      return listIterator(checked(index, size(), size()));
    }

    @Wraps
    public List<Object> subList(int from, int to) {
      if (from < 0 || to > size()) {
        throw new IndexOutOfBoundsException(from < 0 ? "fromIndex = " + from : "toIndex = " + to);
      }
      return subList(from, to);
    }
  }

  @Mends("java/util/AbstractCollection")
  abstract static class AbstractCollectionMend implements Collection<Object> {
    /** Java asks the equals of what is looked for, and TeaVM that of each item. */
    public boolean contains(Object wanted) {
      return skipsTo(wanted, iterator());
    }

    public boolean remove(Object wanted) {
      Iterator<Object> items = iterator();
      boolean found = skipsTo(wanted, items);
      if (found) {
        items.remove();
      }
      return found;
    }

    private static boolean skipsTo(Object wanted, Iterator<Object> items) {
      while (items.hasNext()) {
        if (Objects.equals(wanted, items.next())) {
          return true;
        }
      }
      return false;
    }

    @Wraps
    public boolean addAll(Collection<?> items) {
      return addAll(items == this ? new ArrayList<>(items) : items);
    }
  }

  @Mends("java/util/AbstractSequentialList")
  abstract static class SequentialListMend implements List<Object> {
    @Wraps
    public Object get(int index) {
      return get(checked(index, size() - 1, size()));
    }

    @Wraps
    public Object set(int index, Object item) {
      return set(checked(index, size() - 1, size()), item);
    }

    @Wraps
    public Object remove(int index) {
      return remove(checked(index, size() - 1, size()));
    }
  }

  @Mends("java/util/LinkedList$SequentialListIterator")
  abstract static class LinkedListIteratorMend {
    LinkedList<?> outer;
    int index;

    public boolean hasNext() {
      return index < outer.size();
    }
  }

  @Mends("java/util/ArrayList")
  abstract static class ArrayListMend {
    Object[] array;
    int size;
    int modCount;

    public void forEach(Consumer<Object> action) {
      int changes = modCount;
      for (int i = 0; i < size; i++) {
        action.accept(array[i]);
        if (modCount != changes) {
          throw new ConcurrentModificationException();
        }
      }
    }

    /** Each item is judged before any is removed, for a test that looks at the list. */
    @Adds
    public boolean removeIf(Predicate<Object> unwanted) {
      int changes = modCount;
      Object[] kept = null; // A game asks in every frame, and seldom removes anything.
      int count = 0;
      for (int i = 0; i < size && modCount == changes; i++) {
        if (unwanted.test(array[i])) {
          kept = kept == null ? array.clone() : kept;
        } else {
          (kept == null ? array : kept)[count++] = array[i];
        }
      }
      if (modCount != changes) {
        throw new ConcurrentModificationException();
      }
      if (kept != null) {
        Arrays.fill(kept, count, size, null);
        array = kept;
        size = count;
        modCount++;
      }
      return kept != null;
    }

    @Wraps
    public boolean addAll(int index, Collection<Object> items) {
      return addAll(index, items == this ? new ArrayList<>(items) : items);
    }

    public void ensureCapacity(int wanted) {
      if (array.length < wanted) {
        array = Arrays.copyOf(array, MemoryLimit.grown(array.length, wanted, false));
      }
    }

    void checkIndex(int index) {
      if (index < 0 || index >= size) {
        throw new IndexOutOfBoundsException(JavaOperations.outOfBounds(index, size));
      }
    }

    void checkIndexForAdd(int index) {
      checked(index, size, size);
    }
  }
}
