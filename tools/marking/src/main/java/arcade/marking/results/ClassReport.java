package arcade.marking.results;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import arcade.marking.MarkedHandIn;
import arcade.marking.evidence.ClassEvidence;
import arcade.marking.evidence.KnownCode;
import arcade.marking.handin.Student;
import arcade.track.Lesson;
import arcade.track.Sources;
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
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A folder of pages that open from disk: one for the class, and one for each student. */
public final class ClassReport {
  private static final String INDEX = "index.html";
  private static final String EARLIER = "earlier";
  private static final int LONGEST_NAME = 50;

  private final Path folder;
  private final String lesson;
  private final MarkSheet marks;
  private final ClassEvidence evidence;
  private final OutputFolder output;

  /** The pages that belong to this report: the new ones, and earlier ones that still hold. */
  private final Set<String> pages = new HashSet<>(Set.of(INDEX));

  /** The folder must be new, empty or an earlier report. */
  public ClassReport(Path folder, Lesson lesson, MarkSheet marks, KnownCode known, Outputs outputs)
      throws IOException {
    if (!Folders.list(folder, "(?s).*").isEmpty() && !isOne(folder)) {
      throw new TrackException(
          folder + " holds other files, and is not a report. Name a new folder, such as report.");
    }
    this.folder = folder;
    this.lesson = lesson.title();
    this.marks = marks;
    evidence = new ClassEvidence(known);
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
    pages.add(page);
    evidence.add(row.student(), marked.code());
    Files.writeString(
        output.draft(page), StudentPage.of(lesson, name, marks.scheme(), marked, row));
  }

  /**
   * Once the marks are complete, drafts the class's page, and any whose mark or comment was
   * changed.
   */
  public void finish() throws IOException {
    for (MarkRow row : marks.rows()) {
      String name = pageOf(row.student());
      if (!pages.contains(name) && ReportHtml.isPage(folder.resolve(name))) {
        String page = Sources.read(folder.resolve(name));
        if (StudentPage.isAbout(page, lesson)) {
          pages.add(name);
          Files.writeString(output.draft(name), StudentPage.withReview(page, marks.scheme(), row));
        }
      }
    }
    String earlier = isOne(folder) ? Sources.read(frontPage()) : "";
    if (StudentPage.isAbout(earlier, lesson)) {
      EvidenceSection.restore(evidence, marks.rows(), earlier);
    }
    Files.writeString(output.draft(INDEX), ClassPage.of(lesson, marks, this::linkTo, evidence));
  }

  /** Returns the folder that other earlier pages have gone to, lest they be handed back. */
  public Optional<Path> commit() throws IOException {
    List<Path> stale = new ArrayList<>();
    for (Path file : Folders.list(folder, "(?s).*\\.html")) {
      String name = Normalizer.normalize(file.getFileName().toString(), Normalizer.Form.NFC);
      if (!pages.contains(name) && ReportHtml.isPage(file)) {
        Path earlier = Files.createDirectories(folder.resolve(EARLIER));
        stale.add(Files.move(file, earlier.resolve(file.getFileName()), REPLACE_EXISTING));
      }
    }
    output.commit();
    return stale.stream().map(Path::getParent).findFirst();
  }

  private Optional<String> linkTo(MarkRow row) {
    return Optional.of(pageOf(row.student()))
        .filter(pages::contains)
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
