package arcade.marking.results;

import arcade.marking.Coursework;
import arcade.marking.handin.Student;
import arcade.track.TrackException;
import arcade.track.output.Output;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The sheet that Canvas or Moodle exported, to be filled with marks and imported again. */
public abstract sealed class Gradebook permits CanvasGradebook, MoodleGradebook {
  public static final Output.Kind KIND =
      new Output.Kind(
          "a gradebook",
          "marks.csv",
          file -> CsvTable.isOne(SheetFile.at(file), Gradebook::isHeader),
          true);

  /**
   * One student's line.
   *
   * @param aliases their login, mail address and the like
   * @param group the name of their group, if the assignment is for groups and the sheet says so
   */
  record StudentLine(Student student, List<String> aliases, String group, List<String> cells) {}

  final CsvTable table;
  final OptionNames options;

  /** How many exercises earn the whole grade, where fewer earn none. With 0, each earns a share. */
  int passMark;

  Gradebook(CsvTable table, OptionNames options) {
    this.table = table;
    this.options = options;
  }

  /**
   * Reads one, or throws a {@link TrackException} that says why it cannot be filled.
   *
   * @param column the title of the Canvas assignment to fill, if the teacher named one
   */
  public static Gradebook read(
      SheetFile file,
      Coursework work,
      Optional<String> column,
      MarkScheme scheme,
      OptionNames options)
      throws IOException {
    if (file.isFolder() || file.name().matches("(?i).*\\.(xlsx?|ods|numbers)")) {
      throw new TrackException(
          file + " is not a CSV file. Export it again, or save it as CSV UTF-8.");
    }
    CsvTable table = CsvTable.read(file, Gradebook::isHeader).orElseThrow(() -> unknown(file));
    if (CanvasGradebook.isHeader(table)) {
      return new CanvasGradebook(table, work, column, scheme, options);
    }
    if (column.isPresent() && options == OptionNames.COMMAND) {
      throw new TrackException("Moodle's worksheet has only one grade, so leave out --column.");
    }
    return new MoodleGradebook(table, options);
  }

  /** Where the filled copy of a gradebook goes. */
  public static Path copyOf(Path gradebook, Path marks) {
    return marks.resolveSibling(nameOfCopy(gradebook.getFileName().toString()));
  }

  public static String nameOfCopy(String name) {
    return name.replaceFirst("\\.[^.]*$", "") + "-filled.csv";
  }

  /** The titles of the assignments that could be filled, if there is a choice. */
  public List<String> columns() {
    return List.of();
  }

  /** Where the marks go, in words that follow "in". */
  public abstract String place();

  /** What the school's system may do with the filled sheet that a teacher would not expect. */
  public abstract Optional<String> warning();

  /** For an assignment that is only complete or incomplete. */
  public void passAt(int exercises) {
    passMark = exercises;
  }

  abstract List<StudentLine> lines();

  abstract LineMatch match(Student student, List<StudentLine> lines);

  abstract int gradeColumn();

  /** The grade that all exercises earn. */
  abstract BigDecimal fullMarks(StudentLine line);

  /** Why this student's grade cannot be changed, if it cannot. */
  abstract Optional<String> obstacle(StudentLine line);

  /** Fills whatever else goes with a grade that has just been set. */
  abstract void afterGrade(StudentLine line, MarkRow row, MarkScheme scheme, boolean replace);

  /** Passes on the teacher's comment, if the sheet has a place for it. */
  abstract void addComment(StudentLine line, String comment);

  /** What to say of each grade that came from a group's hand-in, if anything. */
  Optional<String> noteOnGroup() {
    return Optional.empty();
  }

  /**
   * Fills in the marks, and returns a sentence for each student whose grade is not simply the mark.
   *
   * @param replace whether a row that was marked just now replaces a grade that is there already
   */
  public List<String> fill(MarkSheet marks, boolean replace) {
    List<String> notes = new ArrayList<>();
    List<StudentLine> lines = lines();
    List<MarkRow> rows = marks.rows();
    List<LineMatch> matches = rows.stream().map(row -> match(row.student(), lines)).toList();
    List<StudentLine> claimed =
        matches.stream().filter(LineMatch::isSure).flatMap(it -> it.lines().stream()).toList();
    for (int i = 0; i < rows.size(); i++) {
      MarkRow row = rows.get(i);
      LineMatch match = matches.get(i);
      if (!match.isSure()) {
        notes.add(row.student() + " " + whyUnsure(row.student(), match) + ".");
        continue;
      }
      for (StudentLine line : match.lines()) {
        String who = row.student() + (match.isGroup() ? ", for " + line.student() + ", " : " ");
        Optional<String> note =
            Collections.frequency(claimed, line) > 1
                ? Optional.of("fits the same line as another hand-in, and was left out")
                : fill(line, row, marks.scheme(), replace && row.isNew());
        if (Collections.frequency(claimed, line) == 1
            && obstacle(line).isEmpty()
            && !row.review().comment().isBlank()) {
          addComment(line, row.review().comment());
        }
        note.or(() -> match.isGroup() ? noteOnGroup() : Optional.empty())
            .ifPresent(it -> notes.add(who + it + "."));
      }
    }
    boolean allAreOwn = matches.stream().allMatch(it -> it.isSure() && !it.isGroup());
    for (StudentLine line : lines) {
      if (matches.stream().noneMatch(it -> it.lines().contains(line))) {
        notes.add(line.student() + " has no hand-in" + (allAreOwn ? "." : " under that name."));
      }
    }
    return notes;
  }

  /** A student's name as the school writes it, which Canvas's download does not. */
  public Optional<String> nameOf(Student student) {
    LineMatch match = match(student, lines());
    return match.lines().stream()
        .filter(it -> match.isSure() && !match.isGroup() && !student.isAnonymous())
        .map(line -> line.student().name())
        .findFirst();
  }

  public void write(Path file) throws IOException {
    Files.writeString(file, text());
  }

  public String text() throws IOException {
    return table.text();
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

  private Optional<String> fill(StudentLine line, MarkRow row, MarkScheme scheme, boolean replace) {
    Optional<BigDecimal> done = number(row.done());
    if (!row.isMarked()) {
      return Optional.of("was not marked, and was left out");
    }
    if (done.isEmpty()) {
      return Optional.of(notANumber(row.done(), "Done") + ", and was left out");
    }
    if (obstacle(line).isPresent()) {
      return obstacle(line);
    }
    BigDecimal grade = gradeFor(done.get(), line, scheme);
    String text = grade.stripTrailingZeros().toPlainString();
    String old = line.cells.get(gradeColumn()).strip();
    boolean differs = !old.matches("-?") && !isGrade(old, grade);
    // A grade that is the calculated mark was uploaded before the teacher changed that mark.
    boolean isCorrection =
        differs
            && number(row.calculated())
                .filter(it -> isGrade(old, gradeFor(it, line, scheme)))
                .isPresent();
    if (differs && !replace && !isCorrection) {
      return Optional.of("has " + old + " already, which was kept. The mark would be " + text);
    }
    line.cells.set(gradeColumn(), text);
    afterGrade(line, row, scheme, replace);
    return Optional.of("had " + old + ", and now has " + text).filter(it -> differs);
  }

  private BigDecimal gradeFor(BigDecimal mark, StudentLine line, MarkScheme scheme) {
    BigDecimal outOf = BigDecimal.valueOf(scheme.outOf());
    BigDecimal earned =
        passMark == 0 ? mark : mark.intValue() >= passMark ? outOf : BigDecimal.ZERO;
    return earned.multiply(fullMarks(line)).divide(outOf, 2, RoundingMode.HALF_UP);
  }

  private static boolean isGrade(String cell, BigDecimal grade) {
    return number(cell).filter(it -> it.compareTo(grade) == 0).isPresent();
  }

  private static String whyUnsure(Student student, LineMatch match) {
    if (!match.lines().isEmpty()) {
      return "fits more than one line, and was left out";
    }
    return student.id().startsWith("anon_")
        ? "was left out, as Canvas hides whose it is. Enter the mark in SpeedGrader"
        : "fits no line, and was left out";
  }

  static boolean isHeader(CsvTable table) {
    return CanvasGradebook.isHeader(table) || MoodleGradebook.isHeader(table);
  }

  private static TrackException unknown(SheetFile file) {
    return new TrackException(
        file
            + " is not Canvas's gradebook, with the columns Student, ID and Section, or Moodle's"
            + " grading worksheet, with Identifier and Grade. Export it again, with the site's"
            + " language set to English.");
  }
}
