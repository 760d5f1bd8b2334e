package arcade.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.Copy;
import arcade.exercises.assignment.Assignment;
import arcade.exercises.assignment.AssignmentReader;
import arcade.marking.handin.AssignmentOpener;
import arcade.marking.handin.DiskNode;
import arcade.track.Track;
import arcade.track.files.Folders;
import arcade.track.files.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A teacher sets work, and a student does it. assignments.test.js has the files' many cases. */
@Tag("browser")
class AssignmentPageTest {
  private static final String STATE = ".assignment [role=status]";
  private static final String TASK = "Write `twice`. <img src=x onerror=alert(1)>";
  private static final String FORBIDDEN = "System.setProperty(\"a\", \"b\")";

  @TempDir Path downloads;

  @Test
  void workIsPostedOnlyOnceProvedAndReachesTheStudentWithNoSecret() throws IOException {
    try (WorkbenchDriver page = new WorkbenchDriver()) {
      page.browser
          .driver()
          .executeCdpCommand(
              "Browser.setDownloadBehavior",
              Map.of("behavior", "allow", "downloadPath", downloads.toString()));
      writeDraft(page);
      page.click("Get the files");
      page.awaitWords(STATE, "No files until");
      assertEquals(
          List.of(
              "The starter passes “Prints Hello, Bo for Bo” already.",
              "The check “Main.twice(4) returns 8” does not compile with your answer.",
              "The check “Main.twice(4321) returns 8642” does not compile with your answer."),
          page.textsOf(".draft-problems li"));
      assertEquals(List.of(), page.browser.axeViolations());

      mendDraft(page);
      proveWithWhatIsForbidden(page);
      page.click("Get the files");
      page.awaitWords("dialog[open]", "Proved, and ready to post");
      page.click("Download my file");
      page.click("Download the file to post");
      page.click("Close");
      Path posted = downloaded(page, "FOR THE CLASS - Twice.zip");
      Assignment own = AssignmentReader.read(filesIn(downloaded(page, "TEACHER ONLY - Twice.zip")));
      assertEquals(3, own.checks().size());
      assertTrue(own.answer().orElseThrow().sources().get("Main.java").contains("secret"));
      assertEquals(2, AssignmentReader.read(filesIn(posted)).checks().size());
      filesIn(posted)
          .forEach(
              (path, bytes) ->
                  assertFalse(new String(bytes, UTF_8).matches("(?s).*(secret|4321).*"), path));

      doAsStudent(page, posted);
      carryOnFromTheDesktop(page);
      assertEquals(List.of(), page.browser.errors());
    }
  }

  private static void writeDraft(WorkbenchDriver page) throws IOException {
    page.browser
        .driver()
        .get(TestSite.folder().toUri() + "workbench.html?assignment=new&page=chapter");
    page.awaitWords("dialog[open]", "Set work");
    page.type("Twice");
    page.click("Start");
    page.awaitWords(".side-switch", "editing the starter");
    page.browser.find(".draft [name=task]").sendKeys(TASK);
    for (String hint : List.of("Multiply.", "By two.")) {
      page.click("Add a hint");
      page.type(hint);
    }
    page.click("Answer");
    page.awaitWords(".side-switch", "editing your answer");
    addCheck(page, "printed", Map.of("typed", "Bo", "wanted", "Hello, Bo"));
    addCheck(page, "returned", Map.of("call1", "Main.twice(4)", "gives1", "8"));
    addCheck(page, "returned", Map.of("call1", "Main.twice(4321)", "gives1", "8642"));
    page.browser.find(".draft-check:last-child option:last-child").click();
  }

  private static void addCheck(WorkbenchDriver page, String template, Map<String, String> fields) {
    page.click("Add a check");
    page.browser.find("dialog option[value=" + template + "]").click();
    fields.forEach((name, text) -> page.browser.find("dialog [name=" + name + "]").sendKeys(text));
    page.click("Add it");
    page.browser.await("!document.querySelector('dialog.ask:not(#tips)')");
  }

  /** The greeting is cut out of the starter, and must stay in the answer. */
  private static void mendDraft(WorkbenchDriver page) {
    page.goAfter("class Main {");
    page.paste("\nstatic int twice(int secret) { return 2 * secret; }");
    page.click("Starter");
    page.awaitWords(".side-switch", "editing the starter");
    assertFalse(page.code().contains("secret"));
    page.goAfter("\"Hello");
    page.type("X");
    page.click("Answer");
    page.awaitWords("dialog[open]", "The starter has changed");
    page.click("Keep the answer as it is");
    page.awaitWords(".cm-content", "secret");
  }

  /** Marking would stop both, though a project of one's own may do this. */
  private static void proveWithWhatIsForbidden(WorkbenchDriver page) {
    page.goAfter("int secret) {");
    page.paste(FORBIDDEN + ";");
    addCheck(page, "returned", Map.of("call1", FORBIDDEN + " == null", "gives1", "true"));
    page.click("Prove it");
    page.awaitWords(".draft-problems", "Your answer fails “Main.twice(4) returns 8”.");
    assertTrue(page.textsOf(".draft-problems li").get(2).contains("setProperty"));
    page.browser.await(
        "document.querySelector('.draft-check:last-child').textContent.includes('may not use')");
    page.browser.run(
        "[...document.querySelectorAll('.draft-check:last-child button')]"
            + ".find(it => it.textContent === 'Remove').click()");
    page.goAfter(FORBIDDEN + ";");
    page.type(Keys.BACK_SPACE.toString().repeat(FORBIDDEN.length() + 1));
  }

  private static void doAsStudent(WorkbenchDriver page, Path posted) throws IOException {
    page.browser.find("input[accept*=zip]").sendKeys(posted.toString());
    page.awaitWords(".assignment h2", "Twice");
    assertEquals(TASK.replace("`", ""), page.textsOf(".plain-markdown p").get(0));
    page.click("Show a hint");
    assertEquals(List.of("Multiply."), page.textsOf(".assignment-hints p"));
    page.click("Check");
    page.awaitWords(STATE, "0 of 2 done.");
    List<String> reasons = page.textsOf(".exercise-reason");
    assertTrue(reasons.get(0).contains("\"Hello, Bo\" when given \"Bo\""), reasons.get(0));
    assertTrue(reasons.get(1).startsWith("Main has no method called twice yet."), reasons.get(1));
    page.click("Watch what it saw");
    page.awaitWords(".terminal [role=log]", "HelloX, Bo!");
    assertEquals(List.of(), page.browser.axeViolations());

    page.goAfter("class Main {");
    page.paste("\nstatic int twice(int n) { return n + n; }");
    page.click("Check");
    page.awaitWords(STATE, "1 of 2 done.");
    page.browser.await("document.querySelectorAll('.line-added, .line-changed').length === 1");
    page.goAfter("int n) {");
    page.paste(FORBIDDEN + ";");
    page.click("Check");
    page.awaitWords(STATE, "0 of 2 done.");
    page.awaitWords(".assignment", "may not use");
    page.click("Start again");
    page.awaitWords("dialog[open]", "back to the starter");
    page.click("Start again");
    page.browser.await("!document.querySelector('.cm-content').textContent.includes('twice')");
    assertTrue(page.code().contains("HelloX"));
  }

  /** The command new puts a console program's data beside its POM. */
  private void carryOnFromTheDesktop(WorkbenchDriver page) throws IOException {
    Track track = Track.locate();
    Path file =
        track.root().resolve("tools/cli/src/test/resources/assignments/vowels-teacher-1.zip");
    Assignment vowels = AssignmentOpener.open(new DiskNode(file));
    Path copy = downloads.resolve("mine");
    Copy.write(vowels, vowels.answer().orElseThrow(), track, copy);
    Map<String, byte[]> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(copy)) {
      for (Path each : all.filter(Files::isRegularFile).toList()) {
        files.put(Folders.nameWithin(downloads, each), Files.readAllBytes(each));
      }
    }
    Path zip = Files.write(downloads.resolve("mine.zip"), Jars.zip(files, 1));
    page.browser.find("input[accept*=zip]").sendKeys(zip.toString());
    page.awaitWords(".assignment h2", "Count the vowels");
    page.click("Check");
    page.awaitWords(STATE, "1 of 1 done.");
    page.click("Start again");
    page.awaitWords("dialog[open]", "back to the starter");
    page.click("Start again");
    page.browser.await("!document.querySelector('dialog.ask[open]')");
    page.click("Check");
    page.awaitWords(".exercise-reason", "beam 0");
  }

  private Path downloaded(WorkbenchDriver page, String name) {
    while (!Files.exists(downloads.resolve(name))) {
      page.browser.run("return new Promise(done => setTimeout(done, 50))");
    }
    return downloads.resolve(name);
  }

  private static Map<String, byte[]> filesIn(Path zip) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (ZipInputStream in = new ZipInputStream(Files.newInputStream(zip))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        files.put(entry.getName(), in.readAllBytes());
      }
    }
    return files;
  }
}
