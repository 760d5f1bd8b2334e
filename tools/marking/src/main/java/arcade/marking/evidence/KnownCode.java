package arcade.marking.evidence;

import arcade.exercises.assignment.Assignment;
import arcade.marking.handin.Origin;
import arcade.track.diff.FileDiff;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The fingerprints of code that anybody may have without another student: solutions, the book's
 * programs, and what the chapters say to type.
 */
public final class KnownCode {
  enum Kind {
    SOLUTION,
    TEACHERS_ANSWER,
    LESSON,
    TO_TYPE
  }

  /**
   * @param lesson the name of the lesson that it is, or that it is a solution in
   * @param slug that of a solution's exercise
   * @param label such as "3 Meteors"
   */
  record Entry(Kind kind, String lesson, String slug, String label, Shapes code) {
    private void write(DataOutputStream out) throws IOException {
      for (String text : List.of(kind.name(), lesson, slug, label)) {
        out.writeUTF(text);
      }
      code.write(out);
    }

    private static Entry read(DataInputStream in) throws IOException {
      Kind kind = Kind.valueOf(in.readUTF());
      return new Entry(kind, in.readUTF(), in.readUTF(), in.readUTF(), Shapes.read(in));
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  /** From {@link #packed}. */
  public static KnownCode unpack(String text) {
    KnownCode known = new KnownCode();
    known.entries.addAll(PackedText.unpack(text, Entry::read));
    return known;
  }

  /** For a page, which then need not have or read the whole book's code. */
  public String packed() {
    return PackedText.pack(entries, Entry::write);
  }

  /** A copy without the solutions of any other lesson. */
  public KnownCode forLesson(String lesson) {
    KnownCode known = new KnownCode();
    known.entries.addAll(entries);
    known.entries.removeIf(it -> it.kind == Kind.SOLUTION && !it.lesson.equals(lesson));
    return known;
  }

  /** A copy with the teacher's answer for the solutions, and the listings in the task and hints. */
  public KnownCode forAssignment(Assignment assignment) {
    KnownCode known = forLesson("");
    assignment
        .answer()
        .map(it -> addedBy(assignment.starter().sources(), it.sources()))
        .ifPresent(code -> known.entries.add(new Entry(Kind.TEACHERS_ANSWER, "", "", "", code)));
    List<String> listings = new ArrayList<>();
    String words = assignment.task() + "\n" + String.join("\n", assignment.hints());
    String[] pieces = words.split("```[^\n]*");
    for (int i = 1; i < pieces.length; i += 2) {
      listings.add(pieces[i]);
    }
    known.addListings(listings);
    return known;
  }

  /** An exercise may have one for each edition. */
  public void addSolution(String lesson, String slug, String label, List<FileDiff> change) {
    Shapes code = addedBy(textsOf(change, FileDiff::oldText), textsOf(change, FileDiff::newText));
    entries.add(new Entry(Kind.SOLUTION, lesson, slug, label, code));
  }

  /** A lesson's finished game. */
  public void addLesson(String lesson, Map<String, String> sources) {
    entries.add(new Entry(Kind.LESSON, lesson, "", "", Shapes.of(statementsOf(sources))));
  }

  /** A program that a chapter builds up with its reader. */
  public void addToType(Map<String, String> sources) {
    entries.add(new Entry(Kind.TO_TYPE, "", "", "", Shapes.of(statementsOf(sources))));
  }

  /** A chapter's listings, in order. They may be typed into one method, so they count as one. */
  public void addListings(List<String> listings) {
    List<Statement> statements =
        listings.stream().flatMap(it -> new StatementReader(it).statements().stream()).toList();
    if (!statements.isEmpty()) {
      Shapes code = new Shapes(List.of(Shapes.partOf(statements)));
      entries.add(new Entry(Kind.TO_TYPE, "", "", "", code));
    }
  }

  List<Entry> ofKind(Kind kind) {
    return entries.stream().filter(it -> it.kind == kind).toList();
  }

  boolean holds(Shapes.Part part) {
    return entries.stream().anyMatch(it -> it.code.holds(part));
  }

  static List<Statement> statementsOf(Map<String, String> sources) {
    return ownFiles(sources).values().stream()
        .flatMap(text -> new StatementReader(text).statements().stream())
        .toList();
  }

  /** In order of name, and without the helpers. */
  static Map<String, String> ownFiles(Map<String, String> sources) {
    Map<String, String> own = new TreeMap<>(sources);
    own.keySet().removeIf(Origin::isHelper);
    return own;
  }

  private static Shapes addedBy(Map<String, String> before, Map<String, String> after) {
    return new StatementDiff(statementsOf(before), statementsOf(after)).addedCode();
  }

  private static Map<String, String> textsOf(
      List<FileDiff> change, Function<FileDiff, String> side) {
    Map<String, String> texts = new TreeMap<>();
    change.forEach(file -> texts.put(file.name(), side.apply(file)));
    return texts;
  }
}
