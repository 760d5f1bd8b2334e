package arcade.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import arcade.practice.PracticeTasks;
import arcade.track.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The real progress.html, opened from its file. */
class ProgressPageTest {
  private static final Track TRACK = Track.locate();
  private static final Path PAGE = TRACK.root().resolve("docs/target/site/progress.html");
  private static final String OPEN_DOWNLOAD =
      """
      const transfer = new DataTransfer();
      transfer.items.add(new File([downloaded], 'mine.zip'));
      const input = document.querySelector('input[type=file]');
      input.files = transfer.files;
      input.dispatchEvent(new Event('change'));
      """;

  @Test
  void everyTaskHasItsLinkAndItsScript() throws IOException {
    String page = Files.readString(PAGE);
    for (String name : PracticeTasks.files(TRACK).keySet()) {
      assertTrue(page.contains("href=\"workbench.html?practice=" + name + "\""), name);
      assertTrue(Files.exists(PAGE.resolveSibling("workbench/practice-" + name + ".js")), name);
    }
  }

  @Test
  void nextDoesNotLeadPastWhatATaskNeeds() throws IOException {
    String outline = Files.readString(PAGE.resolveSibling("theme/outline.js"));
    assertTrue(outline.contains("frames-to-impact\",\"followsReading\":true"));
    assertTrue(outline.contains("fall-at-your-own-speed\",\"followsReading\":false"));
  }

  /** Under Firefox's name, every answer goes through the workbench's frame. */
  @Test
  @Tag("browser")
  void answerIsDownloadedRemovedAndOpenedAgain() {
    try (Chromium browser = new Chromium()) {
      var driver = browser.driver();
      driver.executeCdpCommand("Emulation.setUserAgentOverride", Map.of("userAgent", "Firefox"));
      driver.executeCdpCommand("Browser.setDownloadBehavior", Map.of("behavior", "deny"));
      browser.open(PAGE);
      browser.find(".outline [data-item^=drill] a").click();
      browser.await("document.querySelector('.drill:target form > button')");
      browser.find(".drill:target form > button").click();
      browser.await("localStorage.length > 0");

      browser.open(PAGE);
      browser.await("document.querySelector('.outline').textContent.includes('Started')");
      browser.run(
          "const make = URL.createObjectURL; URL.createObjectURL = it => make(downloaded = it)");
      browser.find("#student").sendKeys("Ana Li", Keys.ENTER);
      browser.await("window.downloaded");
      browser.find("#clear-work").click();
      browser.find("dialog[open] .primary").click();
      browser.await("!document.querySelector('.outline').textContent.includes('Started')");
      browser.run(OPEN_DOWNLOAD);
      browser.await("document.querySelector('#work-news').textContent.includes('work of Ana Li')");
      assertTrue(browser.find(".outline").getText().contains("Started"));
      assertEquals(List.of(), browser.errors());
      assertEquals(
          List.of(), browser.requests().stream().filter(it -> it.contains("compiler")).toList());
    }
  }
}
