package arcade.web.jdk.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

class TimSortTest {
  private static final String REFUSED = "Comparison method violates its general contract!";
  private static final List<IntBinaryOperator> COMPARATORS =
      List.of(
          (a, b) -> a - b,
          (a, b) -> a < b ? -1 : 0,
          (a, b) -> a > b ? 1 : 0,
          (a, b) -> a / 8 < b / 8 ? 1 : -1,
          (a, b) -> a / 8 > b / 8 ? 1 : -1,
          (a, b) -> (a - b) / 20,
          (a, b) -> (a * 31 + b * 17) % 23 == 0 ? b - a : a - b);

  @Test
  void asksWhatThisJvmAsksAndEndsAsItDoes() {
    int refusals = 0;
    for (int seed = 0; seed < 1500; seed++) {
      List<Object> expected = questionsAndResult(seed, Arrays::sort);
      assertEquals(expected, questionsAndResult(seed, TimSort::sort), "seed " + seed);
      refusals += expected.contains(REFUSED) ? 1 : 0;
    }
    assertTrue(refusals > 10, refusals + " sorts were refused");
  }

  /** The numbers wander, so that there are runs and streaks of every length. */
  private static List<Object> questionsAndResult(
      int seed, BiConsumer<Object[], Comparator<Object>> sort) {
    Random random = new Random(seed * 7919L);
    Object[] items = new Object[seed < 140 ? seed / 2 : random.nextInt(900)];
    int jumps = 1 + random.nextInt(80);
    for (int i = 0, value = 0; i < items.length; i++) {
      value = random.nextInt(jumps) == 0 ? random.nextInt(500) : value + random.nextInt(4);
      items[i] = value;
    }
    IntBinaryOperator comparator = COMPARATORS.get(seed % COMPARATORS.size());
    List<Object> record = new ArrayList<>();
    try {
      sort.accept(
          items,
          (a, b) -> {
            record.add(List.of(a, b));
            return comparator.applyAsInt((Integer) a, (Integer) b);
          });
      record.add(List.of(items));
    } catch (IllegalArgumentException e) {
      record.add(e.getMessage());
    }
    return record;
  }
}
