package arcade.marking.results;

import arcade.marking.handin.Student;
import arcade.track.Lesson;
import arcade.track.TrackException;
import arcade.track.output.Output;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** The sheet that Canvas or Moodle exported, to be filled with marks and imported again. */
public abstract sealed class Gradebook permits CanvasSheet, MoodleSheet {
  public static final Output.Kind KIND =
      new Output.Kind(
          "a gradebook", "marks.csv", file -> CsvTable.isOne(file, Gradebook::isHeader), true);

  /**
   * One student's line.
   *
   * @param aliases their login, mail address and the like
   */
  record StudentLine(Student student, List<String> aliases, List<String> cells) {}

  final CsvTable table;

  Gradebook(CsvTable table) {
    this.table = table;
  }

  /**
   * Reads one, or throws a {@link TrackException} that says why it cannot be filled.
   *
   * @param column the title of the Canvas assignment to fill, if the teacher named one
   */
  public static Gradebook read(Path file, Lesson lesson, Optional<String> column, int outOf)
      throws IOException {
    if (Files.isDirectory(file) || file.toString().matches("(?i).*\\.(xlsx?|ods|numbers)")) {
      throw new TrackException(
          file + " is not a CSV file. Export it again, or save it as CSV UTF-8.");
    }
    CsvTable table = CsvTable.read(file, Gradebook::isHeader).orElseThrow(() -> unknown(file));
    if (CanvasSheet.isHeader(table)) {
      return new CanvasSheet(table, lesson, column, outOf);
    }
    if (column.isPresent()) {
      throw new TrackException("Moodle's worksheet has only one grade, so leave out --column.");
    }
    return new MoodleSheet(table);
  }

  /** Where the filled copy of a gradebook goes. */
  public static Path copyOf(Path gradebook, Path marks) {
    String name = FilenameUtils.getBaseName(gradebook.getFileName().toString());
    return marks.resolveSibling(name + "-filled.csv");
  }

  /** Where the marks go, in words that follow "in". */
  public abstract String place();

  abstract List<StudentLine> lines();

  abstract int gradeColumn();

  /** The grade that all exercises earn. */
  abstract BigDecimal fullMarks(StudentLine line);

  /** Why this student's grade cannot be changed, if it cannot. */
  abstract Optional<String> obstacle(StudentLine line);

  /** Adds what was done and not done, if there is a place for that. */
  void addFeedback(StudentLine line, MarkRow row, List<String> titles) {}

  /**
   * Fills in the marks, and returns a sentence for each student whose grade is not simply the mark.
   *
   * @param replace whether a row that was marked just now replaces a grade that is there already
   */
  public List<String> fill(MarkSheet marks, boolean replace) {
    List<String> notes = new ArrayList<>();
    List<StudentLine> lines = lines();
    List<MarkRow> rows = marks.rows();
    List<List<StudentLine>> matches =
        rows.stream().map(row -> matchesOf(row.student(), lines)).toList();
    for (int i = 0; i < rows.size(); i++) {
      MarkRow row = rows.get(i);
      List<StudentLine> found = matches.get(i);
      Optional<String> note;
      if (found.size() != 1) {
        note =
            Optional.of(
                found.isEmpty()
                    ? "fits no line, and was left out"
                    : "fits more than one line, and was left out");
      } else if (matches.indexOf(found) != matches.lastIndexOf(found)) {
        note = Optional.of("fits the same line as another hand-in, and was left out");
      } else {
        note = fill(found.get(0), row, marks.titles(), replace && row.isNew());
      }
      note.ifPresent(it -> notes.add(row.student() + " " + it + "."));
    }
    for (StudentLine line : lines) {
      if (matches.stream().noneMatch(found -> found.contains(line))) {
        notes.add(line.student() + " has no hand-in.");
      }
    }
    return notes;
  }

  /** A student's name as the school writes it, which Canvas's download does not. */
  public Optional<String> nameOf(Student student) {
    List<StudentLine> found = matchesOf(student, lines());
    return found.stream()
        .map(StudentLine::student)
        .filter(it -> found.size() == 1 && !isAnonymous(it))
        .map(Student::name)
        .findFirst();
  }

  public void write(Path file) throws IOException {
    table.write(file);
  }

  /** A number as any country writes it. It is empty for 1,000, which may be one or a thousand. */
  static Optional<BigDecimal> number(String cell) {
    String plain = cell.replaceAll("\\h", "");
    if (plain.matches("\\d{1,3}([.,])\\d{3}(?!\\1)[.,]\\d+")) {
      plain = plain.replaceFirst("[.,]", "");
    } else if (plain.matches("[1-9]\\d{0,2},\\d{3}")) {
      return Optional.empty();
    }
    return Optional.of(plain.replace(',', '.'))
        .filter(it -> it.matches("\\d{1,9}(\\.\\d{1,9})?"))
        .map(BigDecimal::new);
  }

  /** The words for a cell that {@link #number} could not read. */
  static String notANumber(String cell, String title) {
    return "has \"%s\" for %s, where a plain number such as 1000 or 2.5 is needed"
        .formatted(cell, title);
  }

  /** The cells of a line under these titles. Students type some of them, so they become text. */
  List<String> textsOf(List<String> cells, String... titles) {
    List<String> texts = new ArrayList<>();
    for (String title : titles) {
      int column = table.column(title);
      if (column >= 0) {
        texts.add(CsvTable.fromText(cells.get(column)).strip());
        cells.set(column, CsvTable.asText(cells.get(column)));
      }
    }
    return texts;
  }

  private Optional<String> fill(
      StudentLine line, MarkRow row, List<String> titles, boolean replace) {
    Optional<BigDecimal> done = number(row.done());
    if (!row.isMarked() || row.done().isBlank()) {
      return Optional.of("was not marked, and was left out");
    }
    if (done.isEmpty()) {
      return Optional.of(notANumber(row.done(), "Done") + ", and was left out");
    }
    if (obstacle(line).isPresent()) {
      return obstacle(line);
    }
    BigDecimal grade =
        done.get()
            .multiply(fullMarks(line))
            .divide(BigDecimal.valueOf(titles.size()), 2, RoundingMode.HALF_UP);
    String text = grade.stripTrailingZeros().toPlainString();
    String old = line.cells.get(gradeColumn()).strip();
    boolean differs =
        !old.matches("-?") && number(old).filter(it -> it.compareTo(grade) == 0).isEmpty();
    if (differs && !replace) {
      return Optional.of("has " + old + " already, which was kept. The mark would be " + text);
    }
    line.cells.set(gradeColumn(), text);
    addFeedback(line, row, titles);
    return Optional.of("had " + old + ", and now has " + text).filter(it -> differs);
  }

  /** A number alone is not enough: in Moodle a group may have the same one as a student. */
  private static List<StudentLine> matchesOf(Student student, List<StudentLine> lines) {
    if (student.id().isEmpty()) {
      return lines.stream()
          .filter(
              line ->
                  student.isCalled(line.student.name())
                      || line.aliases.stream().anyMatch(student.name()::equalsIgnoreCase))
          .toList();
    }
    return lines.stream()
        .filter(line -> line.student.id().equals(student.id()))
        .filter(
            line ->
                isAnonymous(line.student)
                    || isAnonymous(student)
                    || student.resembles(line.student.name()))
        .toList();
  }

  private static boolean isAnonymous(Student student) {
    return student.name().matches("Participant|\\P{L}*");
  }

  private static boolean isHeader(CsvTable table) {
    return CanvasSheet.isHeader(table) || MoodleSheet.isHeader(table);
  }

  private static TrackException unknown(Path file) {
    return new TrackException(
        file
            + " is not Canvas's gradebook, with the columns Student, ID and Section, or Moodle's"
            + " grading worksheet, with Identifier and Grade. Export it again, with the site's"
            + " language set to English.");
  }
}
