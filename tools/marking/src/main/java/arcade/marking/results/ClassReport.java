package arcade.marking.results;

import arcade.marking.MarkedHandIn;
import arcade.marking.handin.Student;
import arcade.track.Lesson;
import arcade.track.TrackException;
import arcade.track.files.Fingerprint;
import arcade.track.files.Folders;
import arcade.track.output.OutputFolder;
import arcade.track.output.Outputs;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** A folder of pages that open from disk: one for the class, and one for each student. */
public final class ClassReport {
  private static final String INDEX = "index.html";
  private static final int LONGEST_NAME = 50;

  private final Path folder;
  private final String lesson;
  private final MarkSheet marks;
  private final OutputFolder output;
  private final Set<String> written = new HashSet<>(Set.of(INDEX));

  /** The folder must be new, empty or an earlier report. */
  public ClassReport(Path folder, Lesson lesson, MarkSheet marks, Outputs outputs)
      throws IOException {
    if (!Folders.list(folder, "(?s).*").isEmpty() && !isOne(folder)) {
      throw new TrackException(
          folder + " holds other files, and is not a report. Name a new folder, such as report.");
    }
    this.folder = folder;
    this.lesson = lesson.title();
    this.marks = marks;
    output = outputs.folder(folder, ReportHtml::isPage);
  }

  /** Is this the folder of an earlier report? */
  public static boolean isOne(Path folder) throws IOException {
    return ReportHtml.isPage(folder.resolve(INDEX));
  }

  public Path frontPage() {
    return folder.resolve(INDEX);
  }

  /** Drafts a student's page at once, so that a class's screens are never all in memory. */
  public void add(MarkRow row, String name, MarkedHandIn marked) throws IOException {
    String page = pageOf(row.student());
    written.add(page);
    Files.writeString(output.draft(page), StudentPage.of(lesson, name, marks.titles(), marked));
  }

  /** Drafts the class's page, once the marks are complete. */
  public void finish() throws IOException {
    Files.writeString(output.draft(INDEX), ClassPage.of(lesson, marks, this::linkTo));
  }

  public void commit() throws IOException {
    output.commit();
  }

  private Optional<String> linkTo(MarkRow row) {
    return Optional.of(pageOf(row.student()))
        .filter(name -> written.contains(name) || Files.exists(folder.resolve(name)))
        .map(name -> URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20"));
  }

  /** A name that had to be changed gets a few digits, so that no two students share a page. */
  private static String pageOf(Student student) {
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
}
