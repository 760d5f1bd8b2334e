package arcade.marking.evidence;

import arcade.marking.evidence.KnownCode.Entry;
import arcade.marking.evidence.KnownCode.Kind;
import arcade.marking.handin.Student;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Compares one hand-in with its starter and with the known code. */
final class HandInSummariser {
  /** In tokens. SimilarityTest measures what right answers share by chance. */
  static final int SIZEABLE = 100;

  private static final int LARGE = 2 * SIZEABLE;
  private static final double NEARLY_ALL = 0.9;
  static final String APART = ", apart from names and layout.";

  /** Comparing takes the square of this at worst. */
  private static final int MOST_STATEMENTS = 5_000;

  private final KnownCode known;

  /** By their texts, so that a file which nobody has changed is read once. */
  private final Map<String, StatementReader> starterFiles = new HashMap<>();

  HandInSummariser(KnownCode known) {
    this.known = known;
  }

  HandInSummary summarise(Student student, SubmittedCode code) {
    List<Statement> before = new ArrayList<>();
    for (String text : KnownCode.ownFiles(code.starter()).values()) {
      before.addAll(starterFiles.computeIfAbsent(text, StatementReader::new).statements());
    }
    List<Statement> after = new ArrayList<>();
    boolean hasPairedBraces = true;
    for (String text : KnownCode.ownFiles(code.sources()).values()) {
      StatementReader file =
          starterFiles.containsKey(text) ? starterFiles.get(text) : new StatementReader(text);
      after.addAll(file.statements());
      hasPairedBraces &= file.hasPairedBraces();
    }
    StatementDiff diff = new StatementDiff(before, after);
    String design =
        hasPairedBraces
            ? DesignLine.of(diff, code)
            : "design not known, as the braces do not pair up";
    Shapes members = diff.touchedMembers();
    List<String> remarks = onSolutions(members, code.solutionsText());
    if (members.all.length > MOST_STATEMENTS) {
      remarks.add("It is too long to be compared with other hand-ins.");
      return new HandInSummary(student, design, remarks, new Shapes(List.of()), List.of());
    }
    Shapes starter = Shapes.of(before);
    List<Shapes> changes = diff.separateChanges();
    remarks.addAll(onLessons(changes, starter, members));
    return new HandInSummary(student, design, remarks, members, sizeable(changes, starter));
  }

  /** The size of what neither the known code nor the starter has. */
  int ownSizeOf(Shapes change, Shapes starter) {
    return change.parts.stream()
        .filter(part -> !starter.holds(part) && !known.holds(part))
        .mapToInt(Shapes.Part::size)
        .sum();
  }

  private List<Shapes> sizeable(List<Shapes> changes, Shapes starter) {
    List<Shapes> sizeable = new ArrayList<>();
    List<Shapes> own = new ArrayList<>();
    int total = 0;
    for (Shapes change : changes) {
      int size = ownSizeOf(change, starter);
      total += size;
      if (size > 0) {
        own.add(change);
      }
      if (size >= SIZEABLE) {
        sizeable.add(change);
      }
    }
    // A few short answers may all be alike by chance, so together they must be much larger.
    if (own.size() > 1 && total >= LARGE) {
      sizeable.add(Shapes.joined(own));
    }
    return sizeable;
  }

  private List<String> onSolutions(Shapes members, String solutionsText) {
    List<String> recorded = solutionsText.lines().map(String::strip).toList();
    Predicate<Entry> isNearly =
        it -> members.sizeSharedWith(it.code()) >= NEARLY_ALL * it.code().size();
    // A small solution leaves so little choice that only an exact match says anything.
    Predicate<Entry> isRemarkable =
        it ->
            it.code().size() >= LARGE
                ? isNearly.test(it)
                : it.code().size() >= SIZEABLE && members.holds(it.code());
    Set<String> putIn = labels(it -> recorded.contains(it.lesson() + "/" + it.slug()));
    Set<String> since = new LinkedHashSet<>(putIn);
    since.removeAll(labels(isNearly));
    Set<String> same = labels(isRemarkable.and(it -> members.holds(it.code())));
    same.removeAll(putIn);
    Set<String> nearly = labels(isRemarkable);
    nearly.removeAll(putIn);
    nearly.removeAll(same);
    putIn.removeAll(since);

    List<String> remarks = new ArrayList<>();
    say(remarks, "The book's solution was put in for ", putIn, ".");
    say(remarks, "The book's solution was put in for ", since, ", and changed or taken out since.");
    say(remarks, "The change for ", same, " is the same as the book's solution" + APART);
    say(remarks, "Nine tenths or more of the book's solution is there for ", nearly, APART);
    for (Entry answer : known.ofKind(Kind.TEACHERS_ANSWER)) {
      if (isRemarkable.test(answer)) {
        remarks.add(
            members.holds(answer.code())
                ? "The change is the same as the teacher's answer" + APART
                : "Nine tenths or more of the teacher's answer is there" + APART);
      }
    }
    return remarks;
  }

  /** Code from another lesson's game, unless the student was given it or told to type it. */
  private List<String> onLessons(List<Shapes> changes, Shapes starter, Shapes members) {
    Set<String> remarks = new LinkedHashSet<>();
    for (Shapes change : changes) {
      if (change.size() >= SIZEABLE
          && !starter.holds(change)
          && known.ofKind(Kind.TO_TYPE).stream().noneMatch(it -> it.code().holds(change))) {
        known.ofKind(Kind.LESSON).stream()
            .filter(it -> it.code().holds(change))
            .findFirst()
            .map(it -> members.describe(change) + " is the same as code in " + it.lesson() + APART)
            .ifPresent(remarks::add);
      }
    }
    return remarks.stream().limit(ClassEvidence.MOST_REMARKS).toList();
  }

  private Set<String> labels(Predicate<Entry> isWanted) {
    return new LinkedHashSet<>(
        known.ofKind(Kind.SOLUTION).stream().filter(isWanted).map(Entry::label).toList());
  }

  private static void say(List<String> remarks, String start, Set<String> labels, String end) {
    if (!labels.isEmpty()) {
      remarks.add(start + Wording.all(labels.stream().map(it -> "“" + it + "”").toList()) + end);
    }
  }
}
