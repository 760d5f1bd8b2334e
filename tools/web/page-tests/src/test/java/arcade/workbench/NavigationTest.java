package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Navigate, with the real compiler. The cases share one page, and each undoes its changes. */
@Tag("browser")
class NavigationTest {
  private static WorkbenchDriver workbench;
  private static Chromium browser;

  @BeforeAll
  static void open() throws IOException {
    workbench = new WorkbenchDriver();
    browser = workbench.browser;
    workbench.open(TestSite.folder().toUri().toString(), "lesson=3");
    browser.await("performance.getEntriesByName('game built').length");
  }

  @BeforeEach
  void showGame() {
    show("Game.java");
  }

  @AfterEach
  void nothingWentWrong() {
    assertEquals(List.of(), browser.errors());
  }

  @AfterAll
  static void close() {
    workbench.close();
  }

  @Test
  void theMenuLeadsToADefinitionAndBack() throws IOException {
    workbench.goAfter("enemy.hitB");
    workbench.click("Navigate");
    assertEquals(List.of(), browser.axeViolations());
    workbench.type(Keys.DOWN, Keys.ENTER);
    awaitFile("Enemy.java");
    assertEquals("hitBy", selected());
    browser.find("#go-back").click();
    awaitFile("Game.java");
    workbench.type("!");
    assertTrue(workbench.code().contains("enemy.hitB!y"));
    workbench.control("z");
  }

  @Test
  void aNameIsExplainedByKeyAndByPointer() {
    workbench.goAfter("sketch.rand");
    workbench.type(Keys.F1);
    workbench.awaitWords(".name-card", "float random(float high)A method of PAppletGives a random");
    workbench.type(Keys.ESCAPE);
    workbench.goAfter("final Ke");
    By keys = By.xpath("//div[@class='cm-line cm-activeLine']/span[.='Keys']");
    new Actions(browser.driver()).moveToElement(browser.driver().findElement(keys)).perform();
    workbench.awaitWords(".name-card", "Knows which keys are held");
    workbench.click("Go to definition");
    awaitFile("Keys.java");
  }

  @Test
  void usesAndSearchResultsFollowAnEdit() throws IOException {
    workbench.goAfter("int bestSc");
    new Actions(browser.driver())
        .keyDown(Keys.SHIFT)
        .sendKeys(Keys.F12)
        .keyUp(Keys.SHIFT)
        .perform();
    workbench.awaitWords("#found", "Uses of bestScore");
    assertEquals(List.of(), browser.axeViolations());
    workbench.goAfter("package game;");
    workbench.type(" // shifted");
    browser.run("document.querySelector('.found-rows button:last-child').click()");
    assertEquals("bestScore", selected());
    choose("Search the project");
    workbench.type("HITSleft--", Keys.ENTER);
    workbench.awaitWords("#found", "1 place in 1 file");
    awaitFile("Enemy.java");
    assertEquals("hitsLeft--", selected());
    workbench.click("Close");
    showGame();
    workbench.control("z");
  }

  @Test
  void aMethodIsRenamedWithItsOverridesAndUndoTakesAllOfThatBack() {
    String before = workbench.code();
    workbench.goAfter("get(i).mo");
    renameTo("draw");
    workbench.awaitWords(".field-error", "two things called draw");
    workbench.control("a");
    workbench.type("step\n");
    awaitRenamed("move is now step");
    assertEquals(before.replace("get(i).move()", "get(i).step()"), workbench.code());
    workbench.control("z");
    assertEquals(before, workbench.code());
    show("Alien.java");
    assertFalse(workbench.code().contains("step()"));
    show("Sketch.java");
    workbench.goAfter("void dr");
    workbench.type(Keys.F2);
    workbench.awaitWords("#banners", "draw belongs to Processing");
    workbench.click("OK");
  }

  @Test
  void aFileIsRenamedWithItsClass() {
    show("Ufo.java");
    String before = workbench.code();
    workbench.clickInFiles("Rename");
    workbench.type("Saucer\n");
    awaitRenamed("Ufo is now Saucer");
    awaitFile("Saucer.java");
    assertTrue(workbench.code().contains("class Saucer extends"));
    workbench.control("z");
    awaitFile("Ufo.java");
    assertEquals(before, workbench.code());
    showGame();
    assertTrue(workbench.code().contains("lastUfo = new Ufo(this)"));
  }

  @Test
  void brokenCodeHasSuggestionsAndADiagram() throws IOException {
    String before = workbench.code();
    workbench.goAfter("void update() {");
    workbench.type("enemies.stream().findAny().get().hitB");
    workbench.awaitWords(".cm-tooltip-autocomplete", "hitBy(Beam beam) Hit");
    choose("Class diagram");
    workbench.awaitWords(".class-diagram .family", "move()↑");
    assertEquals(List.of(), browser.axeViolations());
    workbench.click("Cannon");
    awaitFile("Cannon.java");
    showGame();
    workbench.control("a");
    workbench.paste(before);
  }

  /** By script, since the list of files is drawn afresh whenever the compiler's errors change. */
  private static void show(String file) {
    browser.run("document.querySelector(`#files [title='game/${arguments[0]}']`).click()", file);
    awaitFile(file);
  }

  private static void choose(String command) {
    workbench.click("Navigate");
    browser.driver().findElement(By.xpath("//button[span='" + command + "']")).click();
  }

  private static void renameTo(String name) {
    workbench.type(Keys.F2);
    workbench.awaitWords("dialog[open]", "Rename");
    workbench.type(name + "\n");
  }

  private static void awaitRenamed(String words) {
    workbench.awaitWords("#banners", words);
    browser.await(
        "!document.querySelector('dialog:not([id])') && document.activeElement.closest('#editor')");
  }

  private static void awaitFile(String name) {
    workbench.awaitWords("#open-files [aria-current]", name);
  }

  private static String selected() {
    return browser.run("return getSelection().toString()").toString();
  }
}
