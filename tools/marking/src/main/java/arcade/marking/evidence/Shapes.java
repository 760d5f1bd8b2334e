package arcade.marking.evidence;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Some code with its names and layout gone: one number for each statement, member by member. */
final class Shapes {
  /** Statements of one member, in order, and the name of the class that has them. */
  record Part(String owner, int[] shapes) {
    int size() {
      return IntStream.of(shapes).map(Statement::sizeOf).sum();
    }

    /** Other statements may stand between them. */
    boolean holds(Part other) {
      int found = 0;
      for (int i = 0; i < shapes.length && found < other.shapes.length; i++) {
        found += shapes[i] == other.shapes[found] ? 1 : 0;
      }
      return found == other.shapes.length;
    }

    private void write(DataOutputStream out) throws IOException {
      out.writeUTF(owner);
      PackedText.writeList(out, IntStream.of(shapes).boxed().toList(), (it, to) -> to.writeInt(it));
    }

    private static Part read(DataInputStream in) throws IOException {
      String owner = in.readUTF();
      List<Integer> shapes = PackedText.readList(in, DataInputStream::readInt);
      return new Part(owner, shapes.stream().mapToInt(Integer::intValue).toArray());
    }
  }

  final List<Part> parts;

  /** Every statement's shape, sorted. */
  final int[] all;

  Shapes(List<Part> parts) {
    this.parts = parts;
    all = parts.stream().flatMapToInt(it -> IntStream.of(it.shapes)).toArray();
    Arrays.sort(all);
  }

  static Shapes of(List<Statement> statements) {
    Map<Statement, List<Statement>> members = new LinkedHashMap<>();
    statements.forEach(
        it -> members.computeIfAbsent(it.member, unused -> new ArrayList<>()).add(it));
    return new Shapes(members.values().stream().map(Shapes::partOf).toList());
  }

  static Part partOf(List<Statement> statements) {
    return new Part(
        Wording.shortened(statements.get(0).typeName()),
        statements.stream().mapToInt(it -> it.shape).toArray());
  }

  static Shapes joined(List<Shapes> several) {
    return new Shapes(several.stream().flatMap(it -> it.parts.stream()).toList());
  }

  /** In tokens. */
  int size() {
    return IntStream.of(all).map(Statement::sizeOf).sum();
  }

  /** Has it all of the other's statements, with each member's in one member and in order? */
  boolean holds(Shapes other) {
    return sizeSharedWith(other) == other.size() && other.parts.stream().allMatch(this::holds);
  }

  boolean holds(Part part) {
    return IntStream.of(part.shapes).allMatch(it -> Arrays.binarySearch(all, it) >= 0)
        && parts.stream().anyMatch(it -> it.holds(part));
  }

  /** The size of the statements that both have, in any order. */
  int sizeSharedWith(Shapes other) {
    int size = 0;
    int mine = 0;
    for (int shape : other.all) {
      while (mine < all.length && all[mine] < shape) {
        mine++;
      }
      if (mine < all.length && all[mine] == shape) {
        size += Statement.sizeOf(all[mine++]);
      }
    }
    return size;
  }

  /** Starts a sentence on some code that it holds, and names the classes with most of that. */
  String describe(Shapes other) {
    Map<String, Integer> sizes = new TreeMap<>();
    for (Part part : other.parts) {
      parts.stream()
          .filter(it -> it.holds(part))
          .map(Part::owner)
          .distinct()
          .forEach(owner -> sizes.merge(owner, part.size(), Integer::sum));
    }
    int least = other.size() / 8;
    List<String> owners =
        sizes.keySet().stream()
            .filter(it -> !it.isEmpty() && sizes.get(it) >= least)
            .sorted(Comparator.comparing(it -> -sizes.get(it)))
            .limit(Wording.MOST_NAMES)
            .map(Wording::code)
            .toList();
    return "A change of "
        + other.all.length
        + (other.all.length > 1 ? " statements" : " statement")
        + (owners.isEmpty() ? "" : " (see " + Wording.all(owners) + ")");
  }

  /** The same for the same code, whatever the order of its members. */
  List<Integer> key() {
    return parts.stream().map(it -> Arrays.hashCode(it.shapes)).sorted().toList();
  }

  void write(DataOutputStream out) throws IOException {
    PackedText.writeList(out, parts, Part::write);
  }

  static Shapes read(DataInputStream in) throws IOException {
    return new Shapes(PackedText.readList(in, Part::read));
  }
}
