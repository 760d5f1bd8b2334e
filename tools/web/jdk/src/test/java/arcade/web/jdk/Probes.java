package arcade.web.jdk;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.text.DecimalFormat;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.teavm.jso.JSBody;

/** A program with one expression for each correction, whose result TeaVM alone gets wrong. */
public final class Probes {
  private record Cell(int row, int column) {}

  private final BiConsumer<String, String> results;

  private Probes(BiConsumer<String, String> results) {
    this.results = results;
  }

  public static void main(String[] args) {
    run((name, result) -> report(name, result));
  }

  static void run(BiConsumer<String, String> results) {
    Probes probes = new Probes(results);
    probes.instructions();
    probes.numbers();
    probes.texts();
    probes.collections();
    probes.streams();
  }

  @JSBody(
      params = {"name", "result"},
      script = "results[name] = result;")
  private static native void report(String name, String result);

  private void instructions() {
    probe("RecordHashFix", () -> new Cell(2, 3).hashCode());
    probe("float arithmetic", () -> (double) (Float.valueOf(1) / 3) == 1.0 / 3);
    probe("int division by zero", () -> 1 / Integer.valueOf(0));
    probe("long division by zero", () -> 1L / Long.valueOf(0));
    probe("cast to int", () -> (int) Double.valueOf(1e10).doubleValue());
    probe("cast to long", () -> (long) Double.valueOf(1e30).doubleValue());
    probe("Math.round", () -> Math.round(-2.5));
    probe("String.charAt", () -> "a".charAt(1));
    probe("String.substring", () -> "a".substring(0, 2));
  }

  private void numbers() {
    probe(
        "a double's digits",
        () -> "" + Double.valueOf(0.1) * 3 + " " + Double.MIN_VALUE / Double.valueOf(1));
    probe("Double.parseDouble", () -> Double.parseDouble("0x1.8p1"));
    probe("Float.parseFloat", () -> Float.parseFloat("0x1.8p1"));
    probe("Integer.parseInt", () -> Integer.parseInt("x"));
    probe("Math.log10", () -> Math.log10(1000) == 3);
    probe("Math.cbrt", () -> Math.cbrt(1000) == 10);
    probe("Math.rint", () -> Math.rint(2.5));
    probe("Math.toRadians", () -> Double.doubleToLongBits(Math.toRadians(3)));
    probe("Math.toDegrees", () -> Double.doubleToLongBits(Math.toDegrees(11)));
    probe("DecimalFormat", () -> new DecimalFormat("0.00").format(1.015));
    probe("Random", () -> new Random(1).nextInt(100));
    probe("RandomGenerator's floats", () -> Double.doubleToLongBits(new Random(1).nextFloat(0.7f)));
  }

  private void texts() {
    probe(
        "Object.toString",
        () ->
            new Object() {
              @Override
              public int hashCode() {
                return 255;
              }

              @Override
              public boolean equals(Object other) {
                return this == other;
              }
            }.toString());
    probe("String.format", () -> String.format("%.1f%n", 0.25).strip());
    probe("PrintWriter.format", () -> new PrintWriter(new StringWriter()).format("%n") != null);
    probe(
        "PrintStream.format",
        () -> new PrintStream(new ByteArrayOutputStream()).format("%n") != null);
    probe("Pattern.compile", () -> "\t".matches("\\h"));
    probe("Pattern.split", () -> Pattern.compile("(?=a)").split("aa").length);
    probe(
        "CharsetEncoder",
        () -> StandardCharsets.UTF_8.newEncoder().replaceWith(new byte[] {'?'}) != null);
  }

  private void collections() {
    probe("spread hashes", () -> new HashSet<>(List.of(1 << 17, 1)));
    probe(
        "order in a hash slot",
        () -> {
          HashMap<Integer, Integer> map = new HashMap<>();
          map.put(1, 0);
          map.put(17, 0);
          return map;
        });
    probe("ArrayList.get", () -> new ArrayList<>().get(1));
    probe(
        "ArrayList.add",
        () -> {
          new ArrayList<>().add(1, "");
          return "";
        });
    probe(
        "ArrayList.forEach",
        () -> {
          List<Integer> list = new ArrayList<>(List.of(1, 2));
          list.forEach(list::remove);
          return list;
        });
    probe("ArrayList's iterator", () -> hasNextAfterRemoval(new ArrayList<>(List.of(1, 2))));
    probe("LinkedList's iterator", () -> hasNextAfterRemoval(new LinkedList<>(List.of(1, 2))));
    probe("PriorityQueue", () -> new PriorityQueue<>(List.of(5, 4, 3, 2, 1)));
  }

  private void streams() {
    probe("DoubleStream.sum", () -> DoubleStream.of(0.1, 0.2, 0.3).sum() == 0.6);
    probe("Optional", () -> Optional.of(1));
    probe("OptionalInt", () -> OptionalInt.of(1));
    probe("OptionalLong", () -> OptionalLong.of(1));
    probe("OptionalDouble", () -> OptionalDouble.of(1));
    probe("IntSummaryStatistics", IntSummaryStatistics::new);
    probe("LongSummaryStatistics", LongSummaryStatistics::new);
    probe("DoubleSummaryStatistics", DoubleSummaryStatistics::new);
  }

  private static boolean hasNextAfterRemoval(List<Integer> list) {
    Iterator<Integer> items = list.iterator();
    list.remove(items.next());
    return items.hasNext();
  }

  private void probe(String name, Supplier<Object> expression) {
    try {
      results.accept(name, String.valueOf(expression.get()));
    } catch (RuntimeException e) {
      results.accept(name, e.toString());
    }
  }
}
