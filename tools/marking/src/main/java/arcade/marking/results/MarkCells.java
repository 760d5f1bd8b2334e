package arcade.marking.results;

import arcade.checks.Verdict;
import arcade.marking.MarkedHandIn;
import arcade.marking.handin.Student;
import arcade.track.files.Fingerprint;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One row of the marks file, which a teacher may have edited. Its Done is the teacher's own mark if
 * it is not what marking wrote there, and Calculated remembers what that was.
 */
final class MarkCells {
  static final String STUDENT = "Student";
  static final String DONE = "Done";
  static final String OUT_OF = "Out of";
  static final String ID = "ID";
  static final String LOOK_AT = "Look at";
  static final String COMMENT = "Comment to student";
  static final String CALCULATED = "Calculated";
  static final String VERSION = "Version marked";

  private static final String NO_MARK = "Not marked";

  /** Under Calculated, for a row whose Done was left empty. Any number there is the teacher's. */
  private static final String NO_MARK_IN_PAGE = NO_MARK + " in a page";

  private final MarkScheme scheme;
  private final CsvTable table;
  private final List<String> cells;

  /** The student whose work was put here since the file was read, or null. */
  private Student markedNow;

  private String lastVerdictBefore = "";

  MarkCells(MarkScheme scheme, CsvTable table, List<String> cells) {
    this.scheme = scheme;
    this.table = table;
    this.cells = cells;
  }

  List<String> cells() {
    return cells;
  }

  Student markedNow() {
    return markedNow;
  }

  /** A teacher may have added a row for a total or a remark. */
  boolean isStudents() {
    return !get(VERSION).isBlank()
        || verdicts().stream().anyMatch(it -> it.matches("(?is)\\s*(not )?done.*"));
  }

  Student student() {
    return get(ID).isEmpty() && markedNow == null
        ? Student.of(get(STUDENT))
        : new Student(get(STUDENT), CsvTable.asId(get(ID)));
  }

  /** Was it marked as other work, or out of another number? */
  boolean isOfOtherWork() {
    return !get(VERSION).isBlank() && !get(VERSION).strip().startsWith(scheme.work() + " ")
        || !isSame(get(OUT_OF), Integer.toString(scheme.outOf()));
  }

  /** Fills the columns that a file of an earlier release lacks. */
  void upgrade(boolean hadCalculated) {
    if (get(OUT_OF).isEmpty()) {
      set(OUT_OF, Integer.toString(scheme.outOf()));
    }
    if (!hadCalculated) {
      set(CALCULATED, isJudged() ? Long.toString(passed()) : NO_MARK);
    }
  }

  /** Takes in the scores, or the mark for unmarked work, that were typed into the file. */
  void recalculate() {
    Review review = review();
    scheme.checkScores(student().toString(), review.scores());
    if (!scheme.isChecksOnly() || !isJudged() && !review.mark().isEmpty()) {
      setReview(review);
    }
  }

  /** Replaces all that marking wrote, and keeps all that the teacher did. */
  void put(MarkedHandIn marked) {
    Review review = review();
    String calculatedBefore = calculated();
    if (get(ID).isEmpty()) {
      Student student = marked.student();
      String id = student.id().isEmpty() ? student().id() : student.id();
      set(STUDENT, student.name());
      set(ID, id);
    }
    if (markedNow == null && !scheme.checks().isEmpty()) {
      lastVerdictBefore = verdicts().get(scheme.checks().size() - 1);
    }
    markedNow = marked.student();
    setResult(marked);
    setReview(review);
    if (review.isEmpty() || get(VERSION).isBlank()) {
      set(VERSION, versionOf(marked));
    }
    boolean isOtherVersion = !get(VERSION).strip().equals(versionOf(marked));
    if (isOtherVersion || !review.mark().isEmpty() && !isSame(calculatedBefore, calculated())) {
      set(LOOK_AT, (get(LOOK_AT) + " " + noteOnKept(review, isOtherVersion)).strip());
    }
  }

  /** Replaces what the teacher said before. They have now seen this version of the work. */
  void review(MarkedHandIn marked, Review review) {
    String name = student().toString();
    boolean isNewMark = !review.mark().strip().equals(review().mark());
    if (isNewMark) {
      MarkScheme.checkRange(name, "the mark", review.mark(), scheme.outOf());
    }
    scheme.checkScores(name, review.scores());
    setResult(marked);
    set(VERSION, versionOf(marked));
    setReview(new Review("", review.comment(), review.scores()));
    if (!isNewMark || !isSame(review.mark(), calculated())) {
      setResult(marked);
      setReview(review);
    }
  }

  Review review() {
    String done = get(DONE).strip();
    String written = !isJudged() && countsWhenUnmarked() ? "" + passed() : get(CALCULATED);
    return new Review(
        isSame(done, written) ? "" : done,
        get(COMMENT),
        scheme.criterionTitles().stream().map(title -> get(title).strip()).toList());
  }

  MarkRow view() {
    String calculated = calculated();
    return new MarkRow(
        student(),
        get(DONE),
        calculated.startsWith(NO_MARK) ? "" : calculated,
        verdicts(),
        get(LOOK_AT),
        review(),
        markedNow != null,
        lastVerdictBefore);
  }

  private void setResult(MarkedHandIn marked) {
    for (int i = 0; i < scheme.checks().size(); i++) {
      Verdict verdict = marked.verdicts().get(i);
      set(
          scheme.checks().get(i),
          verdict.done() ? MarkRow.DONE : MarkRow.NOT_DONE + verdict.reason().replace('\n', ' '));
    }
    List<String> notes = new ArrayList<>(marked.lookAt());
    if (scheme.checks().isEmpty() && !marked.wasPlayed() && !marked.report().isEmpty()) {
      notes.add("It does not compile.");
    }
    set(OUT_OF, Integer.toString(scheme.outOf()));
    set(LOOK_AT, String.join(" ", notes));
    set(CALCULATED, marked.isBeyondPage() ? NO_MARK_IN_PAGE : NO_MARK);
  }

  private void setReview(Review review) {
    Optional<String> total =
        scheme
            .total(passed(), review.scores())
            .filter(it -> isJudged() || scheme.checks().isEmpty())
            .map(it -> it.stripTrailingZeros().toPlainString());
    String mark = review.mark().strip();
    String unmarked = countsWhenUnmarked() ? Long.toString(passed()) : "";
    set(DONE, mark.isEmpty() ? total.orElse(unmarked) : mark);
    String noMark = isBeyondPage() ? NO_MARK_IN_PAGE : NO_MARK;
    // With the same number in both cells, the teacher's mark would pass for a calculated one.
    set(CALCULATED, total.map(it -> isSame(it, mark) ? "" : it).orElse(noMark));
    if (!isJudged() && (total.isPresent() || !mark.isEmpty())) {
      set(LOOK_AT, get(LOOK_AT).strip().substring(MarkedHandIn.NOT_MARKED.length()).strip());
    }
    set(COMMENT, review.comment());
    List<String> titles = scheme.criterionTitles();
    for (int i = 0; i < titles.size(); i++) {
      set(titles.get(i), review.scores().get(i).strip());
    }
  }

  private String noteOnKept(Review review, boolean isOtherVersion) {
    String cause = isOtherVersion ? "The work has changed since you looked at it. " : "";
    if (review.mark().isEmpty()) {
      return cause + "What you wrote was kept.";
    }
    String now = calculated().startsWith(NO_MARK) ? "have none" : "now be " + calculated();
    return cause + "Your mark of " + review.mark() + " was kept. Without it, it would " + now + ".";
  }

  private String versionOf(MarkedHandIn marked) {
    Fingerprint code = new Fingerprint();
    marked.changes().forEach(file -> code.add(file.name(), file.newText()));
    return scheme.work() + " " + code.finish().substring(0, 6);
  }

  private String calculated() {
    return get(get(CALCULATED).isBlank() ? DONE : CALCULATED).strip();
  }

  /** As in version 2, Done then has the count of checks, though that is no mark. */
  private boolean countsWhenUnmarked() {
    return scheme.isChecksOnly() && !isBeyondPage();
  }

  private boolean isBeyondPage() {
    return get(CALCULATED).strip().equals(NO_MARK_IN_PAGE);
  }

  private boolean isJudged() {
    return MarkRow.isJudged(get(LOOK_AT));
  }

  private long passed() {
    return verdicts().stream().filter(MarkRow::isDone).count();
  }

  private List<String> verdicts() {
    return scheme.checks().stream().map(this::get).toList();
  }

  /** A spreadsheet may give a number decimals. */
  private static boolean isSame(String one, String other) {
    Optional<BigDecimal> number = Gradebook.number(one);
    return one.strip().equals(other.strip())
        || number.flatMap(it -> Gradebook.number(other).map(it::compareTo)).equals(Optional.of(0));
  }

  private String get(String title) {
    return CsvTable.fromText(cells.get(table.column(CsvTable.asText(title))));
  }

  private void set(String title, String text) {
    cells.set(table.column(CsvTable.asText(title)), CsvTable.asText(text));
  }
}
