package arcade.workbench.marking;

import arcade.checks.Verdict;
import arcade.marking.MarkedHandIn;
import arcade.marking.VerdictCounts;
import arcade.marking.evidence.ClassEvidence;
import arcade.marking.evidence.KnownCode;
import arcade.marking.evidence.SubmittedCode;
import arcade.marking.handin.HandIn;
import arcade.marking.results.Gradebook;
import arcade.marking.results.MarkRow;
import arcade.marking.results.MarkScheme;
import arcade.marking.results.MarkSheet;
import arcade.marking.results.OptionNames;
import arcade.marking.results.ReportPages;
import arcade.marking.results.Review;
import arcade.marking.results.SheetFile;
import arcade.track.TrackException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A class's marks in a page, and the files that come of them. */
final class PageResults {
  private final PageMarker marker;
  private final Map<Integer, Finished> finished = new TreeMap<>();

  /** The students for whom the teacher has typed something in this page. */
  private final Set<Integer> reviewed = new HashSet<>();

  private final KnownCode known;
  private ClassEvidence evidence;
  private MarkSheet marks;
  private Optional<Gradebook> gradebook = Optional.empty();

  /** The whole result of the student who was reviewed last, as each keystroke is a review. */
  private MarkedHandIn lastReviewed;

  /**
   * A student's screens and changes are made again when they are wanted, so that memory stays flat.
   *
   * @param checked a CheckedGame, as JSON
   */
  private record Finished(HandIn handIn, Blob checked, MarkedHandIn brief) {}

  PageResults(PageMarker marker, MarkScheme scheme, KnownCode known) {
    this.known = known;
    evidence = new ClassEvidence(known);
    this.marker = marker;
    marks = MarkSheet.empty(scheme);
  }

  PlainObject put(int index, PlainObject checked) {
    HandIn handIn = marker.handIns.get(index);
    MarkedHandIn marked = marker.resultOf(handIn, checked);
    marks.expect(marker.students());
    Finished earlier = finished.get(index);
    if (earlier != null) {
      evidence.add(marks.rowOf(earlier.brief).student(), SubmittedCode.NONE);
    }
    MarkRow row = earlier == null ? marks.put(marked) : marks.replace(earlier.brief, marked);
    evidence.add(row.student(), marked.code());
    lastReviewed = null;
    finished.put(index, new Finished(handIn, Blob.ofJson(checked), briefOf(marked)));
    return rowAt(index);
  }

  PlainObject review(int index, PlainObject said) {
    Review review = new Review(said.text("mark"), said.text("comment"), said.texts("scores"));
    if (lastReviewed == null || lastReviewed.student() != finished.get(index).brief.student()) {
      lastReviewed = wholeResultOf(index);
    }
    marks.review(lastReviewed, review);
    reviewed.add(index);
    return rowAt(index);
  }

  /** Takes away a hand-in's row, or with no index the earlier row of this student. */
  PlainObject leaveOut(int index, String student) {
    if (index < 0) {
      marks.removeEarlier(student);
      return marker.listing();
    }
    removeRow(index);
    marker.leaveOut(index);
    for (int other : new ArrayList<>(finished.keySet())) {
      Finished it = finished.get(other);
      if (it.handIn == marker.handIns.get(other) && it.brief.student() != it.handIn.student()) {
        putUnderNewName(other);
      }
    }
    return marker.listing();
  }

  /** The earlier marks may have a row of that name, with a comment. */
  private void putUnderNewName(int index) {
    PlainObject checked = finished.get(index).checked.json();
    Review said = removeRow(index).review();
    put(index, checked);
    MarkedHandIn marked = wholeResultOf(index);
    Review earlier = marks.rowOf(marked).review();
    if (!said.over(earlier).equals(earlier)) {
      marks.review(marked, said.over(earlier));
    }
  }

  private MarkRow removeRow(int index) {
    MarkRow row = marks.remove(finished.remove(index).brief);
    evidence.add(row.student(), SubmittedCode.NONE);
    return row;
  }

  PlainObject rows() {
    List<PlainObject> rows = new ArrayList<>();
    finished.keySet().forEach(index -> rows.add(rowAt(index)));
    for (MarkRow row : marks.rows()) {
      if (!row.isNew()) {
        rows.add(RowMessages.ofEarlier(row));
      }
    }
    return PlainObject.create().with("rows", rows, it -> it);
  }

  PlainObject summary() throws IOException {
    VerdictCounts counts = new VerdictCounts(marker.work.checks(), marker.work);
    finished.values().forEach(it -> counts.add(it.brief));
    PlainObject summary = PlainObject.create().with("lines", pages().summary());
    try {
      counts.refuseCheckThatJudgedNobody();
      summary.with("brokenCheck", "");
    } catch (TrackException e) {
      summary.with("brokenCheck", e.getMessage());
    }
    return counts.nothingPassed() && marker.hasRightAnswer()
        ? summary.with("rightAnswer", marker.rightAnswer())
        : summary;
  }

  PlainObject useEarlierMarks(PlainObject request) throws IOException {
    MarkSheet earlier = MarkSheet.read(sheetIn(request), marks.scheme());
    earlier.expect(marker.students());
    // The evidence names students as the marks do, and the teacher may have mended a name.
    ClassEvidence renamed = new ClassEvidence(known);
    for (int index : finished.keySet()) {
      MarkedHandIn marked = wholeResultOf(index);
      MarkRow row = earlier.put(marked);
      renamed.add(row.student(), marked.code());
      Review present = marks.rowOf(marked).review();
      Review both =
          reviewed.contains(index) ? present.over(row.review()) : row.review().over(present);
      if (!both.equals(row.review())) {
        earlier.review(marked, both);
      }
    }
    marks = earlier;
    evidence = renamed;
    return rows();
  }

  PlainObject marksFile() throws IOException {
    return output("marks.csv", marks.text());
  }

  PlainObject gradebook(PlainObject request) throws IOException {
    SheetFile file = sheetIn(request);
    Optional<String> column = Optional.of(request.text("column")).filter(it -> !it.isEmpty());
    Gradebook sheet = Gradebook.read(file, marker.work, column, marks.scheme(), OptionNames.PAGE);
    if (request.has("pass")) {
      int pass = request.number("pass");
      if (pass < 1 || pass > marks.scheme().outOf()) {
        throw new TrackException("The pass mark must be from 1 to " + marks.scheme().outOf() + ".");
      }
      sheet.passAt(pass);
    }
    List<String> notes = sheet.fill(marks, request.is("replace"));
    gradebook = Optional.of(sheet);
    return output(Gradebook.nameOfCopy(file.name()), sheet.text())
        .with("place", sheet.place())
        .with("warning", sheet.warning().orElse(""))
        .with("notes", notes)
        .with("columns", sheet.columns());
  }

  PlainObject studentPage(int index) throws IOException {
    MarkedHandIn marked = wholeResultOf(index);
    MarkRow row = marks.rowOf(marked);
    return output(ReportPages.nameFor(row.student()), pages().ofStudent(row, marked, gradebook));
  }

  PlainObject classPage() throws IOException {
    Set<String> names =
        marks.rows().stream()
            .filter(MarkRow::isNew)
            .map(row -> ReportPages.nameFor(row.student()))
            .collect(Collectors.toSet());
    return output(ReportPages.INDEX, pages().ofClass(names::contains, evidence));
  }

  private PlainObject rowAt(int index) {
    MarkedHandIn brief = finished.get(index).brief;
    MarkRow row = marks.rowOf(brief);
    return RowMessages.of(index, row, brief, evidence.of(row.student()));
  }

  private ReportPages pages() {
    return new ReportPages(marker.work.title(), marks);
  }

  private MarkedHandIn wholeResultOf(int index) {
    Finished it = finished.get(index);
    if (it == null) {
      throw new TrackException(marker.handIns.get(index).student() + " has not been checked yet.");
    }
    return marker.resultOf(it.handIn, it.checked.json());
  }

  private static MarkedHandIn briefOf(MarkedHandIn marked) {
    return new MarkedHandIn(
            marked.student(),
            marked.verdicts().stream().map(it -> new Verdict(it.cause(), it.reason(), "")).toList(),
            marked.lookAt(),
            marked.wasPlayed(),
            marked.wrongLesson(),
            marked.report(),
            List.of())
        .withBeyondPage(marked.isBeyondPage());
  }

  private static SheetFile sheetIn(PlainObject request) throws IOException {
    SeekableBytes bytes = new SeekableBytes(request.blob("file"));
    return SheetFile.read(request.text("name"), bytes.between(0, bytes.size));
  }

  private static PlainObject output(String name, String text) {
    String type = name.endsWith(".csv") ? "text/csv" : "text/html";
    return PlainObject.create().with("name", name).with("file", Blob.of(text, type));
  }
}
