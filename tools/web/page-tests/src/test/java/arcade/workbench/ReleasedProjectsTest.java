package arcade.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import arcade.exercises.Edition;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.HandInOpener;
import arcade.marking.handin.OpenGame;
import arcade.track.Track;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What the workbench of release 2 stored and downloaded, in today's whole page. */
@Tag("browser")
@Timeout(300)
class ReleasedProjectsTest {
  private static final Track TRACK = Track.locate();
  private static final Path SAMPLES =
      TRACK.root().resolve("tools/acceptance/src/test/resources/release-2");

  private static final String STORE =
      """
      const { database, format, tables, journal } = JSON.parse(arguments[0]);
      Object.entries(journal).forEach(([key, it]) => localStorage[key] = JSON.stringify(it));
      tables.blobs.rows.forEach((row) => row.bytes = Uint8Array.from(row.bytes));
      tables.saved.rows.forEach((row) => row.bytes = Int8Array.from(row.bytes));
      const request = indexedDB.open(database, format);
      request.onupgradeneeded = () => Object.entries(tables).forEach(([name, { keyPath, rows }]) => {
        const table = request.result.createObjectStore(name, { keyPath });
        rows.forEach((row) => table.put(row));
      });
      return new Promise((done) => request.onsuccess = () => done(request.result.close()));
      """;

  @TempDir Path downloads;
  private WorkbenchDriver page;
  private Chromium browser;
  private String site;

  @BeforeEach
  void startBrowser() throws IOException {
    page = new WorkbenchDriver();
    browser = page.browser;
    site = TestSite.folder().toUri().toString();
    browser
        .driver()
        .executeCdpCommand(
            "Browser.setDownloadBehavior",
            Map.of("behavior", "allow", "downloadPath", downloads.toString()));
  }

  @AfterEach
  void closeBrowser() {
    page.close();
  }

  @Test
  void storedProjectPlaysTakesASolutionAndStaysOfItsEdition() throws IOException {
    browser.driver().get(site + "chapter.html");
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(SAMPLES.resolve("stored-project.json.gz")))) {
      browser.run(STORE, new String(in.readAllBytes(), UTF_8));
    }
    page.open(site, "lesson=6");
    assertTrue(page.code().endsWith("// typed last\n"), "It was still in the journal.");
    page.click("Run");
    page.awaitWords("#output-panel", "Saved a visit");
    page.click("Check");
    page.awaitWords(".exercise-bar", "1 of 5 done");
    String fold = ".exercise:nth-child(2) .exercise-help:last-child";
    browser.run("document.querySelector('" + fold + " button').click()");
    page.awaitWords(fold, "It is now in");
    page.click("Check");
    page.awaitWords(".exercise-bar", "2 of 5 done");
    assertEquals("2.zip", editionOfFirstDownload("The-space-game - Ana.zip"));

    page.click("Export");
    browser.open(awaitFile("The-space-game.html"));
    browser.await("document.querySelector('.game').dataset.state === 'playing'");
    assertEquals(List.of(), browser.errors());
  }

  @Test
  void downloadOpensAndPlaysAndIsOfTodaysEditionOnceItStartsAgain() throws IOException {
    page.open(site, "lesson=starter");
    browser.find("input[accept*=zip]").sendKeys(SAMPLES.resolve("download.zip").toString());
    browser.await("document.querySelector('#files').textContent.includes('Referee')");
    page.click("Run");
    page.awaitWords("#output-panel", "Saved a visit");
    assertEquals("2.zip", editionOfFirstDownload("download - Ana.zip"));

    browser.find("#project-menu button").click();
    page.awaitWords("dialog[open]", "Start again");
    page.click("Start again");
    page.awaitWords("dialog[open]", "Start again?");
    page.click("Start again");
    browser.await("document.querySelector('#files').textContent.includes('Hotkey')");
    page.click("Download");
    assertEquals("today's", editionOfDownload("download - Ana.zip"));
  }

  private String editionOfFirstDownload(String name) throws IOException {
    page.click("Download");
    page.awaitWords("dialog[open]", "Whose work is this?");
    page.type("Ana\n");
    return editionOfDownload(name);
  }

  /** Asks the desktop which edition a download is of. */
  private String editionOfDownload(String name) throws IOException {
    Path zip = awaitFile(name);
    String release;
    try (OpenGame game = new HandInOpener(TRACK).open(HandIn.at(zip))) {
      Edition edition = game.madeFrom().orElseThrow();
      boolean isNamed = Files.exists(game.program().lesson().folder().resolve(Edition.FILE));
      assertEquals(edition.release().isEmpty(), isNamed, "Only today's can name its edition.");
      release = edition.release().map(it -> it.getFileName().toString()).orElse("today's");
    }
    Files.delete(zip);
    return release;
  }

  private Path awaitFile(String name) {
    while (!Files.exists(downloads.resolve(name))) {
      browser.run("return new Promise(done => setTimeout(done, 50))");
    }
    return downloads.resolve(name);
  }
}
