package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The page in a browser that cannot run the compiler, where all else has to work. */
@Tag("browser")
class EditorTest {
  private static Desk desk;
  private static Chromium browser;
  private static String site;

  @BeforeAll
  static void startBrowser() throws IOException {
    desk = new Desk();
    browser = desk.browser;
    site = TestSite.folder().toUri().toString();
    desk.beforeEachPage("delete globalThis.WebAssembly");
  }

  @AfterEach
  void nothingWentWrong() {
    browser.screen(1366, 650, false);
    assertEquals(List.of(), browser.errors());
  }

  @AfterAll
  static void closeBrowser() {
    desk.close();
  }

  @Test
  void anOldBrowserIsToldWhichOnesWillDo(TestInfo test) throws IOException {
    open("3", test);
    desk.awaitWords("#curtain", "Firefox");
    assertTrue(desk.code().contains("class Game {"));
    desk.clickInFiles("alien.png");
    desk.awaitWords("#preview", "32 × 32 pixels");
    assertEquals(List.of(), browser.axeViolations());
    desk.click("Game.java");
    browser.find(".colours").click();
    assertEquals(List.of(), browser.axeViolations());
    browser.find(".colours").click();
  }

  @Test
  void codeThatIsTypedOrPastedIsIndentedAsInTheLessons(TestInfo test) {
    open("starter", test);
    desk.goAfter("int score;");
    desk.type("\nvoid cheat(int n) {\nif (n > 0) {\nscore = n\n+ 1;\n}\n");
    desk.paste("while (n < 9) {\n  n++;\n}");
    desk.type("\n}");
    String expected =
        """
          int score;
          void cheat(int n) {
            if (n > 0) {
              score = n
                  + 1;
            }
            while (n < 9) {
              n++;
            }
          }

          Game(PApplet sketch, Keys keys, Pictures pictures, Sounds sounds) {
        """;
    assertTrue(desk.code().contains(expected), desk.code());
  }

  @Test
  void namesAreSuggestedByTheTypeBeforeTheDot(TestInfo test) {
    open("3", test);
    desk.goAfter("void update() {");
    Map.of(
            "enemies.get(0).hitB", "hitBy(",
            "new Alien(this).isGo", "isGone() boolean",
            "sketch.rec", "rect(float x, float y, float width, float height)",
            "enemies.ad", "add(Enemy) boolean",
            "\"a\".toUpperC", "toUpperCase() String",
            "Math.ab", "abs(int) int",
            "int fuel; fue", "fuel int",
            "MAX_B", "MAX_BEAMS int")
        .forEach(
            (typed, suggestion) -> {
              desk.type("\n", typed);
              desk.awaitWords(".cm-tooltip-autocomplete", suggestion);
              desk.type(";");
            });
  }

  @Test
  void tabTakesASuggestionAndEnterDoesNot(TestInfo test) {
    open("starter", test);
    desk.goAfter("void update() {");
    desk.type("\nsco");
    desk.awaitWords(".cm-tooltip-autocomplete", "score");
    desk.type("\nArrayL");
    desk.awaitWords(".cm-tooltip-autocomplete", "ArrayList");
    desk.type(Keys.TAB);
    assertTrue(
        desk.code().matches("(?s).*import java.util.ArrayList;.* sco\n +ArrayList\n.*"),
        desk.code());
  }

  @Test
  void aBraceThatIsTypedAgainBringsNoSecondClosingOne(TestInfo test) {
    open("starter", test);
    String before = desk.code();
    desk.goAfter("void update() {");
    desk.type(Keys.BACK_SPACE, "{");
    assertEquals(before, desk.code());
  }

  @Test
  void undoOutlastsAVisitToAnotherFileAndTheKeyboardCanLeave(TestInfo test) {
    open("starter", test);
    String before = desk.code();
    desk.goAfter("package game;");
    desk.type(Keys.TAB);
    desk.clickInFiles("Star.java");
    desk.click("Game.java");
    assertNotEquals(before, desk.code());
    desk.control("z");
    assertEquals(before, desk.code());
    desk.type(Keys.ESCAPE, Keys.TAB);
    assertFalse(desk.hasFocus("#editor"));
    assertEquals(before, desk.code());
    desk.control("e");
    assertTrue(desk.hasFocus("#editor"));
  }

  @Test
  void filesAreAddedRenamedAndRemoved(TestInfo test) {
    open("starter", test);
    desk.clickInFiles("New file");
    desk.type("star\n");
    desk.awaitWords(".objection", "Star.java");
    desk.control("a");
    desk.type("Moon\n");
    desk.awaitWords("#open-files", "Moon.java");
    desk.type("Star near; // Star");
    desk.clickInFiles("Star.java");
    desk.clickInFiles("Rename");
    desk.awaitWords("dialog[open]", "Rename Star.java");
    desk.type("Comet\n");
    desk.awaitWords("#open-files", "Comet.java");
    desk.click("Moon.java");
    assertEquals("package game;\n\nclass Moon {\n  Comet near; // Star\n}\n", desk.code());
    desk.clickInFiles("Remove");
    desk.click("Remove");
    browser.await("!document.querySelector('#files').textContent.includes('Moon')");
  }

  @Test
  void renamingLeavesNamesakesAloneAndRefusesAClassOfJavasThatIsInUse(TestInfo test) {
    open("starter", test);
    desk.clickInFiles("New file");
    desk.type("foe\n");
    desk.awaitWords("#open-files", "foe.java");
    String code = "static %1$s foe = new %1$s(); %1$s() { this.foe = foe; } double far = Math.PI;";
    desk.paste(code.formatted("foe"));
    desk.clickInFiles("Rename");
    desk.awaitWords("dialog[open]", "Rename foe.java");
    desk.type("Math\n");
    desk.awaitWords(".objection", "Java has a class called Math");
    desk.control("a");
    desk.type("Foe\n");
    desk.awaitWords("#open-files", "Foe.java");
    assertEquals("package game;\n\nclass Foe {\n  " + code.formatted("Foe") + "\n}\n", desk.code());
  }

  @Test
  void aMazeIsBroughtInAndEditedAndABadPictureIsRefused(TestInfo test, @TempDir Path folder)
      throws IOException {
    open("starter", test);
    Path picture = Files.writeString(folder.resolve("cat.png"), "<html>Not found");
    Path maze = Files.writeString(folder.resolve("maze.txt"), "\uFEFF###\r\n#.#\r\n");
    browser.find("#files input").sendKeys(picture + "\n" + maze);
    desk.awaitWords("#open-files", "maze.txt");
    desk.awaitWords("#banners", "cat.png was not added");
    assertFalse(desk.textsOf("#files button").contains("cat.png"));
    desk.goAfter("#.#\n");
    desk.type("#B#");
    browser.driver().navigate().refresh();
    desk.awaitCode();
    assertEquals("###\n#.#\n#B#", desk.code());
  }

  @Test
  void anUnknownLessonLeadsToTheList() throws IOException {
    browser.driver().get(site + "workbench.html?page=chapter&lesson=<i>9");
    desk.awaitWords("dialog[open]", "There is no lesson “<i>9”");
    assertEquals(List.of(), browser.axeViolations());
    desk.click("Step 2");
    desk.awaitCode();
    assertTrue(browser.driver().getCurrentUrl().contains("lesson=0.2&project="));
  }

  @Test
  void theChapterSwitchesTheWorkAndKeepsItsPlace(TestInfo test) {
    open("3", test);
    browser.driver().switchTo().frame(browser.find("#chapter-panel iframe"));
    browser.await("document.querySelector('#sea')");
    browser.find("#sea").click();
    Object place = browser.run("return scrollY");
    browser.driver().switchTo().defaultContent();
    desk.awaitWords("#project-menu", "my-sea");
    desk.click("Exercises");
    desk.click("Book");
    desk.click("Book");
    desk.click("Chapter");
    browser.driver().switchTo().frame(browser.find("#chapter-panel iframe"));
    assertNotEquals(0L, place);
    assertEquals(place, browser.run("return scrollY"));
    browser.driver().switchTo().defaultContent();
  }

  @Test
  void aPhoneHasOnePaneAtATimeAndLoadsTheChapterOnlyToShowIt(TestInfo test) {
    browser.screen(360, 700, true);
    open("3", test);
    assertEquals(List.of(), desk.textsOf("iframe"));
    desk.click("Book");
    assertTrue(browser.find("iframe").isDisplayed());
    assertFalse(browser.find("#editor").isDisplayed());
    assertEquals(360L, browser.run("return document.body.scrollWidth"));
  }

  /** Each test has a project of its own. */
  private static void open(String lesson, TestInfo test) {
    desk.open(site, "lesson=" + lesson + "&copy=" + test.getDisplayName().hashCode());
  }
}
