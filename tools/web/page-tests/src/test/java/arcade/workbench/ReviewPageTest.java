package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.marking.HandInFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** A teacher goes from student to student in marking.html, and marks by a rubric. */
@Tag("browser")
class ReviewPageTest {
  private static final String ASKS =
      """
      public class Main {
        public static void main(String[] args) {
          System.out.println("Hello, " + new java.util.Scanner(System.in).nextLine());
          new java.io.File("/etc").exists();
        }
      }
      """;
  private static final String SCORE = ".review-rubric input";

  @TempDir Path folder;
  private MarkingPageDriver page;

  @Test
  void workIsPlayedAndScoredAndThatOutlastsMarkingAgain() throws IOException {
    HandInFixtures.file(folder.resolve("class/Ana/Main.java"), ASKS);
    HandInFixtures.file(folder.resolve("class/Bo/Main.java"), ASKS.replace("());", "())"));
    try (MarkingPageDriver driver = new MarkingPageDriver(folder)) {
      page = driver;
      Path download = page.zipOf(folder.resolve("class"));
      page.marks("console", download);
      assertTrue(page.rowOf("Ana").contains("Not marked"));
      page.click("Ana");
      playConfined();
      scoreAndMoveOn();
      page.click("Back to the class");
      page.browser.await("document.activeElement.textContent === 'Bo'");
      assertTrue(page.rowOf("Ana").contains("8.5 of 10"), page.rowOf("Ana"));
      assertTrue(page.rowOf("Bo").contains("Not marked"));
      String marks = page.downloadText("Download the marks");
      assertTrue(marks.contains(",2,2,2,1,1.5,'=<b>Good,8.5,"), marks);
      assertEquals(0L, page.browser.run("return localStorage.length"));

      page.click("Start another class");
      page.browser.await("!document.querySelector('.has-class')");
      page.choose("input[type=file]", download);
      page.awaitEnd();
      assertEquals(marks, page.downloadText("Download the marks"));

      page.browser.find("#outputs .keep-marks input").click();
      page.browser.await("localStorage.length === 1");
      assertEquals(marks, page.marks("console", download));
      page.browser.find("#outputs .keep-marks input").click();
      page.browser.await("localStorage.length === 0");
      assertFalse(page.marks("console", download).contains("Good"));

      addEarlierMarksToWhatWasTyped(Files.writeString(folder.resolve("marks.csv"), marks));
    }
  }

  private void playConfined() {
    page.browser.await("document.querySelector('.terminal[data-phase=waiting] input:focus')");
    assertTrue(page.textsOf(".diff ins").toString().contains("\"Hello, \""));
    type("Zoë", Keys.ENTER);
    awaitText(".terminal .problem", "may not read");
    awaitText(".terminal [role=log]", "Hello, Zoë");
  }

  private void scoreAndMoveOn() {
    page.browser.find(SCORE).click();
    type("2", Keys.TAB, "2", Keys.TAB, "2", Keys.TAB, "1", Keys.TAB, "7", Keys.TAB, Keys.TAB);
    type("=<b>Good", Keys.PAGE_DOWN);
    page.browser.await("document.activeElement.ariaInvalid === 'true'");
    awaitText(".review-fields [role=alert]", "a number from 0 to 2");
    type(Keys.END, Keys.BACK_SPACE, "1.5", Keys.PAGE_DOWN);
    awaitText(".review-cover", "';' expected");
    assertEquals(List.of("Bo"), page.textsOf("#review-view h1"));
    assertFalse(page.browser.find(".terminal").isDisplayed());
    type("1");
    awaitText("#source-of-mark", "4 left to score");
  }

  private void addEarlierMarksToWhatWasTyped(Path marks) {
    page.click("Ana");
    page.browser.find("#review-view textarea").sendKeys("Newer");
    page.click("Back to the class");
    awaitText("#grid", "Newer");
    page.choose("#earlier-marks", marks);
    awaitText("#grid", "8.5 of 10");
    assertTrue(page.rowOf("Ana").contains("Newer"));
  }

  private void type(CharSequence... keys) {
    new Actions(page.browser.driver()).sendKeys(keys).perform();
  }

  private void awaitText(String selector, String words) {
    page.browser.await(
        "document.querySelector(`%s`).textContent.includes(`%s`)".formatted(selector, words));
  }
}
