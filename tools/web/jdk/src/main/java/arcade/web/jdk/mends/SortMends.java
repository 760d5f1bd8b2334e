package arcade.web.jdk.mends;

import arcade.web.jdk.support.JavaOperations;
import arcade.web.jdk.support.TimSort;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Sorting and sorted maps that end as Java's do, even if a comparator has no answer for a tie. */
public final class SortMends {
  private SortMends() {}

  /** Leads down one side of a tree to a key, which a comparator with no ties would never find. */
  public static Comparator<Object> towards(int side) {
    return (key, other) -> key == other ? 0 : side;
  }

  @Mends("java/util/Arrays")
  abstract static class ArraysMend {
    public static native void sort(Object[] items);

    public static void sort(Object[] items, Comparator<Object> order) {
      if (order == null) {
        sort(items);
      } else {
        TimSort.sort(items, order);
      }
    }
  }

  @Mends("java/util/Collections")
  abstract static class CollectionsMend {
    /** An ArrayList counts its own sort as a change, which ends a loop over it. */
    @Wraps
    public static void sort(List<Object> items, Comparator<Object> order) {
      if (items instanceof ArrayList) {
        items.sort(order);
      } else {
        sort(items, order);
      }
    }
  }

  @Mends("java/util/Comparator$NaturalOrder")
  abstract static class NaturalOrderMend {
    @Wraps
    public int compare(Object one, Object other) {
      JavaOperations.checkCast(one, one instanceof Comparable, "java.lang.Comparable");
      return compare(one, other);
    }
  }

  @Mends("java/util/TreeMap$TreeNode")
  abstract static class TreeNodeMend {}

  @Mends("java/util/TreeMap")
  abstract static class TreeMapMend {
    TreeNodeMend root;
    int modCount;
    Comparator<Object> comparator;
    @Adds Object newest;

    abstract TreeNodeMend findExact(Object key);

    /** A new value is no change that ends a loop over the keys, and a new key is not looked for. */
    @SuppressWarnings("unchecked")
    public Object put(Object key, Object value) {
      Object entry = findExact(key);
      if (entry == null) {
        root = getOrCreateNode(root, key);
        entry = newest;
        modCount++;
      }
      return ((AbstractMap.SimpleEntry<Object, Object>) entry).setValue(value);
    }

    @Wraps
    public Map.Entry<?, ?> pollFirstEntry() {
      Comparator<Object> own = comparator;
      comparator = towards(-1);
      Map.Entry<?, ?> entry = pollFirstEntry();
      comparator = own;
      return entry;
    }

    @Wraps
    public Map.Entry<?, ?> pollLastEntry() {
      Comparator<Object> own = comparator;
      comparator = towards(1);
      Map.Entry<?, ?> entry = pollLastEntry();
      comparator = own;
      return entry;
    }

    /** TeaVM's calls this again for each level of the tree. */
    @Wraps
    TreeNodeMend getOrCreateNode(TreeNodeMend top, Object key) {
      TreeNodeMend node = getOrCreateNode(top, key);
      newest = top == null ? node : newest;
      return node;
    }
  }
}
