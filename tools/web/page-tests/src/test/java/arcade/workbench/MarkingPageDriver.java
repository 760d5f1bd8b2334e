package arcade.workbench;

import arcade.browser.Chromium;
import arcade.checks.CheckRunner;
import arcade.checks.CheckSuite;
import arcade.exercises.Copy;
import arcade.exercises.Exercises;
import arcade.exercises.assignment.Assignment;
import arcade.marking.HandInFixtures;
import arcade.marking.Marker;
import arcade.marking.handin.AssignmentOpener;
import arcade.marking.handin.DiskNode;
import arcade.marking.handin.Roster;
import arcade.marking.results.MarkScheme;
import arcade.marking.results.MarkSheet;
import arcade.track.Track;
import arcade.track.diff.FileDiff;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;

/** A teacher at marking.html. The work that was set is a lesson's word, or an assignment's file. */
final class MarkingPageDriver implements AutoCloseable {
  private static final Track TRACK = Track.locate();

  /** Keeps what would be downloaded. The page's policy lets no script fetch that. */
  private static final String CATCH_DOWNLOADS =
      """
      const blobs = new Map();
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => { const address = create(blob); blobs.set(address, blob); return address; };
      HTMLAnchorElement.prototype.click = function () { window.downloaded = blobs.get(this.href); };
      """;

  final Chromium browser = new Chromium();
  private final Path scratch;

  MarkingPageDriver(Path scratch) {
    this.scratch = scratch;
    browser.screen(1366, 650, false);
  }

  /** The marks file that arcade mark writes. */
  static String marksOfCommand(String work, Path handIns) throws IOException {
    CheckSuite checks;
    if (work.endsWith(".zip")) {
      Assignment assignment = AssignmentOpener.open(new DiskNode(Path.of(work)));
      checks = CheckSuite.of(assignment, TRACK.resolve(assignment.lesson()));
    } else {
      checks = CheckSuite.ofAny(new Exercises(TRACK.resolve(work).lesson()));
    }
    MarkSheet marks = MarkSheet.empty(MarkScheme.of(checks));
    try (Roster roster = Roster.read(handIns, file -> false)) {
      new Marker(TRACK, new CheckRunner(checks, false)).mark(roster.handIns(), marks::put);
    }
    return marks.text();
  }

  /** An assignment that begins as a lesson does, with these checks and helpers by their names. */
  String assignment(String lesson, Map<String, String> checks) throws IOException {
    Path folder = Files.createTempDirectory(scratch, "assignment");
    HandInFixtures.file(
        folder.resolve("assignment.txt"),
        "format: 1\nid: 12345678\ntitle: Mine\nlesson: " + lesson);
    for (Map.Entry<String, String> source : TRACK.resolve(lesson).texts().entrySet()) {
      HandInFixtures.file(
          folder.resolve("starter/src/main/java/" + source.getKey()), source.getValue());
    }
    for (Map.Entry<String, String> check : checks.entrySet()) {
      HandInFixtures.file(folder.resolve("checks/" + check.getKey() + ".java"), check.getValue());
    }
    return zipOf(folder).toString();
  }

  /** A released assignment's file, such as vowels-teacher. */
  static Path sample(String name) {
    return TRACK.root().resolve("tools/cli/src/test/resources/assignments/" + name + "-1.zip");
  }

  /** A class of its answer, its starter, only the changed files, and its bare lesson. */
  static Path classFor(Path teachersFile, Path folder) throws IOException {
    Assignment work = AssignmentOpener.open(new DiskNode(teachersFile));
    Copy.write(work, work.answer().orElseThrow(), TRACK, folder.resolve("Ana"));
    Copy.write(work, work.starter(), TRACK, folder.resolve("Bo"));
    for (FileDiff change : work.solution()) {
      HandInFixtures.file(folder.resolve("Cy/" + change.name()), change.newText());
    }
    Copy.write(Copy.baseOf(work, TRACK), folder.resolve("Di"), List.of());
    return folder;
  }

  Path zipOf(Path folder) throws IOException {
    Path place = Files.createTempDirectory(scratch, "zip");
    return HandInFixtures.zipOf(folder, place.resolve("download.zip"));
  }

  /** Opens the page afresh, and gives it a class's zip. */
  void start(String work, Path zip) throws IOException {
    boolean isAssignment = work.endsWith(".zip");
    browser.run("addEventListener('beforeunload', (it) => it.stopImmediatePropagation(), true)");
    browser
        .driver()
        .get(TestSite.folder().toUri() + "marking.html" + (isAssignment ? "" : "?lesson=" + work));
    browser.run(CATCH_DOWNLOADS);
    if (isAssignment) {
      choose("#assignment-file", Path.of(work));
    }
    choose("input[type=file]", zip);
  }

  void choose(String input, Path file) {
    browser.run("performance.clearMarks()");
    browser.find(input).sendKeys(file.toString());
  }

  /** A large class on a busy computer takes longer than one script may. */
  void awaitEnd() {
    String isOver =
        "performance.getEntriesByName('marking done').length > 0 || !!document.querySelector('.banner')";
    while (browser.run("return " + isOver).equals(false)) {
      browser.run("window.before = document.querySelector('#marking-status').textContent");
      browser.await(
          isOver + " || before !== document.querySelector('#marking-status').textContent");
    }
    if (!textsOf(".banner").isEmpty()) {
      throw new AssertionError(textsOf(".banner"));
    }
  }

  /** Marks a class, and gives the marks file. */
  String marks(String work, Path zip) throws IOException {
    start(work, zip);
    awaitEnd();
    return downloadText("Download the marks");
  }

  void click(String button) {
    browser.driver().findElement(By.xpath("//button[normalize-space()='" + button + "']")).click();
  }

  byte[] download(String button) {
    browser.run("window.downloaded = undefined");
    click(button);
    browser.await("window.downloaded");
    String read =
        "return new Promise((done) => Object.assign(new FileReader(), { onload: (it) => done(it.target.result) }).readAsDataURL(downloaded))";
    return Base64.getDecoder().decode(browser.run(read).toString().replaceFirst(".*,", ""));
  }

  String downloadText(String button) {
    return new String(download(button), StandardCharsets.UTF_8);
  }

  List<String> textsOf(String selector) {
    String script = "return [...document.querySelectorAll(arguments[0])].map(it => it.textContent)";
    return ((List<?>) browser.run(script, selector)).stream().map(Object::toString).toList();
  }

  /** All that the grid says of a student. */
  String rowOf(String student) {
    return browser
        .driver()
        .findElement(By.xpath("//tr[th='" + student + "']"))
        .getDomProperty("textContent");
  }

  @Override
  public void close() {
    browser.close();
  }
}
