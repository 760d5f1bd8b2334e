package arcade.marking.evidence;

import arcade.marking.handin.Student;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The evidence on a class, which grows as its hand-ins are added, in any order. It keeps only
 * fingerprints, and indexes them, so that a hand-in is compared only with those that may match.
 */
public final class ClassEvidence {
  /** Of one kind, on one hand-in. */
  static final int MOST_REMARKS = 3;

  private static final Comparator<Student> BY_TEXT =
      Comparator.comparing(Student::name).thenComparing(Student::id);

  /** A sizeable change, and all who have it. */
  private record SharedChange(Shapes code, Set<Student> holders) {}

  private final HandInSummariser summariser;
  private final Map<Student, HandInSummary> summaries = new LinkedHashMap<>();
  private final Map<Student, List<SharedChange>> changesHeld = new HashMap<>();
  private final Map<List<Integer>, SharedChange> changesByKey = new HashMap<>();
  private final Map<Integer, List<Student>> studentsByShape = new HashMap<>();

  /** Each change is under the one of its shapes that the fewest students had when it came. */
  private final Map<Integer, List<SharedChange>> changesByRarestShape = new HashMap<>();

  public ClassEvidence(KnownCode known) {
    summariser = new HandInSummariser(known);
  }

  /**
   * Takes a hand-in, in place of any earlier one of that student's.
   *
   * @return the other students whose evidence may now read differently
   */
  public Set<Student> add(Student student, SubmittedCode code) {
    Set<Student> affected = new LinkedHashSet<>();
    if (summaries.remove(student) != null) {
      affected.addAll(summaries.keySet());
      indexAgain();
    }
    if (!code.sources().isEmpty()) {
      index(summariser.summarise(student, code));
      changesHeld.get(student).forEach(it -> affected.addAll(it.holders));
    }
    affected.remove(student);
    return affected;
  }

  public Evidence of(Student student) {
    HandInSummary summary = summaries.get(student);
    if (summary == null) {
      return Evidence.NONE;
    }
    List<String> remarks = new ArrayList<>(summary.remarks());
    for (SharedChange change : largestShared(student)) {
      int count = change.holders.size() - 1;
      String others =
          Wording.few(
              change.holders.stream()
                  .filter(it -> !it.equals(student))
                  .map(it -> it.toString().replace('`', '\'')),
              count);
      remarks.add(
          summary.members().describe(change.code)
              + " is the same as in the work of "
              + others
              + HandInSummariser.APART);
    }
    return new Evidence(summary.design(), remarks);
  }

  /** All that a later marking needs to keep these lines, and to compare with these hand-ins. */
  public String packed() {
    return PackedText.pack(summaries.values(), HandInSummary::write);
  }

  /** Adds the wanted students from an earlier {@link #packed}, unless they are here already. */
  public void restore(String packed, Predicate<Student> isWanted) {
    for (HandInSummary summary : PackedText.unpack(packed, HandInSummary::read)) {
      if (isWanted.test(summary.student()) && !summaries.containsKey(summary.student())) {
        index(summary);
      }
    }
  }

  /** It leaves out a change that is part of a larger one which the same students have. */
  private List<SharedChange> largestShared(Student student) {
    List<SharedChange> largest = new ArrayList<>();
    changesHeld.get(student).stream()
        .filter(it -> it.holders.size() > 1)
        .sorted(
            Comparator.comparing((SharedChange it) -> -it.code.size())
                .thenComparing(it -> it.code.key().hashCode()))
        .forEachOrdered(
            change -> {
              if (largest.size() < MOST_REMARKS
                  && largest.stream()
                      .noneMatch(
                          it ->
                              it.holders.size() == change.holders.size()
                                  && it.code.holds(change.code))) {
                largest.add(change);
              }
            });
    return largest;
  }

  private void index(HandInSummary summary) {
    Student student = summary.student();
    summaries.put(student, summary);
    changesHeld.put(student, new ArrayList<>());
    for (int shape : IntStream.of(summary.members().all).distinct().toArray()) {
      studentsByShape.computeIfAbsent(shape, unused -> new ArrayList<>()).add(student);
      changesByRarestShape.getOrDefault(shape, List.of()).forEach(it -> compare(student, it));
    }
    for (Shapes code : summary.changes()) {
      SharedChange change = new SharedChange(code, new TreeSet<>(BY_TEXT));
      if (changesByKey.putIfAbsent(code.key(), change) == null) {
        int rarest =
            IntStream.of(code.all)
                .boxed()
                .min(Comparator.comparing(it -> studentsWith(it).size()))
                .orElseThrow();
        changesByRarestShape.computeIfAbsent(rarest, unused -> new ArrayList<>()).add(change);
        studentsWith(rarest).forEach(it -> compare(it, change));
      }
    }
  }

  private List<Student> studentsWith(int shape) {
    return studentsByShape.getOrDefault(shape, List.of());
  }

  private void compare(Student student, SharedChange change) {
    if (summaries.get(student).members().holds(change.code)) {
      change.holders.add(student);
      changesHeld.get(student).add(change);
    }
  }

  private void indexAgain() {
    List.of(changesHeld, changesByKey, studentsByShape, changesByRarestShape).forEach(Map::clear);
    List.copyOf(summaries.values()).forEach(this::index);
  }
}
