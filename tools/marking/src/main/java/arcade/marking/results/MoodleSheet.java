package arcade.marking.results;

import arcade.marking.handin.Student;
import arcade.track.TrackException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Moodle's grading worksheet for one assignment: a line a student, with a grade and feedback. */
final class MoodleSheet extends Gradebook {
  private static final String MAXIMUM = "Maximum grade";

  MoodleSheet(CsvTable table) {
    super(table);
    if (table.column("Scale") >= 0) {
      throw new TrackException(
          "The assignment is graded on a scale. Grade it in points, and download the worksheet again.");
    }
    if (table.column(MAXIMUM) < 0) {
      throw new TrackException(
          "The worksheet has no column \"" + MAXIMUM + "\". Download it again, and keep them all.");
    }
  }

  static boolean isHeader(CsvTable table) {
    return table.column("Identifier") >= 0 && table.column("Grade") >= 0;
  }

  @Override
  public String place() {
    return "the column \"Grade\"";
  }

  @Override
  List<StudentLine> lines() {
    List<StudentLine> lines = new ArrayList<>();
    for (List<String> cells : table.rows()) {
      String id = cells.get(table.column("Identifier")).replaceAll("\\D", "");
      if (!id.isEmpty()) {
        textsOf(cells, "Online text");
        Student student = new Student(String.join("", textsOf(cells, "Full name")), id);
        lines.add(
            new StudentLine(
                student, textsOf(cells, "Email address", "ID number", "Username"), cells));
      }
    }
    return lines;
  }

  @Override
  int gradeColumn() {
    return table.column("Grade");
  }

  @Override
  BigDecimal fullMarks(StudentLine line) {
    return number(maximum(line)).orElseThrow();
  }

  @Override
  Optional<String> obstacle(StudentLine line) {
    int open = table.column("Grade can be changed");
    if (open >= 0 && line.cells().get(open).strip().equalsIgnoreCase("No")) {
      return Optional.of("has a grade that cannot be changed");
    }
    String cell = maximum(line);
    return Optional.of(cell.isBlank() ? "has no maximum grade" : notANumber(cell, MAXIMUM))
        .filter(it -> number(cell).isEmpty());
  }

  /** Moodle takes feedback for HTML. A teacher's own is left alone. */
  @Override
  void addFeedback(StudentLine line, MarkRow row, List<String> titles) {
    int column = table.column("Feedback comments");
    if (column < 0 || !line.cells().get(column).isBlank()) {
      return;
    }
    StringBuilder text =
        new StringBuilder(ReportHtml.text(row.done()) + " of " + titles.size() + " done.");
    for (int i = 0; i < titles.size(); i++) {
      text.append("<br>").append(ReportHtml.text(titles.get(i) + ": " + row.verdicts().get(i)));
    }
    line.cells().set(column, CsvTable.asText(text.toString()));
  }

  private String maximum(StudentLine line) {
    return line.cells().get(table.column(MAXIMUM));
  }
}
