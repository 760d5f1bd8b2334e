package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A student makes, breaks, mends and runs a test. PageTestsTest has the kinds of result. */
@Tag("browser")
class TestPaneTest {
  private static final String SUMMARY = "#tests-panel [role=status]";

  @Test
  void newTestRunsBesideTheStartersOwnAndNeverStopsTheGame() throws IOException {
    try (WorkbenchDriver page = new WorkbenchDriver()) {
      page.open(TestSite.folder().toUri().toString(), "lesson=starter");
      page.clickInFiles("New test");
      page.type("Star", Keys.ENTER);
      page.awaitWords(".cm-content", "class StarTest");
      page.click("Test");
      page.awaitWords(SUMMARY, "2 passed, 0 failed.");

      page.goAfter("2 + 2");
      page.type(" +");
      page.awaitWords(SUMMARY, "has changed");
      page.browser.await("document.querySelector('#open-files .is-error')");
      page.click("Test");
      page.awaitWords(SUMMARY, "No test has run");
      page.awaitWords("#status", "An error in the test StarTest.java");
      page.browser.run("performance.clearMarks()");
      page.click("Run");
      page.browser.await("performance.getEntriesByName('game shown').length");

      page.goAfter("2 + 2 +");
      page.type(" 1");
      page.click("Test");
      page.awaitWords(SUMMARY, "1 passed, 1 failed.");
      assertEquals(List.of("Expected: 4\nGot:      5"), page.textsOf(".test-list pre"));
      page.click("catchingTheStarScoresAPoint()");
      assertTrue(page.code().contains("class GameTest"));
      page.click("StarTest.java:11");
      page.awaitWords(".cm-activeLine", "2 + 2 + 1");
      assertEquals(List.of(), page.browser.axeViolations());
      assertEquals(List.of(), page.browser.errors());
    }
  }
}
