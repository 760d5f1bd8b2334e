package arcade.marking.results;

import arcade.checks.Verdict;
import arcade.marking.MarkedHandIn;
import arcade.marking.handin.Student;
import arcade.track.TrackException;
import arcade.track.output.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The marks file: a row a student, and a column a check. */
public final class MarkSheet {
  public static final Output.Kind KIND =
      new Output.Kind(
          "a marks file", "marks.csv", file -> CsvTable.isOne(file, MarkSheet::isHeader), true);

  private static final String STUDENT = "Student";
  private static final String DONE = "Done";
  private static final String OUT_OF = "Out of";
  private static final String ID = "ID";
  private static final String LOOK_AT = "Look at";

  private final List<String> titles;
  private final CsvTable table;

  /** The rows that were marked just now, each with what its last check's cell held before. */
  private final Map<List<String>, String> newRows = new IdentityHashMap<>();

  private MarkSheet(List<String> titles, CsvTable table) {
    this.titles = titles;
    this.table = table;
    int place = table.column(CsvTable.asText(titles.get(titles.size() - 1)));
    for (String title : List.of(OUT_OF, ID, LOOK_AT)) {
      if (table.column(title) < 0) {
        table.insert(++place, title);
      }
    }
    rowsOfStudents()
        .filter(row -> get(row, OUT_OF).isEmpty())
        .forEach(row -> set(row, OUT_OF, Integer.toString(titles.size())));
  }

  /** One with no rows, for checks with these titles. */
  public static MarkSheet empty(List<String> titles) {
    List<String> header = new ArrayList<>(List.of(STUDENT, DONE));
    titles.forEach(title -> header.add(CsvTable.asText(title)));
    return new MarkSheet(titles, new CsvTable(header, new ArrayList<>()));
  }

  /** An earlier one, if there is one, with all that a teacher has added to it. */
  public static MarkSheet read(Path file, List<String> titles) throws IOException {
    if (!Files.isRegularFile(file) || Files.size(file) == 0) {
      return empty(titles);
    }
    CsvTable table = CsvTable.read(file, MarkSheet::isHeader).orElseThrow();
    for (String title : titles) {
      if (table.column(CsvTable.asText(title)) < 0) {
        throw new TrackException(
            "%s has no column \"%s\", so it holds the marks of other checks. Name the right file."
                .formatted(file, title));
      }
    }
    return new MarkSheet(titles, table);
  }

  public List<String> titles() {
    return titles;
  }

  /** Puts a student's marks in their earlier row, or else in a new one in order of name. */
  public MarkRow put(MarkedHandIn marked) {
    Student student = marked.student();
    List<String> row = rowFor(student);
    Student earlier = studentOf(row);
    newRows.put(row, get(row, titles.get(titles.size() - 1)));
    if (get(row, ID).isEmpty()) {
      set(row, STUDENT, student.name());
      set(row, ID, student.id().isEmpty() ? earlier.id() : student.id());
    }
    set(row, DONE, Long.toString(marked.done()));
    for (int i = 0; i < titles.size(); i++) {
      Verdict verdict = marked.verdicts().get(i);
      String cell =
          verdict.done() ? MarkRow.DONE : MarkRow.NOT_DONE + verdict.reason().replace('\n', ' ');
      set(row, titles.get(i), cell);
    }
    set(row, OUT_OF, Integer.toString(titles.size()));
    set(row, LOOK_AT, String.join(" ", marked.lookAt()));
    return view(row);
  }

  /** The students' rows, without any that a teacher has added for a total or a remark. */
  public List<MarkRow> rows() {
    return rowsOfStudents().map(this::view).toList();
  }

  public void write(Path file) throws IOException {
    table.write(file);
  }

  private Stream<List<String>> rowsOfStudents() {
    return table.rows().stream()
        .filter(
            row -> titles.stream().anyMatch(it -> get(row, it).matches("(?is)\\s*(not )?done.*")));
  }

  private List<String> rowFor(Student student) {
    List<List<String>> earlier =
        table.rows().stream().filter(it -> !newRows.containsKey(it)).toList();
    List<List<String>> same = earlier.stream().filter(it -> studentOf(it).equals(student)).toList();
    if (same.isEmpty()) {
      same = earlier.stream().filter(it -> mayBeTheSame(studentOf(it), student)).toList();
      if (same.size() > 1) {
        throw new TrackException(
            "More than one row of the earlier marks could be "
                + student
                + ". Rename or delete all but one.");
      }
    }
    if (!same.isEmpty()) {
      // The first release gave a row to each folder or zip, and so two to some students.
      List<List<String>> duplicates = same.subList(1, same.size());
      table.rows().removeIf(row -> duplicates.stream().anyMatch(it -> it == row));
      return same.get(0);
    }
    int place = table.rows().size();
    while (place > 0
        && Student.BY_NAME.compare(studentOf(table.rows().get(place - 1)), student) > 0) {
      place--;
    }
    table.rows().add(place, new ArrayList<>(Collections.nCopies(table.header().size(), "")));
    return table.rows().get(place);
  }

  /** A late hand-in may come by mail, with no ID; or a teacher may have mended a name. */
  private static boolean mayBeTheSame(Student one, Student other) {
    return one.id().isEmpty() || other.id().isEmpty()
        ? one.isCalled(other.name())
        : one.id().equals(other.id()) && one.mayBeCalled(other.name());
  }

  private MarkRow view(List<String> row) {
    return new MarkRow(
        studentOf(row),
        get(row, DONE),
        titles.stream().map(title -> get(row, title)).toList(),
        get(row, LOOK_AT),
        newRows.containsKey(row),
        newRows.getOrDefault(row, ""));
  }

  private Student studentOf(List<String> row) {
    String name = get(row, STUDENT);
    return get(row, ID).isEmpty() && !newRows.containsKey(row)
        ? Student.of(name)
        : new Student(name, CsvTable.asId(get(row, ID)));
  }

  private String get(List<String> row, String title) {
    return CsvTable.fromText(row.get(table.column(CsvTable.asText(title))));
  }

  private void set(List<String> row, String title, String text) {
    row.set(table.column(CsvTable.asText(title)), CsvTable.asText(text));
  }

  private static boolean isHeader(CsvTable table) {
    return table.column(STUDENT) >= 0 && table.column(DONE) > table.column(STUDENT);
  }
}
