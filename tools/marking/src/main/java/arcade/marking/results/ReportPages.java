package arcade.marking.results;

import arcade.marking.MarkedHandIn;
import arcade.marking.evidence.ClassEvidence;
import arcade.marking.handin.Student;
import arcade.track.files.Fingerprint;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The names and the texts of a report's pages, wherever they are to go.
 *
 * @param title of the lesson or the assignment
 */
public record ReportPages(String title, MarkSheet marks) {
  public static final String INDEX = "index.html";

  private static final int LONGEST_NAME = 50;

  /** A name that had to be changed gets a few digits, so that no two students share a page. */
  public static String nameFor(Student student) {
    String name = student.toString();
    String plain = name.replaceAll("[^\\p{L}\\d (),'_-]|[^\\x00-\\uFFFF]", "_");
    if (!plain.equals(name)
        || name.length() > LONGEST_NAME
        || name.matches("(?i)index|con|prn|aux|nul|(com|lpt)\\d")) {
      plain = plain.substring(0, Math.min(plain.length(), LONGEST_NAME));
      plain += "-" + new Fingerprint().add(name).finish().substring(0, 6);
    }
    return plain + ".html";
  }

  /** It calls the student as the gradebook does, if there is one. */
  public String ofStudent(MarkRow row, MarkedHandIn marked, Optional<Gradebook> gradebook)
      throws IOException {
    String name = gradebook.flatMap(it -> it.nameOf(row.student())).orElse(row.student().name());
    return StudentPage.of(title, name, marks.scheme(), marked, row);
  }

  /** It links to each student's page that there is, going by its name. */
  public String ofClass(Predicate<String> exists, ClassEvidence evidence) throws IOException {
    return ClassPage.of(
        title,
        marks,
        row ->
            Optional.of(nameFor(row.student()))
                .filter(exists)
                .map(name -> URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20")),
        evidence);
  }

  /** The class at a glance, in plain sentences. */
  public List<String> summary() {
    return ClassPage.summaryOf(marks);
  }
}
