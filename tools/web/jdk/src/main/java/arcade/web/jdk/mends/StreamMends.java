package arcade.web.jdk.mends;

import arcade.web.jdk.support.StringFormat;
import java.util.OptionalDouble;

/** Makes a stream's answers add up and print as Java's do. */
public final class StreamMends {
  private StreamMends() {}

  public static String summary(String kind, Object... figures) {
    String layout = "SummaryStatistics{count=%s, sum=?, min=?, average=%f, max=?}";
    return kind
        + StringFormat.of(layout.replace("?", kind.equals("Double") ? "%f" : "%d"), figures);
  }

  @Mends("java/util/stream/doubleimpl/SimpleDoubleStreamImpl")
  abstract static class Doubles {
    public abstract double[] toArray();

    public double sum() {
      return total(toArray());
    }

    public OptionalDouble average() {
      double[] all = toArray();
      return all.length == 0 ? OptionalDouble.empty() : OptionalDouble.of(total(all) / all.length);
    }

    /** Kahan's sum, in which each addition makes up for the rounding of the one before. */
    double total(double[] all) {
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
  abstract static class Maybe {
    Object value;

    public abstract boolean isPresent();

    @Override
    public String toString() {
      return isPresent() ? "Optional[" + value + "]" : "Optional.empty";
    }
  }

  @Mends("java/util/OptionalInt")
  abstract static class MaybeInt {
    int value;

    public abstract boolean isPresent();

    @Override
    public String toString() {
      return isPresent() ? "OptionalInt[" + value + "]" : "OptionalInt.empty";
    }
  }

  @Mends("java/util/OptionalLong")
  abstract static class MaybeLong {
    long value;

    public abstract boolean isPresent();

    @Override
    public String toString() {
      return isPresent() ? "OptionalLong[" + value + "]" : "OptionalLong.empty";
    }
  }

  @Mends("java/util/OptionalDouble")
  abstract static class MaybeDouble {
    double value;

    public abstract boolean isPresent();

    @Override
    public String toString() {
      return isPresent() ? "OptionalDouble[" + value + "]" : "OptionalDouble.empty";
    }
  }

  @Mends("java/util/IntSummaryStatistics")
  abstract static class SummaryInt {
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
  abstract static class SummaryLong {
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
  abstract static class SummaryDouble {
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
