package arcade.web.jdk.mends;

import arcade.web.jdk.support.JavaOperations;
import arcade.web.runtime.MemoryLimit;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.LinkedList;
import java.util.NoSuchElementException;
import java.util.function.Consumer;

/** Makes a list fail just where Java's does, and in the same words. */
final class ListMends {
  private ListMends() {}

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
      if (index < 0 || index > size) {
        throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
      }
    }
  }
}
