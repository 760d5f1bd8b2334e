package arcade.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import arcade.track.Track;
import arcade.track.files.Folders;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Watch it run, in the real site. */
class WatchItRunTest {
  private static final Path SITE = Track.locate().root().resolve("docs/target/site");

  /** Gives the verdict on each question of the open dialog, with no guess made. */
  private static final String SHOW_ALL =
      """
      const verdicts = [];
      const [show, skip] = document.querySelectorAll('.watch-question [type=button]');
      while (show.checkVisibility() || skip.checkVisibility()) {
        skip.click();
        show.click();
        verdicts.push(document.querySelector('.watching .verdict').textContent);
      }
      document.querySelector('.watching').close();
      return verdicts.map(it => it.match(/is (.*?)\\./)[1]);
      """;

  @Test
  void everyDrillsRunPrintsItsAnswerAndStaysWithinItsCode() throws IOException {
    int drills = 0;
    for (Path page : pagesWith("drill").values()) {
      for (Element drill : Jsoup.parse(page).select(".drill")) {
        String script =
            Files.readString(SITE.resolve(drill.select("details [data-run]").attr("data-run")));
        JsonObject run =
            JsonParser.parseString(script.substring(script.indexOf('{'), script.lastIndexOf(';')))
                .getAsJsonObject();
        assertEquals(
            drill.expectFirst(".output pre").wholeText(),
            String.join("", column(run, "output", "text")),
            drill.id());
        List<Element> code = drill.select(".asked .ln");
        assertEquals(code.size(), run.getAsJsonArray("lines").size(), drill.id());
        for (String line : column(run, "steps", "line")) {
          assertTrue(code.get(Integer.parseInt(line) - 1).hasText(), drill.id());
        }
        drills++;
      }
    }
    assertTrue(drills > 0);
  }

  @Test
  @Tag("browser")
  void readerIsAskedBeforeBeingShown() throws IOException {
    try (Chromium browser = new Chromium()) {
      browser.screen(1366, 650, false);
      browser.open(SITE.resolve("lesson01-ufo.html"));
      assertFalse(browser.requests().toString().matches(".*(watch\\.js|run-|viewer).*"));
      open(browser, 0);
      browser.driver().switchTo().activeElement().sendKeys(Keys.END);
      assertEquals("Line 3", markedLine(browser));
      browser.find(".step-next").click();
      assertEquals("Line 3", markedLine(browser));
      browser.driver().switchTo().activeElement().sendKeys("{290, 190, 100}", Keys.ENTER);
      assertEquals("✓ Right: 290, 190, 100.", browser.find(".verdict").getText());
      browser.driver().switchTo().activeElement().sendKeys(Keys.END);
      browser.find(".watch-code .ln:nth-child(3)").click();
      assertEquals("You said line 3. The answer is line 5.", browser.find(".verdict").getText());
      assertEquals("", browser.find(".watch-output pre").getText());
      browser.driver().switchTo().activeElement().sendKeys(Keys.ARROW_RIGHT);
      assertEquals("90", browser.find(".watch-output pre").getText());
      assertEquals(List.of(), browser.axeViolations());
      browser.driver().switchTo().activeElement().sendKeys(Keys.ESCAPE);
      assertEquals("Watch it run", browser.driver().switchTo().activeElement().getText());
      assertFalse(browser.requests().toString().contains("/site/workbench"));

      Map<String, String> answers = new TreeMap<>();
      for (Map.Entry<String, Path> page : pagesWith("watch").entrySet()) {
        browser.open(page.getValue());
        long boxes = (Long) browser.run("return document.querySelectorAll('.watch').length");
        for (int box = 0; box < boxes; box++) {
          open(browser, box);
          answers.merge(page.getKey(), browser.run(SHOW_ALL).toString(), String::concat);
          browser.await("!document.querySelector('.watching')");
        }
      }
      assertEquals("[line 2, -60, line 7]", answers.get("lesson00-turtle.html"));
      assertEquals("[290, 190, 100, line 5][100, 300]", answers.get("lesson01-ufo.html"));
      assertEquals("[line 6, line 10]", answers.get("lesson02-shooting-classes.html"));
      assertEquals("[1, line 3, 5][line 10, line 3]", answers.get("lesson03-inheritance.html"));
      assertEquals("[1, 3, 0, 3]", answers.get("lesson05-roller.html"));
      assertEquals("[three, line 8]", answers.get("lesson06-space.html"));
      assertEquals("[line 2, 7]", answers.get("quest-recursion.html"));
      assertEquals(List.of(), browser.errors());
    }
  }

  private static void open(Chromium browser, int box) {
    browser.run(
        "document.querySelectorAll('.watch .watch-start button')[arguments[0]].focus()", box);
    browser.driver().switchTo().activeElement().sendKeys(Keys.ENTER);
    browser.await("document.querySelector('.watching[open]')");
  }

  private static String markedLine(Chromium browser) {
    return browser.find(".watch-code [aria-current] button").getDomAttribute("aria-label");
  }

  private static List<String> column(JsonObject run, String table, String name) {
    return run
        .getAsJsonObject("report")
        .getAsJsonObject(table)
        .getAsJsonArray(name)
        .asList()
        .stream()
        .map(JsonElement::getAsString)
        .toList();
  }

  private static Map<String, Path> pagesWith(String role) throws IOException {
    Map<String, Path> pages = new TreeMap<>();
    for (Map.Entry<String, Path> file : Folders.files(SITE).entrySet()) {
      if (file.getKey().endsWith(".html")
          && Files.readString(file.getValue()).contains("class=\"sidebarblock " + role)) {
        pages.put(file.getKey(), file.getValue());
      }
    }
    return pages;
  }
}
