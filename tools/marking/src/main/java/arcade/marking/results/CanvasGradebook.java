package arcade.marking.results;

import arcade.marking.Coursework;
import arcade.marking.handin.Student;
import arcade.track.TrackException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Canvas's gradebook: a line a student, a column an assignment, and a line of full marks. */
final class CanvasGradebook extends Gradebook {
  private static final String POINTS = "Points Possible";
  private static final String NUMBER = "\\s*\\(\\d+\\)\\s*$";

  private final int column;
  private final boolean isAdded;
  private final BigDecimal fullMarks;
  private boolean gavePartMarks;
  private boolean leftOutComments;

  /** Unless one assignment is plainly the one, it adds a column, and Canvas asks what that is. */
  CanvasGradebook(
      CsvTable table,
      Coursework work,
      Optional<String> wanted,
      MarkScheme scheme,
      OptionNames options) {
    super(table, options);
    Optional<Integer> found = wanted.map(this::named).or(() -> guess(work));
    isAdded = found.isEmpty();
    column = found.orElse(table.header().size());
    if (isAdded) {
      table.insert(column, "Java Arcade " + work.name());
      points().orElseGet(this::addPoints).set(column, Integer.toString(scheme.worth()));
    }
    String cell = points().map(row -> row.get(column)).orElse("");
    String title = table.header().get(column);
    fullMarks = number(cell).orElse(BigDecimal.ZERO);
    if (!cell.isBlank() && number(cell).isEmpty()) {
      throw new TrackException(
          "The gradebook " + notANumber(cell, "the " + POINTS + " of " + title) + ".");
    } else if (fullMarks.signum() == 0) {
      throw new TrackException(
          "The gradebook gives no %s for %s. Set them in Canvas, and export it again."
              .formatted(POINTS, title));
    }
    if (table.rows().stream().anyMatch(row -> row.get(column).matches("(?i) *(in)?complete *"))) {
      passAt(scheme.outOf());
    }
  }

  static boolean isHeader(CsvTable table) {
    return table.column("Student", "LastName") >= 0
        && table.column("ID") >= 0
        && table.column("Section") >= 0;
  }

  @Override
  public String place() {
    String title = '"' + table.header().get(column) + '"';
    return isAdded
        ? "a new column, "
            + title
            + ". To fill one of your assignments instead, "
            + options.toChooseColumn
        : "the column %s, out of %s%s"
            .formatted(
                title,
                fullMarks.stripTrailingZeros().toPlainString(),
                passMark == 0 ? "" : ", all of them for " + passMark + " done and none for fewer");
  }

  @Override
  public List<String> columns() {
    return assignments().stream().map(table.header()::get).toList();
  }

  @Override
  List<StudentLine> lines() {
    List<StudentLine> lines = new ArrayList<>();
    for (List<String> cells : table.rows()) {
      String id = CsvTable.asId(cells.get(table.column("ID")));
      if (!id.isEmpty()) {
        String name = String.join(", ", textsOf(cells, "Student", "LastName", "FirstName"));
        List<String> aliases = textsOf(cells, "SIS User ID", "SIS Login ID");
        lines.add(new StudentLine(new Student(name, id), aliases, "", cells));
      }
    }
    return lines;
  }

  /** The sheet does not say how an assignment is graded. */
  @Override
  public Optional<String> warning() {
    List<String> warnings = new ArrayList<>();
    if (gavePartMarks && !isAdded) {
      warnings.add(
          "If that assignment is graded Complete/Incomplete, Canvas cannot take these part marks."
              + " Then "
              + options.toSetPass
              + " the number of exercises that make it complete.");
    }
    if (leftOutComments) {
      warnings.add("Canvas's sheet has no place for comments. They are on the students' pages.");
    }
    return Optional.of(String.join(" ", warnings)).filter(it -> !it.isEmpty());
  }

  @Override
  LineMatch match(Student student, List<StudentLine> lines) {
    return LineMatch.inCanvas(student, lines);
  }

  @Override
  Optional<String> noteOnGroup() {
    return Optional.of(
        "was taken for a group's work. Canvas names only this member, so see that the others get the grade too");
  }

  @Override
  void afterGrade(StudentLine line, MarkRow row, MarkScheme scheme, boolean replace) {
    BigDecimal grade = new BigDecimal(line.cells().get(column));
    gavePartMarks |= grade.signum() > 0 && grade.compareTo(fullMarks) < 0;
  }

  @Override
  void addComment(StudentLine line, String comment) {
    leftOutComments = true;
  }

  @Override
  int gradeColumn() {
    return column;
  }

  @Override
  BigDecimal fullMarks(StudentLine line) {
    return fullMarks;
  }

  @Override
  Optional<String> obstacle(StudentLine line) {
    String grade = line.cells().get(column).strip();
    return Optional.of("has " + grade + ", which was kept").filter(it -> grade.matches("EX|N/A"));
  }

  private Optional<List<String>> points() {
    return table.rows().stream()
        .filter(row -> row.stream().anyMatch(cell -> cell.matches("(?i)\\h*Points\\hPossible\\h*")))
        .findFirst();
  }

  private List<String> addPoints() {
    List<String> row = new ArrayList<>(Collections.nCopies(table.header().size(), ""));
    row.set(0, POINTS);
    table.rows().add(0, row);
    return row;
  }

  /** Their titles end in a number, as in "Shooter (501)". Those of the totals do not. */
  private List<Integer> assignments() {
    return IntStream.range(0, table.header().size())
        .filter(i -> Pattern.compile(NUMBER).matcher(table.header().get(i)).find())
        .filter(i -> points().filter(row -> row.get(i).contains("read only")).isEmpty())
        .boxed()
        .toList();
  }

  private int named(String wanted) {
    List<Integer> found =
        assignments().stream()
            .filter(
                i ->
                    titleOf(i).equalsIgnoreCase(wanted.strip())
                        || table.header().get(i).strip().equalsIgnoreCase(wanted.strip()))
            .toList();
    if (found.size() != 1) {
      throw new TrackException(
          options.column
              + " must name one of the gradebook's assignments: "
              + String.join(", ", columns())
              + ".");
    }
    return found.get(0);
  }

  /** The only one that names the lesson, or else the only one there is, if it has no grades. */
  private Optional<Integer> guess(Coursework work) {
    Pattern itsName =
        Pattern.compile(
            "(?i)\\b((lesson|arcade)\\W*0*%d(?![\\d.])|%s\\b)"
                .formatted(
                    work.number().orElse(-1),
                    Pattern.quote(work.name().replaceFirst("^lesson\\d+-", ""))));
    List<Integer> all = assignments();
    List<Integer> named = all.stream().filter(i -> itsName.matcher(titleOf(i)).find()).toList();
    List<Integer> same =
        all.stream().filter(i -> titleOf(i).equalsIgnoreCase(work.name())).toList();
    if (same.size() == 1 || named.size() == 1) {
      return Optional.of((same.size() == 1 ? same : named).get(0));
    }
    return all.stream()
        .filter(i -> all.size() == 1)
        .filter(i -> lines().stream().allMatch(line -> number(line.cells().get(i)).isEmpty()))
        .findFirst();
  }

  private String titleOf(int assignment) {
    return table.header().get(assignment).replaceFirst(NUMBER, "").strip();
  }
}
