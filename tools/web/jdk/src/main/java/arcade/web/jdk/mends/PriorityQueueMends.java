package arcade.web.jdk.mends;

import java.util.Collection;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.Predicate;

/** Equal items leave a PriorityQueue in Java's order, on which a game's path finding depends. */
@Mends("java/util/PriorityQueue")
abstract class PriorityQueueMends {
  Object[] data;
  Comparator<Object> comparator;
  int size;
  int version;

  void fillFromCollection(Collection<?> items) {
    for (Object item : items) {
      data[size++] = Objects.requireNonNull(item);
    }
    arrange();
  }

  @Adds
  public boolean removeIf(Predicate<Object> unwanted) {
    int before = size;
    size = 0;
    for (int i = 0; i < before; i++) {
      if (!unwanted.test(data[i])) {
        data[size++] = data[i];
      }
    }
    arrange();
    version += before - size;
    return size < before;
  }

  @Adds
  public boolean remove(Object item) {
    for (int i = 0; i < size; i++) {
      if (data[i].equals(item)) {
        removeAt(i);
        while (i > 0 && i < size && compare(i, (i - 1) / 2) < 0) {
          i = swap(i, (i - 1) / 2);
        }
        return true;
      }
    }
    return false;
  }

  void removeAt(int index) {
    version++;
    data[index] = data[--size];
    data[size] = null;
    sink(index);
  }

  private void arrange() {
    for (int i = size / 2 - 1; i >= 0; i--) {
      sink(i);
    }
  }

  private void sink(int index) {
    int left = 2 * index + 1;
    int child = left + 1 < size && compare(left, left + 1) > 0 ? left + 1 : left;
    if (child < size && compare(index, child) > 0) {
      sink(swap(index, child));
    }
  }

  private int compare(int one, int other) {
    return comparator.compare(data[one], data[other]);
  }

  private int swap(int from, int to) {
    Object item = data[from];
    data[from] = data[to];
    data[to] = item;
    return to;
  }
}
