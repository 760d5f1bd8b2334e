package arcade.web.jdk;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.text.DecimalFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/** A program with one expression for each correction, whose result TeaVM alone gets wrong. */
public final class Probes {
  private record Cell(int row, int column) {}

  private interface Writing {
    void to(OutputStream out) throws IOException;
  }

  private record EqualToAll() {
    @Override
    public boolean equals(Object other) {
      return true;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  private static final StringBuilder LOG = new StringBuilder();

  private static class Animal {
    static {
      LOG.append("Animal ");
    }
  }

  private static final class Dog extends Animal {
    static {
      LOG.append("Dog ");
    }

    Dog(Object unused) {}
  }

  private static final class Broken {
    static int number = Integer.parseInt("x");
  }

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
    probes.classes();
    probes.boxes();
    probes.builders();
    probes.sorting();
    probes.lists();
    probes.numbers();
    probes.texts();
    probes.readersAndWriters();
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
    probe("brackets", () -> Double.valueOf(7) % (Double.valueOf(2) * Double.valueOf(3)));
    probe("an array's type", () -> ((Object[]) new String[1])[0] = 1);
    probe("a grid's lengths", () -> new int[1][Integer.valueOf(-1)]);
    probe("String.charAt", () -> "a".charAt(1));
    probe("String.substring", () -> "a".substring(0, 2));
  }

  private void classes() {
    probe("order of initialisers", () -> new Dog(LOG.append("argument ")) == null ? "" : LOG);
    probe("a failed initialiser", () -> nameOfThrown(() -> Broken.number++));
    probe("a class that has failed", () -> nameOfThrown(() -> Broken.number++));
    probe("assert", () -> String.class.desiredAssertionStatus());
    probe("Enum.compareTo", () -> RoundingMode.UP.compareTo(RoundingMode.HALF_UP));
    probe("Enum.valueOf", () -> RoundingMode.valueOf("x"));
    probe(
        "System.arraycopy",
        () -> nameOfThrown(() -> System.arraycopy(new int[0], 0, new int[0], 0, 1)));
  }

  private void boxes() {
    probe("Long.valueOf", () -> Long.valueOf(127) == Long.valueOf(127));
    probe("Long.parseLong", () -> Long.parseLong("x"));
    probe("Double's casts", () -> Double.valueOf(1e10).intValue());
    probe("Float's casts", () -> Float.valueOf(1e10f).intValue());
    probe("Integer's casts", () -> (int) Integer.valueOf((1 << 24) + 1).floatValue());
    probe("Long's casts", () -> (int) Long.valueOf((1 << 24) + 1).floatValue());
    probe("Math's divisions", () -> Math.floorMod(1, 0));
  }

  private void builders() {
    probe("the empty string", () -> isSame("hi".substring(1, 1), ""));
    probe("String.strip", () -> isSame(" ".strip(), ""));
    probe("String.concat", () -> isSame("".concat("a"), "a"));
    probe("String.replace", () -> isSame("a".replace("bc", "d"), "a"));
    probe("String.indexOf", () -> "a".indexOf("", 2));
    probe("String.startsWith", () -> "a".startsWith("", -1));
    probe("String.isBlank", () -> "\t".isBlank());
    probe("a format's letter", () -> String.format("%i", 1));
    probe("StringBuilder.charAt", () -> nameOfThrown(() -> new StringBuilder().charAt(0)));
    probe("StringBuilder.substring", () -> nameOfThrown(() -> new StringBuilder().substring(1)));
    probe("setCharAt", () -> nameOfThrown(() -> new StringBuilder().setCharAt(0, 'a')));
    probe("StringBuilder.insert", () -> nameOfThrown(() -> new StringBuilder().insert(1, 'a')));
    probe("setLength", () -> nameOfThrown(() -> new StringBuilder().setLength(-1)));
  }

  private void sorting() {
    probe("sort", () -> Stream.of(3, 1, 2).sorted((a, b) -> a < b ? -1 : 0).toList());
    probe(
        "Collections.sort",
        () -> {
          List<Integer> list = new ArrayList<>(List.of(2, 1));
          return nameOfThrown(() -> list.forEach(it -> Collections.sort(list)));
        });
    probe("natural order", () -> hasMessage(() -> new TreeSet<>(List.of(new Cell(1, 1)))));
    probe(
        "a comparator with no ties",
        () -> {
          TreeSet<Integer> set = new TreeSet<>((a, b) -> 1);
          set.addAll(List.of(1, 2, 3));
          return set.pollFirst() + " " + set.pollLast() + set;
        });
    probe(
        "TreeMap.put",
        () -> {
          Map<Integer, Integer> map = new TreeMap<>(Map.of(1, 0, 2, 0));
          map.keySet().forEach(key -> map.put(key, 1));
          return map;
        });
  }

  private void lists() {
    probe("whose equals", () -> new ArrayList<>(List.of(1)).contains(new EqualToAll()));
    probe(
        "ArrayList.removeIf",
        () -> {
          List<Integer> list = new ArrayList<>(List.of(1, 2));
          list.removeIf(it -> list.size() > 1);
          return list;
        });
    probe(
        "a list put into itself",
        () -> {
          List<Integer> list = new ArrayList<>(List.of(1, 2));
          list.addAll(1, list);
          return list;
        });
    probe("LinkedList.get", () -> new LinkedList<>().get(0));
    probe("subList", () -> new ArrayList<>().subList(0, 1));
    probe("listIterator", () -> nameOfThrown(() -> new ArrayList<>().listIterator(1)));
    probe(
        "ListIterator.add",
        () -> {
          ListIterator<Integer> items = new ArrayList<>(List.of(1)).listIterator();
          items.add(0);
          return items.hasNext();
        });
    probe(
        "a list added to itself",
        () -> {
          List<Integer> list = new ArrayList<>(List.of(1, 2));
          return list.addAll(list);
        });
    probe(
        "HashMap.putAll",
        () -> {
          Map<Integer, Integer> map = new HashMap<>();
          map.putAll(Map.of(1, 0, 4, 0));
          return map;
        });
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

  private void readersAndWriters() {
    probeIo("BufferedReader.ready", () -> readerOf("a").ready());
    probeIo("BufferedReader.read", () -> readerOf("").read(new char[1], 0, 1));
    probeIo("BufferedReader.close", () -> closed(closed(readerOf("a"))) != null);
    probeIo("BufferedReader.requireOpened", () -> closed(readerOf("a")).readLine());
    probeIo(
        "BufferedWriter.write", () -> closed(new BufferedWriter(new StringWriter())).append("a"));
    probeIo("PrintStream.close", () -> sizeAfter(out -> closed(new PrintStream(out)).print("a")));
    probeIo(
        "PrintStream.write",
        () ->
            sizeAfter(out -> new PrintStream(new BufferedOutputStream(out), true).println("a"))
                > 0);
    probeIo(
        "OutputStreamWriter.write",
        () -> sizeAfter(out -> new OutputStreamWriter(out).write("a".repeat(9000))));
    probeIo(
        "new PrintWriter",
        () ->
            sizeAfter(
                out -> new PrintWriter(out).append("a".repeat(8000)).print("a".repeat(1000))));
  }

  private static BufferedReader readerOf(String text) {
    return new BufferedReader(new StringReader(text));
  }

  private static <T extends Closeable> T closed(T open) throws IOException {
    open.close();
    return open;
  }

  private static int sizeAfter(Writing writing) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    writing.to(bytes);
    return bytes.size();
  }

  private void probeIo(String name, Callable<Object> expression) {
    try {
      results.accept(name, String.valueOf(expression.call()));
    } catch (Exception e) {
      results.accept(name, e.toString());
    }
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
    probe(
        "IntStream.distinct",
        () -> IntStream.concat(IntStream.of(1), IntStream.of(1)).distinct().sum() == 1);
    probe(
        "LongStream.distinct",
        () -> LongStream.concat(LongStream.of(1), LongStream.of(1)).distinct().sum() == 1);
    probe(
        "DoubleStream.distinct",
        () -> DoubleStream.concat(DoubleStream.of(1), DoubleStream.of(1)).distinct().sum() == 1);
    probe("Stream.distinct", () -> Stream.of(1, 1).flatMap(Stream::of).distinct().count());
    probe("Optional", () -> Optional.of(1));
    probe("Optional.get", () -> Optional.empty().get());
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

  private static boolean isSame(Object one, Object other) {
    return one == other;
  }

  /** For where the message is another on each version of Java. */
  private static String nameOfThrown(Runnable action) {
    return thrownBy(action).map(it -> it.getClass().getName()).orElse("nothing");
  }

  private static boolean hasMessage(Runnable action) {
    return thrownBy(action).map(Throwable::getMessage).isPresent();
  }

  private static Optional<Throwable> thrownBy(Runnable action) {
    try {
      action.run();
      return Optional.empty();
    } catch (RuntimeException | LinkageError e) {
      return Optional.of(e);
    }
  }

  private void probe(String name, Supplier<Object> expression) {
    try {
      results.accept(name, String.valueOf(expression.get()));
    } catch (RuntimeException e) {
      results.accept(name, e.toString());
    }
  }
}
