package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A project's trip between two browsers, in the whole page. carry-on.test.js has the logic. */
@Tag("browser")
@Timeout(300)
class SchoolAndHomeTest {
  private static final String LINK = "lesson=0&copy=my-sea";
  private static final String ZIP = "Venice - Ana Li.zip";
  private static final String ASKS_BEFORE_CLOSING =
      "return !dispatchEvent(new Event('beforeunload', { cancelable: true }))";

  @TempDir Path downloads;

  @Test
  void studentCarriesOnInTheNewestWork() throws IOException {
    String site = TestSite.folder().toUri().toString();
    try (WorkbenchDriver school = newComputer();
        WorkbenchDriver home = newComputer()) {
      school.open(site, LINK);
      addLine(school, "// at school");
      school.browser.find(".project-name").click();
      school.awaitWords("dialog[open]", "Rename");
      school.click("Rename");
      answer(school, "Rename this project", "Venice");
      assertEquals(true, school.browser.run(ASKS_BEFORE_CLOSING));
      school.click("Download");
      answer(school, "Whose work is this?", "Ana Li");
      Path first = takeDownload(school, "first.zip");
      assertEquals(false, school.browser.run(ASKS_BEFORE_CLOSING));

      home.browser.driver().get(site + "workbench.html?page=chapter");
      home.awaitWords("dialog[open]", "Open my zip");
      open(home, first, "You have opened “Venice” by Ana Li");
      home.open(site, LINK);
      assertTrue(home.code().contains("// at school"));
      addLine(home, "// at home");
      home.click("Download");
      answer(home, "Whose work is this?", "");
      open(school, takeDownload(home, "second.zip"), "You are now in your newer work");
      open(school, first, "That zip is older");
      assertTrue(school.code().contains("// at home"));

      addLine(school, "// only at school");
      addLine(home, "// only at home");
      home.click("Download");
      school.browser.find("input[accept*=zip]").sendKeys(takeDownload(home, "third.zip") + "");
      school.awaitWords("dialog[open]", "Which copy");
      assertEquals(List.of(), school.browser.axeViolations());
      school.browser.find("dialog li:last-child button").click();
      school.awaitWords("#banners", "You are in the browser's copy");
      assertTrue(school.code().contains("// only at school"));
      assertFalse(school.code().contains("// only at home"));
      downloadWithAnAnswerInNoFile(school);
    }
  }

  private static void downloadWithAnAnswerInNoFile(WorkbenchDriver page) {
    page.browser.run(
        """
        const answer = {text: "", verdict: "passed", help: 0, failures: 0, changed: 1, history: {a: 1}};
        localStorage.setItem("java-arcade-progress/1/task/any", JSON.stringify([answer]));
        dispatchEvent(new StorageEvent("storage"));
        """);
    page.click("Download");
    page.awaitWords("#banners", "are in no file yet");
    page.awaitWords(".keeping", "Answers not downloaded");
    page.click("Download my work");
    answer(page, "Whose work is this?", "");
    page.awaitWords("#banners", "all-my-work - Ana Li.zip”. It has 1 task");
    page.awaitWords(".keeping", "Downloaded");
  }

  private WorkbenchDriver newComputer() throws IOException {
    WorkbenchDriver page = new WorkbenchDriver();
    page.browser
        .driver()
        .executeCdpCommand(
            "Browser.setDownloadBehavior",
            Map.of("behavior", "allow", "downloadPath", downloads.toString()));
    // With no compiler to load, the trip takes a few seconds.
    page.beforeEachPage("delete window.WebAssembly");
    return page;
  }

  private static void addLine(WorkbenchDriver page, String line) {
    page.goAfter("package game;");
    page.paste("\n" + line);
    page.awaitWords(".keeping", "Not downloaded");
  }

  private static void answer(WorkbenchDriver page, String question, String words) {
    page.awaitWords("dialog[open]", question);
    page.type(words + "\n");
    page.browser.await("!document.querySelector('dialog[open], [aria-busy=true]')");
  }

  private static void open(WorkbenchDriver page, Path zip, String words) {
    page.browser.find("input[accept*=zip]").sendKeys(zip.toString());
    page.awaitWords("#banners", words);
  }

  private Path takeDownload(WorkbenchDriver page, String newName) throws IOException {
    page.awaitWords(".keeping", "Downloaded");
    while (!Files.exists(downloads.resolve(ZIP))) {
      page.browser.run("return new Promise(done => setTimeout(done, 50))");
    }
    return Files.move(downloads.resolve(ZIP), downloads.resolve(newName));
  }
}
