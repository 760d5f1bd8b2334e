package arcade.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.Copy;
import arcade.exercises.Edition;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.files.Jars;
import arcade.web.export.SinglePage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** My changes, and Open on an exported page, in the whole page. diff.test.js has the logic. */
@Tag("browser")
@Timeout(300)
class ChangesAndRemixTest {
  private static final Track TRACK = Track.locate();
  private static final String REPORT = "dialog[open] .report";

  private static WorkbenchDriver page;
  private static String site;

  @TempDir Path folder;

  @BeforeAll
  static void openBrowser() throws IOException {
    site = TestSite.folder().toUri().toString();
    page = new WorkbenchDriver();
    // Nothing here needs the compiler, which takes seconds to load.
    page.beforeEachPage("delete window.WebAssembly");
  }

  @AfterAll
  static void closeBrowser() {
    page.close();
  }

  @Test
  void changeIsMarkedShownAndUndoneByKeyboard() throws IOException {
    page.open(site, "lesson=3&file=Alien.java");
    page.goAfter("package game;");
    page.paste(" // <b>one</b>");
    page.goAfter("extends Enemy {");
    page.paste("\n  int two;");
    page.awaitWords(".change-marks", "~+");

    page.type(Keys.ESCAPE, Keys.TAB, Keys.ENTER);
    page.awaitWords(REPORT, "2 changes in 1 file.");
    assertEquals(
        List.of("package game; // <b>one</b>\n", "  int two;\n"), page.textsOf(".change ins"));
    assertEquals(List.of(), page.browser.axeViolations());
    page.browser.find("[aria-label='Undo: Alien.java, line 1']").sendKeys(Keys.ENTER);
    page.awaitWords(REPORT, "1 change in 1 file.");
    assertTrue(page.hasFocus(".change"));
    page.click("Put it back");
    page.awaitWords(REPORT, "2 changes");
    page.click("Undo");
    page.click("Go there");
    page.browser.await("document.activeElement.matches('.cm-content')");
    assertTrue(page.code().startsWith("package game;\n") && page.code().contains("int two;"));

    page.click("Versions");
    page.awaitWords("dialog[open]", "Before undoing a change to Alien.java");
    page.click("Compare");
    page.awaitWords(".change del", "<b>one</b>");
  }

  @Test
  void takesOnlyWhatIsPickedFromAPartnersZip() throws IOException {
    Map<String, byte[]> files = Copy.filesOf(TRACK.resolve("0"), "bens", List.of());
    String sketch = "src/main/java/game/Sketch.java";
    String text = "\ufeff// first\n" + new String(files.get(sketch), UTF_8) + "// last\n";
    files.put(sketch, text.replace("\n", "\r\n").getBytes(UTF_8));
    page.open(site, "lesson=0");
    page.click("My changes");
    page.awaitWords(REPORT, "No changes");
    page.browser.find("dialog input[type=file]").sendKeys(zipOf(files).toString());
    page.awaitWords(REPORT, "2 differences in 1 file.");
    page.click("Take");
    page.awaitWords(REPORT, "1 difference in 1 file.");
    assertTrue(page.code().startsWith("// first\npackage"));
    assertFalse(page.code().contains("// last"));
  }

  @Test
  void copyOfEachReleaseHasNoChanges() throws IOException {
    Program roller = TRACK.resolve("5");
    for (Edition edition : Edition.allOf(roller)) {
      Map<String, byte[]> files = Copy.filesOf(roller, "old", List.of());
      files.keySet().removeIf(it -> it.startsWith("src/main/java/") || it.equals(Edition.FILE));
      edition
          .sources()
          .forEach((name, it) -> files.put("src/main/java/" + name, it.getBytes(UTF_8)));
      page.open(site, "lesson=1");
      open(zipOf(files), "#banners", "You have opened");
      page.click("My changes");
      page.awaitWords(REPORT, "No changes");
    }
  }

  @Test
  void exportedPageShowsItsJavaAndOpensWhole() throws IOException {
    Program starter = TRACK.resolve("starter");
    String html = SinglePage.of(starter);
    Path exported = Files.writeString(folder.resolve("game.html"), html);
    page.browser.open(exported);
    page.browser.await("document.querySelector('[data-state=playing]')");
    page.browser.find("#java summary").click();
    assertTrue(page.browser.find("#java").getText().contains("class Sketch extends PApplet"));
    assertEquals(List.of(), page.browser.axeViolations());
    String savedAgain = (String) page.browser.run("return document.documentElement.outerHTML");

    String script = "<script>top.hasRun = true</script><img src='x' onerror='top.hasRun = true'>";
    page.open(site, "lesson=starter");
    String mine = (String) page.browser.run("return location.search");
    for (String text : List.of(html + script, "\ufeff" + savedAgain.replace("\n", "\r\n"))) {
      page.open(site, "lesson=starter");
      assertEquals(mine, page.browser.run("return location.search"));
      open(Files.writeString(exported, text), "#banners", "You have opened “Remix of ");
      page.click("My changes");
      page.awaitWords(REPORT, "No changes");
      assertEquals(false, page.browser.run("return 'hasRun' in window"));
    }

    String oldPage = html.replaceFirst("(?s)<details id=\"java\".*?</details>", "");
    assertRefused(oldPage, "An older Java Arcade");
    assertRefused(html.replace("data-format=\"1\"", "data-format=\"2\""), "A newer Java Arcade");
    assertRefused(html.substring(0, html.indexOf("class Sketch extends")), "cut short");
    assertRefused(html.substring(0, 50_000), "cut short");
    assertRefused(html.replaceFirst("\", \"H4sI", "\", \"AAAA"), "damaged");
    assertRefused(html.replace("data-source=\"game/", "data-source=\"../"), "outside");
    assertRefused("<!DOCTYPE html><p>My holiday", "not one that Export made");
    assertRefused("From: <Saved>\r\nContent-Type: multipart/related;\r\n", "browser's archive");
  }

  private void assertRefused(String html, String words) throws IOException {
    page.open(site, "lesson=starter");
    open(Files.writeString(folder.resolve("other.html"), html), "dialog[open]", words);
  }

  private static void open(Path file, String place, String words) {
    page.browser.find(".project-menu input[type=file]").sendKeys(file.toString());
    page.awaitWords(place, words);
  }

  private Path zipOf(Map<String, byte[]> files) throws IOException {
    return Files.write(folder.resolve("copy.zip"), Jars.zip(files, Deflater.BEST_SPEED));
  }
}
