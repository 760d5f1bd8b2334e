package arcade.workbench;

import arcade.browser.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** A student at the workbench's page. */
final class WorkbenchDriver implements AutoCloseable {
  /** It stands in for the book, which the test site lacks. */
  private static final String CHAPTER =
      """
      <!DOCTYPE html><html lang="en"><title>A chapter</title><script src="theme/head.js"></script>
      <p style="height: 3000px">Far down:</p>
      <a href="workbench.html?lesson=0.1&copy=my-sea&page=chapter&at=sea" id="sea">Edit this</a>
      """;

  private static final String VIEW = "document.querySelector('.cm-content').cmTile.view";

  final Chromium browser = new Chromium();

  WorkbenchDriver() throws IOException {
    Files.writeString(TestSite.folder().resolve("chapter.html"), CHAPTER);
    browser.screen(1366, 650, false);
  }

  /** Opens the page of the site at this address, and waits for the code. */
  void open(String site, String query) {
    browser.driver().get(site + "workbench.html?page=chapter&" + query);
    awaitCode();
  }

  void awaitCode() {
    browser.await("document.querySelector('#open-files button')");
  }

  /** Runs a script at the start of every page from now on. */
  void beforeEachPage(String script) {
    browser
        .driver()
        .executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
  }

  void click(String button) {
    String path = "//button[normalize-space()='" + button + "']";
    String scope =
        browser.run("return !!document.querySelector('dialog[open]')").equals(true)
            ? "//dialog[@open]"
            : "";
    browser.driver().findElements(By.xpath(scope + path)).stream()
        .filter(it -> it.isDisplayed())
        .findFirst()
        .orElseThrow()
        .click();
  }

  /** Clicks a button in the list of files, which may be folded. */
  void clickInFiles(String button) {
    if (!browser.find("#files").isDisplayed()) {
      click("Files");
    }
    click(button);
  }

  void type(CharSequence... keys) {
    new Actions(browser.driver()).sendKeys(keys).perform();
  }

  void control(CharSequence key) {
    new Actions(browser.driver()).keyDown(Keys.CONTROL).sendKeys(key).keyUp(Keys.CONTROL).perform();
  }

  void paste(String text) {
    browser.run(
        "const clipboardData = new DataTransfer(); clipboardData.setData('text/plain', arguments[0]);"
            + "document.activeElement.dispatchEvent(new ClipboardEvent('paste', {clipboardData}))",
        text);
  }

  /** Puts the cursor after the first code like this. */
  void goAfter(String code) {
    int at = code().indexOf(code);
    if (at < 0) {
      throw new AssertionError("There is no " + code + " in\n" + code());
    }
    browser.run(
        VIEW
            + ".dispatch({selection: {anchor: arguments[0]}, scrollIntoView: true});"
            + VIEW
            + ".focus()",
        at + code.length());
  }

  /** The whole of the file that is shown. */
  String code() {
    return browser.run("return " + VIEW + ".state.doc.toString()").toString();
  }

  /** Waits until the first element like this has these words in it. */
  void awaitWords(String selector, String words) {
    browser.await(
        "document.querySelector('%s')?.textContent.includes(`%s`)".formatted(selector, words));
  }

  List<String> textsOf(String selector) {
    String script = "return [...document.querySelectorAll(arguments[0])].map(it => it.textContent)";
    return ((List<?>) browser.run(script, selector)).stream().map(Object::toString).toList();
  }

  boolean hasFocus(String selector) {
    return browser
        .run("return !!document.activeElement.closest(arguments[0])", selector)
        .equals(true);
  }

  @Override
  public void close() {
    browser.close();
  }
}
