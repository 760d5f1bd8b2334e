package arcade.marking.results;

import arcade.exercises.Criterion;
import arcade.marking.handin.Student;
import arcade.track.TrackException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moodle's grading worksheet for one assignment: a line a student, with a grade and feedback. */
final class MoodleGradebook extends Gradebook {
  private static final String MAXIMUM = "Maximum grade";
  private static final String FEEDBACK = "Feedback comments";

  /** What {@link #addComment} wrote. Moodle may have taken the tags out of it since. */
  private static final String EARLIER_COMMENT = "(<br ?/?>|\\s){0,9}Comment: “[^”]*”";

  private boolean leftOutComments;

  MoodleGradebook(CsvTable table, OptionNames options) {
    super(table, options);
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
        String name = textsOf(cells, "Full name").stream().findFirst().orElse("Participant");
        lines.add(
            new StudentLine(
                new Student(name, id),
                textsOf(cells, "Email address", "ID number", "Username"),
                String.join("", textsOf(cells, "Group")),
                cells));
      }
    }
    return lines;
  }

  @Override
  public Optional<String> warning() {
    return Optional.of(
        "Moodle skips anyone whose grade has changed there since this sheet was downloaded, other"
            + " than "
            + options.replaced
            + ". After an upload, download a new sheet."
            + (leftOutComments
                ? " It has no column for your comments: switch on the assignment's Feedback comments."
                : ""));
  }

  @Override
  LineMatch match(Student student, List<StudentLine> lines) {
    return LineMatch.inMoodle(student, lines);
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

  /** Moodle skips a line that is older than its own grade, as in a sheet that is used again. */
  @Override
  void afterGrade(StudentLine line, MarkRow row, MarkScheme scheme, boolean replace) {
    int modified = table.column("Last modified (grade)");
    if (replace && modified >= 0) {
      line.cells().set(modified, Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    }
    int feedback = table.column(FEEDBACK);
    if (feedback < 0) {
      return;
    }
    String old = line.cells().get(feedback);
    Matcher ours = earlierFeedback(row, scheme).matcher(old);
    if (old.isBlank() || ours.find()) {
      String before = old.isBlank() ? "" : old.substring(0, ours.start());
      String after = old.isBlank() ? "" : old.substring(ours.end());
      line.cells().set(feedback, before + CsvTable.asText(feedbackOn(row, scheme)) + after);
    }
  }

  @Override
  void addComment(StudentLine line, String comment) {
    int feedback = table.column(FEEDBACK);
    if (feedback < 0) {
      leftOutComments = true;
      return;
    }
    String rest = line.cells().get(feedback).replaceFirst(EARLIER_COMMENT, "");
    String html =
        ReportHtml.text(comment.strip().replace("\r", ""))
            .replace("”", "&rdquo;")
            .replace("\n", "<br>");
    line.cells()
        .set(
            feedback,
            rest + (rest.isBlank() ? "" : "<br>") + CsvTable.asText("Comment: “" + html + "”"));
  }

  /** Moodle takes feedback for HTML. */
  private static String feedbackOn(MarkRow row, MarkScheme scheme) {
    StringBuilder text = new StringBuilder(ReportHtml.text(scheme.inWords(row.done())) + ".");
    List<String> titles = scheme.checks();
    for (int i = 0; i < titles.size(); i++) {
      text.append("<br>").append(ReportHtml.text(titles.get(i) + ": " + row.verdicts().get(i)));
    }
    for (int i = 0; i < scheme.rubric().size(); i++) {
      Criterion criterion = scheme.rubric().get(i);
      String score = row.review().scores().get(i);
      if (!score.isEmpty()) {
        text.append("<br>")
            .append(ReportHtml.text(criterion.name() + ": " + score + " of " + criterion.points()));
      }
    }
    return text.toString();
  }

  /** Finds what {@link #feedbackOn} wrote among a teacher's own words, with or without its tags. */
  private static Pattern earlierFeedback(MarkRow row, MarkScheme scheme) {
    // Words that were typed straight after the last reason can be told only from the old reason.
    String known =
        row.lastVerdictBefore().isEmpty() ? "" : asTextOrHtml(row.lastVerdictBefore()) + "|";
    StringBuilder pattern = new StringBuilder("(\\d+[.,])?\\d+ of \\d+ (done|points)\\.");
    for (String title : scheme.checks()) {
      pattern.append(
          "(<br ?/?>|\\s){0,9}(%s): (%sdone|not done: [^<\\n]*)"
              .formatted(asTextOrHtml(title), known));
    }
    for (Criterion criterion : scheme.rubric()) {
      pattern.append(
          "((<br ?/?>|\\s){0,9}(%s): [\\d.,]+ of \\d+)?".formatted(asTextOrHtml(criterion.name())));
    }
    return Pattern.compile(pattern.toString());
  }

  private static String asTextOrHtml(String words) {
    return Pattern.quote(ReportHtml.text(words)) + "|" + Pattern.quote(words);
  }

  private String maximum(StudentLine line) {
    return line.cells().get(table.column(MAXIMUM));
  }
}
