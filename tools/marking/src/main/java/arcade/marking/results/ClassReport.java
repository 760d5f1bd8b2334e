package arcade.marking.results;

import static arcade.marking.results.ReportPages.INDEX;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import arcade.marking.MarkedHandIn;
import arcade.marking.evidence.ClassEvidence;
import arcade.marking.evidence.KnownCode;
import arcade.track.Sources;
import arcade.track.TrackException;
import arcade.track.files.Folders;
import arcade.track.output.OutputFolder;
import arcade.track.output.Outputs;
import java.io.IOException;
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
  private static final String EARLIER = "earlier";

  private final Path folder;
  private final String lesson;
  private final MarkSheet marks;
  private final ClassEvidence evidence;
  private final ReportPages texts;
  private final OutputFolder output;

  /** The pages that belong to this report: the new ones, and earlier ones that still hold. */
  private final Set<String> pages = new HashSet<>(Set.of(INDEX));

  /** The folder must be new, empty or an earlier report. */
  public ClassReport(Path folder, String lesson, MarkSheet marks, KnownCode known, Outputs outputs)
      throws IOException {
    if (!Folders.list(folder, "(?s).*").isEmpty() && !isOne(folder)) {
      throw new TrackException(
          folder + " holds other files, and is not a report. Name a new folder, such as report.");
    }
    this.folder = folder;
    this.lesson = lesson;
    this.marks = marks;
    evidence = new ClassEvidence(known);
    texts = new ReportPages(lesson, marks);
    output = outputs.folder(folder, ReportHtml::isPage);
  }

  /** Is this the folder of an earlier report? */
  private static boolean isOne(Path folder) throws IOException {
    return ReportHtml.isPage(folder.resolve(INDEX));
  }

  public Path frontPage() {
    return folder.resolve(INDEX);
  }

  /** Drafts a student's page at once, so that a class's screens are never all in memory. */
  public void add(MarkRow row, MarkedHandIn marked, Optional<Gradebook> gradebook)
      throws IOException {
    String page = ReportPages.nameFor(row.student());
    pages.add(page);
    evidence.add(row.student(), marked.code());
    Files.writeString(output.draft(page), texts.ofStudent(row, marked, gradebook));
  }

  /**
   * Once the marks are complete, drafts the class's page, and any whose mark or comment was
   * changed.
   */
  public void finish() throws IOException {
    for (MarkRow row : marks.rows()) {
      String name = ReportPages.nameFor(row.student());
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
    Files.writeString(output.draft(INDEX), texts.ofClass(pages::contains, evidence));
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
}
