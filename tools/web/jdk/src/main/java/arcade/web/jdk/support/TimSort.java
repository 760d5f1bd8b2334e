package arcade.web.jdk.support;

import java.util.Arrays;
import java.util.Comparator;

/**
 * Tim Peters's merge sort, which asks a comparator the same questions as a JVM's sort, in the same
 * order. Only so does a comparator that contradicts itself, as one with no answer for a tie does,
 * give the same list or the same exception.
 */
public final class TimSort {
  private static final int SHORTEST_TO_MERGE = 32;
  private static final int LONG_STREAK = 7;

  private final Object[] items;
  private final Comparator<Object> order;

  /** How often in a row one run must win, before a merge searches it for the end of the streak. */
  private int streakToSearch = LONG_STREAK;

  /** A merge starts at the end where its shorter run lies. */
  private boolean forwards;

  private int nextPlace;

  private TimSort(Object[] items, Comparator<Object> order) {
    this.items = items;
    this.order = order;
  }

  public static void sort(Object[] items, Comparator<Object> order) {
    new TimSort(items, order).sort();
  }

  private void sort() {
    int shortestRun = items.length;
    while (shortestRun >= SHORTEST_TO_MERGE) {
      shortestRun >>= 1;
    }
    shortestRun +=
        items.length % Math.max(1, Integer.highestOneBit(items.length) >> 4) == 0 ? 0 : 1;
    int[] ends = new int[64]; // Run number n lies between ends[n - 1] and ends[n].
    int runs = 0;
    while (ends[runs] < items.length) {
      ends[runs + 1] = sortRun(ends[runs], Math.min(items.length, ends[runs] + shortestRun));
      runs = mergeRuns(ends, runs + 1, false);
    }
    mergeRuns(ends, runs, true);
  }

  /**
   * Takes the items that are in order, or in reverse, inserts more up to least, and gives the end.
   */
  private int sortRun(int start, int least) {
    int end = Math.min(start + 2, items.length);
    boolean falls = end - start == 2 && order.compare(items[start + 1], items[start]) < 0;
    while (end < items.length && order.compare(items[end], items[end - 1]) < 0 == falls) {
      end++;
    }
    for (int low = start, high = end - 1; falls && low < high; low++, high--) {
      Object item = items[low];
      items[low] = items[high];
      items[high] = item;
    }
    for (; end < least; end++) {
      Object item = items[end];
      int place = new Run(items, start, end, true).placeBetween(item, start, end);
      System.arraycopy(items, place, items, place + 1, end - place);
      items[place] = item;
    }
    return end;
  }

  /** Merges the last runs until each is longer than the next two together, or else all of them. */
  private int mergeRuns(int[] ends, int count, boolean all) {
    int runs = count;
    for (; runs > 1; runs--) {
      int last = ends[runs] - ends[runs - 1];
      boolean crowded = isShort(ends, runs - 2) || isShort(ends, runs - 3);
      if (!all && !crowded && ends[runs - 1] - ends[runs - 2] > last) {
        break;
      }
      boolean earlier = (all || crowded) && runs > 2 && ends[runs - 2] - ends[runs - 3] < last;
      int middle = earlier ? runs - 2 : runs - 1;
      merge(ends[middle - 1], ends[middle], ends[middle + 1]);
      System.arraycopy(ends, middle + 1, ends, middle, runs - middle);
    }
    return runs;
  }

  private static boolean isShort(int[] ends, int run) {
    return run > 0 && ends[run] - ends[run - 1] <= ends[run + 2] - ends[run];
  }

  private void merge(int from, int middle, int to) {
    int start = new Run(items, from, middle, true).placeOf(items[middle], true);
    int end =
        start == middle
            ? middle
            : new Run(items, middle, to, false).placeOf(items[middle - 1], false);
    if (end == middle) {
      return;
    }
    Object[] both = Arrays.copyOfRange(items, start, end);
    Run first = new Run(both, 0, middle - start, true);
    Run second = new Run(both, middle - start, both.length, false);
    forwards = first.size() <= second.size();
    nextPlace = forwards ? start : end - 1;
    Run shorter = forwards ? first : second;
    Run longer = forwards ? second : first;
    shorter.reserved = 1; // Its last item is known to come after all of the other run.
    boolean more = longer.move(1) && shorter.size() > 1;
    while (more) {
      more = mergeSingly(first, second) && mergeByStreaks(first, second);
    }
    streakToSearch = Math.max(1, streakToSearch);
    if (shorter.size() == 0) {
      throw new IllegalArgumentException("Comparison method violates its general contract!");
    }
    longer.move(longer.size());
    shorter.move(shorter.size());
  }

  /** False when a run is used up, as for the methods that follow. */
  private boolean mergeSingly(Run first, Run second) {
    Run last = null;
    int streak = 0;
    while (streak < streakToSearch) {
      Run winner = order.compare(second.next(), first.next()) < 0 == forwards ? second : first;
      streak = winner == last ? streak + 1 : 1;
      last = winner;
      if (!winner.move(1)) {
        return false;
      }
    }
    return true;
  }

  private boolean mergeByStreaks(Run first, Run second) {
    for (int longest = LONG_STREAK; longest >= LONG_STREAK; streakToSearch--) {
      int streak = first.countBefore(second.next());
      if (!first.move(streak) || !second.move(1)) {
        return false;
      }
      longest = streak;
      streak = second.countBefore(first.next());
      if (!second.move(streak) || !first.move(1)) {
        return false;
      }
      longest = Math.max(longest, streak);
    }
    streakToSearch = Math.max(0, streakToSearch) + 2;
    return true;
  }

  /** What is left of a stretch of items that are in order. */
  private final class Run {
    private final Object[] source;
    private final boolean winsTies;
    private int start;
    private int end;
    private int reserved;

    Run(Object[] source, int start, int end, boolean winsTies) {
      this.source = source;
      this.start = start;
      this.end = end;
      this.winsTies = winsTies;
    }

    int size() {
      return end - start;
    }

    Object next() {
      return source[forwards ? start : end - 1];
    }

    boolean move(int count) {
      for (int i = 0; i < count; i++) {
        items[forwards ? nextPlace++ : nextPlace--] = source[forwards ? start++ : --end];
      }
      return size() > reserved;
    }

    int countBefore(Object item) {
      return forwards ? placeOf(item, true) - start : end - placeOf(item, false);
    }

    /** Looks from one end in ever longer strides, and then within the last stride. */
    int placeOf(Object item, boolean fromStart) {
      int near = 0;
      int far = 0;
      while (far < size()
          && goesAfter(item, fromStart ? start + far : end - 1 - far) == fromStart) {
        near = far + 1;
        far = 2 * far + 1;
      }
      far = Math.min(far, size());
      return fromStart
          ? placeBetween(item, start + near, start + far)
          : placeBetween(item, end - far, end - near);
    }

    int placeBetween(Object item, int low, int high) {
      int middle = (low + high) >>> 1;
      if (low == high) {
        return low;
      }
      return goesAfter(item, middle)
          ? placeBetween(item, middle + 1, high)
          : placeBetween(item, low, middle);
    }

    private boolean goesAfter(Object item, int index) {
      return order.compare(item, source[index]) >= (winsTies ? 0 : 1);
    }
  }
}
