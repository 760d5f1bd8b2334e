package arcade.web.jdk.mends;

import arcade.web.jdk.support.StringFormat;
import java.util.HashSet;
import java.util.NoSuchElementException;
import java.util.OptionalDouble;
import java.util.function.DoublePredicate;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What TeaVM's streams lack, and sums and results that differ from Java's. */
public final class StreamMends {
  private StreamMends() {}

  public static String summary(String kind, Object... figures) {
    String layout = "SummaryStatistics{count=%s, sum=?, min=?, average=%f, max=?}";
    return kind
        + StringFormat.of(layout.replace("?", kind.equals("Double") ? "%f" : "%d"), figures);
  }

  /** For distinct. TeaVM's forgets what it has seen between the parts of a concat or a flatMap. */
  public static Predicate<Object> isUnseen() {
    return new HashSet<>()::add;
  }

  public static IntPredicate isUnseenInt() {
    return isUnseen()::test;
  }

  public static LongPredicate isUnseenLong() {
    return isUnseen()::test;
  }

  public static DoublePredicate isUnseenDouble() {
    return isUnseen()::test;
  }

  @Mends("java/util/stream/impl/SimpleStreamImpl")
  abstract static class ObjectStreamMend {
    public abstract Stream<Object> filter(Predicate<Object> test);

    public Stream<Object> distinct() {
      return filter(isUnseen());
    }
  }

  @Mends("java/util/stream/intimpl/SimpleIntStreamImpl")
  abstract static class IntStreamMend {
    public abstract IntStream filter(IntPredicate test);

    public IntStream distinct() {
      return filter(isUnseenInt());
    }
  }

  @Mends("java/util/stream/longimpl/SimpleLongStreamImpl")
  abstract static class LongStreamMend {
    public abstract LongStream filter(LongPredicate test);

    public LongStream distinct() {
      return filter(isUnseenLong());
    }
  }

  @Mends("java/util/stream/Stream")
  abstract static class StreamMend {
    @Adds
    public static <T> Stream<T> ofNullable(T item) {
      return item == null ? Stream.empty() : Stream.of(item);
    }
  }

  @Mends("java/util/stream/doubleimpl/SimpleDoubleStreamImpl")
  abstract static class DoubleStreamMend {
    public abstract double[] toArray();

    public abstract DoubleStream filter(DoublePredicate test);

    public DoubleStream distinct() {
      return filter(isUnseenDouble());
    }

    public double sum() {
      return total(toArray());
    }

    public OptionalDouble average() {
      double[] all = toArray();
      return all.length == 0 ? OptionalDouble.empty() : OptionalDouble.of(total(all) / all.length);
    }

    /** Kahan's sum, in which each addition makes up for the rounding of the one before. */
    private double total(double[] all) {
      double sum = 0;
      double surplus = 0;
      for (double value : all) {
        double step = value - surplus;
        double next = sum + step;
        surplus = Double.isFinite(next) ? next - sum - step : 0;
        sum = next;
      }
      return sum - surplus;
    }
  }

  @Mends("java/util/Optional")
  abstract static class OptionalMend {
    Object value;

    public abstract boolean isPresent();

    public Object get() {
      if (value == null) {
        throw new NoSuchElementException("No value present");
      }
      return value;
    }

    @Override
    public String toString() {
      return isPresent() ? "Optional[" + value + "]" : "Optional.empty";
    }
  }

  @Mends("java/util/OptionalInt")
  abstract static class OptionalIntMend {
    int value;

    public abstract boolean isPresent();

    @Override
    public String toString() {
      return isPresent() ? "OptionalInt[" + value + "]" : "OptionalInt.empty";
    }
  }

  @Mends("java/util/OptionalLong")
  abstract static class OptionalLongMend {
    long value;

    public abstract boolean isPresent();

    @Override
    public String toString() {
      return isPresent() ? "OptionalLong[" + value + "]" : "OptionalLong.empty";
    }
  }

  @Mends("java/util/OptionalDouble")
  abstract static class OptionalDoubleMend {
    double value;

    public abstract boolean isPresent();

    @Override
    public String toString() {
      return isPresent() ? "OptionalDouble[" + value + "]" : "OptionalDouble.empty";
    }
  }

  @Mends("java/util/IntSummaryStatistics")
  abstract static class IntSummaryStatisticsMend {
    long count;
    long sum;
    int min;
    int max;

    public abstract double getAverage();

    @Override
    public String toString() {
      return summary("Int", count, sum, min, getAverage(), max);
    }
  }

  @Mends("java/util/LongSummaryStatistics")
  abstract static class LongSummaryStatisticsMend {
    long count;
    long sum;
    long min;
    long max;

    public abstract double getAverage();

    @Override
    public String toString() {
      return summary("Long", count, sum, min, getAverage(), max);
    }
  }

  @Mends("java/util/DoubleSummaryStatistics")
  abstract static class DoubleSummaryStatisticsMend {
    long count;
    double sum;
    double min;
    double max;

    public abstract double getAverage();

    @Override
    public String toString() {
      return summary("Double", count, sum, min, getAverage(), max);
    }
  }
}
