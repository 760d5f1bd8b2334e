package arcade.marking.results;

import static arcade.marking.results.MarkCells.CALCULATED;
import static arcade.marking.results.MarkCells.COMMENT;
import static arcade.marking.results.MarkCells.DONE;
import static arcade.marking.results.MarkCells.ID;
import static arcade.marking.results.MarkCells.LOOK_AT;
import static arcade.marking.results.MarkCells.OUT_OF;
import static arcade.marking.results.MarkCells.STUDENT;
import static arcade.marking.results.MarkCells.VERSION;

import arcade.marking.MarkedHandIn;
import arcade.marking.handin.Student;
import arcade.track.TrackException;
import arcade.track.output.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The marks file: a row a student, a column a check, and all that the teacher has added. */
public final class MarkSheet {
  public static final Output.Kind KIND =
      new Output.Kind(
          "a marks file",
          "marks.csv",
          file -> CsvTable.isOne(SheetFile.at(file), MarkSheet::isHeader),
          true);

  private final MarkScheme scheme;
  private final CsvTable table;
  private final List<MarkCells> rows = new ArrayList<>();

  /** Empty, unless a whole class is being marked. */
  private List<Student> expected = List.of();

  /** Adds the columns that the table lacks, as one of an earlier release does. */
  private MarkSheet(MarkScheme scheme, CsvTable table) {
    this.scheme = scheme;
    this.table = table;
    boolean hadCalculated = table.column(CALCULATED) >= 0;
    int place = table.column(DONE);
    for (String title : scheme.checks()) {
      place = Math.max(place, columnOf(table, title));
    }
    for (String title : List.of(OUT_OF, ID, LOOK_AT)) {
      if (table.column(title) < 0) {
        table.insert(++place, title);
      }
    }
    addedInVersion3()
        .filter(title -> columnOf(table, title) < 0)
        .forEach(title -> table.insert(table.header().size(), CsvTable.asText(title)));
    table.rows().forEach(cells -> rows.add(new MarkCells(scheme, table, cells)));
    rowsOfStudents().forEach(row -> row.upgrade(hadCalculated));
  }

  /** One with no rows. */
  public static MarkSheet empty(MarkScheme scheme) {
    List<String> header = new ArrayList<>(List.of(STUDENT, DONE));
    scheme.checks().forEach(title -> header.add(CsvTable.asText(title)));
    return new MarkSheet(scheme, new CsvTable(header, new ArrayList<>()));
  }

  /** An earlier one, if there is one. Throws a {@link TrackException} if it is of other work. */
  public static MarkSheet read(Path file, MarkScheme scheme) throws IOException {
    return Files.isRegularFile(file) ? read(SheetFile.at(file), scheme) : empty(scheme);
  }

  public static MarkSheet read(SheetFile file, MarkScheme scheme) throws IOException {
    return readIfSameWork(file, scheme)
        .orElseThrow(
            () ->
                new TrackException(
                    file + " holds the marks of other checks or other work. Name the right file."));
  }

  /** The same, but it is empty for the marks of other work. */
  public static Optional<MarkSheet> readIfSameWork(Path file, MarkScheme scheme)
      throws IOException {
    return Files.isRegularFile(file)
        ? readIfSameWork(SheetFile.at(file), scheme)
        : Optional.of(empty(scheme));
  }

  private static Optional<MarkSheet> readIfSameWork(SheetFile file, MarkScheme scheme)
      throws IOException {
    if (file.bytes().length == 0) {
      return Optional.of(empty(scheme));
    }
    String notOne = file + " is not a marks file, with the columns Student and Done.";
    return ofSameWork(
        CsvTable.read(file, MarkSheet::isHeader).orElseThrow(() -> new TrackException(notOne)),
        scheme);
  }

  public MarkScheme scheme() {
    return scheme;
  }

  /**
   * Call it before a whole class is put. An earlier row then goes to no student if it could be
   * another's.
   */
  public void expect(List<Student> wholeClass) {
    expected = wholeClass;
  }

  /** Drops every row in which the teacher has written nothing. */
  public void keepOnlyTeachersRows() {
    rows.removeIf(row -> !row.isStudents() || !isWrittenIn(row));
  }

  /**
   * Puts a student's marks in their earlier row, or else in a new one in order of name. What the
   * teacher wrote in that row stays.
   */
  public MarkRow put(MarkedHandIn marked) {
    MarkCells row = rowFor(marked.student());
    row.put(marked);
    return row.view();
  }

  /** The same for a hand-in that takes the place of one that has been put. */
  public MarkRow replace(MarkedHandIn earlier, MarkedHandIn later) {
    rowPutFor(earlier.student()).orElseThrow().put(later);
    return rowOf(later);
  }

  /**
   * Replaces what the teacher said of a hand-in that has been put. For a mark or a score that is
   * not possible, it changes nothing, and throws a {@link TrackException}.
   */
  public MarkRow review(MarkedHandIn marked, Review review) {
    MarkCells row = rowPutFor(marked.student()).orElseThrow();
    row.review(marked, review);
    return row.view();
  }

  /** Takes away the row of a hand-in that has been put, and gives it. */
  public MarkRow remove(MarkedHandIn marked) {
    MarkCells row = rowPutFor(marked.student()).orElseThrow();
    rows.remove(row);
    return row.view();
  }

  /** Takes away one row that only the earlier marks have, by its student as that is shown. */
  public void removeEarlier(String student) {
    rowsOfStudents()
        .filter(it -> it.markedNow() == null && it.student().toString().equals(student))
        .findFirst()
        .ifPresent(rows::remove);
  }

  /** The row of a hand-in that has been put, as it now stands. */
  public MarkRow rowOf(MarkedHandIn marked) {
    return rowPutFor(marked.student()).orElseThrow().view();
  }

  /** The students' rows, without any that a teacher has added for a total or a remark. */
  public List<MarkRow> rows() {
    return rowsOfStudents().map(MarkCells::view).toList();
  }

  public void write(Path file) throws IOException {
    Files.writeString(file, text());
  }

  public String text() throws IOException {
    return new CsvTable(table.header(), rows.stream().map(MarkCells::cells).toList()).text();
  }

  private static Optional<MarkSheet> ofSameWork(CsvTable table, MarkScheme scheme) {
    // Before version 3, all work had checks.
    boolean fits =
        Stream.concat(scheme.checks().stream(), scheme.criterionTitles().stream())
                .allMatch(title -> columnOf(table, title) >= 0)
            && (!scheme.checks().isEmpty() || table.column(VERSION) >= 0);
    Optional<MarkSheet> sheet =
        Optional.of(table)
            .filter(it -> fits)
            .map(it -> new MarkSheet(scheme, it))
            .filter(it -> it.rowsOfStudents().noneMatch(MarkCells::isOfOtherWork));
    sheet.ifPresent(it -> it.rowsOfStudents().forEach(MarkCells::recalculate));
    return sheet;
  }

  private Stream<String> addedInVersion3() {
    return Stream.concat(
        scheme.criterionTitles().stream(), Stream.of(COMMENT, CALCULATED, VERSION));
  }

  private Stream<MarkCells> rowsOfStudents() {
    return rows.stream().filter(MarkCells::isStudents);
  }

  /** Has it a mark, a comment or a score of the teacher's, or anything in a column of theirs? */
  private boolean isWrittenIn(MarkCells row) {
    List<Integer> ours =
        Stream.of(
                Stream.of(STUDENT, DONE, OUT_OF, ID, LOOK_AT),
                scheme.checks().stream(),
                addedInVersion3())
            .flatMap(titles -> titles.map(title -> columnOf(table, title)))
            .toList();
    return !row.review().isEmpty()
        || IntStream.range(0, row.cells().size())
            .anyMatch(i -> !ours.contains(i) && !row.cells().get(i).isBlank());
  }

  /** Two hand-ins may have equal students, so it goes by the object. */
  private Optional<MarkCells> rowPutFor(Student student) {
    return rows.stream().filter(row -> row.markedNow() == student).findFirst();
  }

  private MarkCells rowFor(Student student) {
    return rowPutFor(student).or(() -> earlierRowOf(student)).orElseGet(() -> addRow(student));
  }

  private Optional<MarkCells> earlierRowOf(Student student) {
    List<MarkCells> earlier = rows.stream().filter(it -> it.markedNow() == null).toList();
    List<MarkCells> same = earlier.stream().filter(it -> it.student().equals(student)).toList();
    if (!same.isEmpty()) {
      // The first release gave a row to each folder or zip, and so two to some students.
      rows.removeAll(same.stream().skip(1).filter(it -> it.review().isEmpty()).toList());
      return Optional.of(same.get(0)).filter(it -> Collections.frequency(expected, student) < 2);
    }
    List<MarkCells> alike =
        earlier.stream()
            .filter(it -> it.student().mayBe(student) && !expected.contains(it.student()))
            .toList();
    if (alike.size() > 1 && expected.isEmpty()) {
      throw new TrackException(
          "More than one row of the earlier marks could be "
              + student
              + ". Rename or delete all but one.");
    }
    return alike.stream()
        .filter(row -> alike.size() == 1)
        .filter(row -> expected.stream().filter(it -> row.student().mayBe(it)).count() < 2)
        .findFirst();
  }

  private MarkCells addRow(Student student) {
    int place = rows.size();
    while (place > 0 && Student.BY_NAME.compare(rows.get(place - 1).student(), student) > 0) {
      place--;
    }
    List<String> cells = new ArrayList<>(Collections.nCopies(table.header().size(), ""));
    rows.add(place, new MarkCells(scheme, table, cells));
    return rows.get(place);
  }

  private static int columnOf(CsvTable table, String title) {
    return table.column(CsvTable.asText(title));
  }

  static boolean isHeader(CsvTable table) {
    return table.column(STUDENT) >= 0 && table.column(DONE) > table.column(STUDENT);
  }
}
