package arcade.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import arcade.track.Track;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The real quiz.html, opened from its file. */
@Tag("browser")
class QuizPageTest {
  @Test
  void teacherPrintsTwoSheetsAndTheirKeyAndCanDoSoAgain() throws IOException {
    try (Chromium browser = new Chromium()) {
      browser.open(Track.locate().root().resolve("docs/target/site/quiz.html"));
      assertFalse(browser.find("#quiz-print").isEnabled());
      press(browser, "fieldset:nth-child(2) legend input");
      browser.find("#quiz-length").sendKeys(Keys.chord(Keys.CONTROL, "a"), "8", Keys.ENTER);
      assertEquals(
          "8 questions, 12 points, about 22 minutes.", browser.find("#quiz-summary").getText());

      String first = printed(browser);
      press(browser, "#quiz-other");
      String other = printed(browser);
      assertNotEquals(first, other);
      press(browser, "#quiz-paper button");
      String sheetA = printed(browser);
      assertNotEquals(other, sheetA);
      assertTrue(sheetA.matches("(?s)Quiz \\d{4}, version A\\s+Name\\s+Date.*A8.*"), sheetA);
      assertEquals(0L, browser.run("return document.querySelectorAll('.key, .reason').length"));
      browser.media("screen", "dark", false);
      assertEquals(List.of(), browser.axeViolations());
      browser.driver().navigate().refresh();
      assertEquals(sheetA, printed(browser));

      String number = sheetA.substring("Quiz ".length(), sheetA.indexOf(','));
      press(browser, "[value=b]");
      assertTrue(printed(browser).startsWith("Quiz " + number + ", version B"));
      press(browser, "[value=key]");
      String key = printed(browser);
      assertTrue(key.startsWith("Key to quiz " + number + ", version A") && key.contains("B8"));
      assertFalse(key.contains("For example:") || key.contains("Leave out"), key);

      press(browser, "[value=a]");
      press(browser, "#quiz-restore");
      assertEquals(other, printed(browser));
      assertEquals(List.of(), browser.errors());
    }
  }

  private static void press(Chromium browser, String selector) {
    browser.find(selector).sendKeys(Keys.SPACE);
  }

  /** All the text that would be on the paper. */
  private static String printed(Chromium browser) {
    browser.media("print", "light", false);
    Object text = browser.run("return document.body.innerText.trim()");
    browser.media("screen", "light", false);
    return (String) text;
  }
}
