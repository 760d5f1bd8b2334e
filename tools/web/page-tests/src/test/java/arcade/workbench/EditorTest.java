package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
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
  private static WorkbenchDriver workbench;
  private static Chromium browser;
  private static String site;

  @BeforeAll
  static void startBrowser() throws IOException {
    workbench = new WorkbenchDriver();
    browser = workbench.browser;
    site = TestSite.folder().toUri().toString();
    workbench.beforeEachPage("delete globalThis.WebAssembly");
  }

  @AfterEach
  void nothingWentWrong() {
    browser.screen(1366, 650, false);
    assertEquals(List.of(), browser.errors());
  }

  @AfterAll
  static void closeBrowser() {
    workbench.close();
  }

  @Test
  void anOldBrowserIsToldWhichOnesWillDo(TestInfo test) throws IOException {
    open("3", test);
    workbench.awaitWords("#game-placeholder", "Firefox");
    assertTrue(workbench.code().contains("class Game {"));
    workbench.clickInFiles("alien.png");
    workbench.awaitWords("#preview", "32 × 32 pixels");
    assertEquals(List.of(), browser.axeViolations());
    workbench.click("Game.java");
    browser.find(".colours").click();
    assertEquals(List.of(), browser.axeViolations());
    browser.find(".colours").click();
  }

  @Test
  void codeThatIsTypedOrPastedIsIndentedAsInTheLessons(TestInfo test) {
    open("starter", test);
    workbench.goAfter("int score;");
    workbench.type("\nvoid cheat(int n) {\nif (n > 0) {\nscore = n\n+ 1;\n}\n");
    workbench.paste("while (n < 9) {\n  n++;\n}");
    workbench.type("\n}");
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
    assertTrue(workbench.code().contains(expected), workbench.code());
  }

  @Test
  void namesOfProcessingAndJavaAreSuggested(TestInfo test) {
    open("3", test);
    workbench.goAfter("void update() {");
    Map.of(
            "sketch.rec", "rect(float x, float y, float width, float height)",
            "enemies.ad", "add(Enemy) boolean",
            "Math.ab", "abs(int) int")
        .forEach(
            (typed, suggestion) -> {
              workbench.type("\n", typed);
              workbench.awaitWords(".cm-tooltip-autocomplete", suggestion);
              workbench.type(";");
            });
  }

  @Test
  void tabTakesASuggestionAndEnterDoesNot(TestInfo test) {
    open("starter", test);
    workbench.goAfter("void update() {");
    workbench.type("\nsco");
    workbench.awaitWords(".cm-tooltip-autocomplete", "score");
    workbench.type("\nArrayL");
    workbench.awaitWords(".cm-tooltip-autocomplete", "ArrayList");
    workbench.type(Keys.TAB);
    assertTrue(
        workbench.code().matches("(?s).*import java.util.ArrayList;.* sco\n +ArrayList\n.*"),
        workbench.code());
  }

  @Test
  void aBraceThatIsTypedAgainBringsNoSecondClosingOne(TestInfo test) {
    open("starter", test);
    String before = workbench.code();
    workbench.goAfter("void update() {");
    workbench.type(Keys.BACK_SPACE, "{");
    assertEquals(before, workbench.code());
  }

  @Test
  void undoOutlastsAVisitToAnotherFileAndTheKeyboardCanLeave(TestInfo test) {
    open("starter", test);
    String before = workbench.code();
    workbench.goAfter("package game;");
    workbench.type(Keys.TAB);
    workbench.clickInFiles("Star.java");
    workbench.click("Game.java");
    assertNotEquals(before, workbench.code());
    workbench.control("z");
    assertEquals(before, workbench.code());
    workbench.type(Keys.ESCAPE, Keys.TAB);
    assertFalse(workbench.hasFocus("#editor"));
    assertEquals(before, workbench.code());
    workbench.control("e");
    assertTrue(workbench.hasFocus("#editor"));
  }

  @Test
  void filesAreAddedRenamedAndRemoved(TestInfo test) {
    open("starter", test);
    workbench.clickInFiles("New file");
    workbench.type("star\n");
    workbench.awaitWords(".field-error", "Star.java");
    workbench.control("a");
    workbench.type("Moon\n");
    workbench.awaitWords("#open-files", "Moon.java");
    workbench.type("Star near; // Star");
    workbench.clickInFiles("Star.java");
    workbench.clickInFiles("Rename");
    workbench.awaitWords("dialog[open]", "Rename Star.java");
    workbench.type("Comet\n");
    workbench.awaitWords("#open-files", "Comet.java");
    workbench.awaitWords("#banners", "only the file gets the new name");
    workbench.click("Moon.java");
    assertEquals("package game;\n\nclass Moon {\n  Star near; // Star\n}\n", workbench.code());
    workbench.clickInFiles("Remove");
    workbench.click("Remove");
    browser.await("!document.querySelector('#files').textContent.includes('Moon')");
  }

  @Test
  void aMazeIsBroughtInAndEditedAndABadPictureIsRefused(TestInfo test, @TempDir Path folder)
      throws IOException {
    open("starter", test);
    Path picture = Files.writeString(folder.resolve("cat.png"), "<html>Not found");
    Path maze = Files.writeString(folder.resolve("maze.txt"), "\uFEFF###\r\n#.#\r\n");
    browser.find("#files input").sendKeys(picture + "\n" + maze);
    workbench.awaitWords("#open-files", "maze.txt");
    workbench.awaitWords("#banners", "cat.png was not added");
    assertFalse(workbench.textsOf("#files button").contains("cat.png"));
    workbench.goAfter("#.#\n");
    workbench.type("#B#");
    browser.driver().navigate().refresh();
    workbench.awaitCode();
    assertEquals("###\n#.#\n#B#", workbench.code());
  }

  @Test
  void photoAndMp3BecomeWhatJavaLoadsAndAGoodPngStays(TestInfo test, @TempDir Path folder)
      throws IOException, UnsupportedAudioFileException {
    open("starter", test);
    byte[] png = Files.readAllBytes(TestSite.folder().resolve("assets/shooter/alien.png"));
    bringIn(Files.write(folder.resolve("Ship.JPG"), png), "Ship.png");
    assertArrayEquals(png, previewedBytes());

    bringIn(Files.write(folder.resolve("me.png"), sidewaysPhoto()), "me.png");
    workbench.awaitWords("#banners", "pictures.draw(\"me\"");
    BufferedImage photo = ImageIO.read(new ByteArrayInputStream(previewedBytes()));
    assertEquals(List.of(768, 1024), List.of(photo.getWidth(), photo.getHeight()));
    assertEquals(List.of(-1, 0xFF000000), List.of(photo.getRGB(9, 9), photo.getRGB(9, 999)));

    // Forty frames of silence, at 128 kbit/s.
    byte[] frame = Arrays.copyOf(HexFormat.of().parseHex("fffb9064"), 417);
    ByteArrayOutputStream mp3 = new ByteArrayOutputStream();
    Collections.nCopies(40, frame).forEach(mp3::writeBytes);
    bringIn(Files.write(folder.resolve("pop.mp3"), mp3.toByteArray()), "pop.wav");
    workbench.awaitWords("#banners", "sounds.play(\"pop\");");
    var sound = AudioSystem.getAudioInputStream(new ByteArrayInputStream(previewedBytes()));
    assertEquals(
        40 * 1152 / 44_100.0, sound.getFrameLength() / sound.getFormat().getFrameRate(), 0.1);
  }

  @Test
  void pasteFromAWordProcessorIsCleanedAndThatCanBeUndone(TestInfo test) {
    open("starter", test);
    workbench.goAfter("void update() {");
    workbench.paste(" say(“it’s”, 1 – 2); // “so”");
    workbench.type("!");
    assertTrue(workbench.code().contains("{ say(\"it’s\", 1 - 2); // “so”!\n"), workbench.code());
    workbench.goAfter("package game;");
    workbench.paste("‘a’");
    workbench.click("Undo");
    assertTrue(workbench.code().startsWith("package game;‘a’"), workbench.code());
  }

  @Test
  void anUnknownLessonLeadsToTheList() throws IOException {
    browser.driver().get(site + "workbench.html?page=chapter&lesson=<i>9");
    workbench.awaitWords("dialog[open]", "There is no lesson “<i>9”");
    assertEquals(List.of(), browser.axeViolations());
    workbench.click("Step 2");
    workbench.awaitCode();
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
    workbench.awaitWords("#project-menu", "my-sea");
    workbench.click("Exercises");
    workbench.click("Book");
    workbench.click("Book");
    workbench.click("Chapter");
    browser.driver().switchTo().frame(browser.find("#chapter-panel iframe"));
    assertNotEquals(0L, place);
    assertEquals(place, browser.run("return scrollY"));
    browser.driver().switchTo().defaultContent();
  }

  @Test
  void aPhoneHasOnePaneAtATimeAndLoadsTheChapterOnlyToShowIt(TestInfo test) {
    browser.screen(360, 700, true);
    open("3", test);
    assertEquals(List.of(), workbench.textsOf("iframe"));
    workbench.click("Book");
    assertTrue(browser.find("iframe").isDisplayed());
    assertFalse(browser.find("#editor").isDisplayed());
    assertEquals(360L, browser.run("return document.body.scrollWidth"));
  }

  private static void bringIn(Path file, String name) {
    browser.find("#files input").sendKeys(file.toString());
    workbench.awaitWords("#preview h2", name);
  }

  private static byte[] previewedBytes() {
    return Base64.getDecoder()
        .decode(
            (String)
                browser.run(
                    """
                    const answer = await fetch(document.querySelector("#preview [src]").src);
                    return (await answer.bytes()).toBase64();
                    """));
  }

  /** Its left half is white, and its Exif says that this is the top. */
  private static byte[] sidewaysPhoto() throws IOException {
    BufferedImage picture = new BufferedImage(2000, 1500, BufferedImage.TYPE_INT_RGB);
    picture.createGraphics().fillRect(0, 0, 1000, 1500);
    ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
    ImageIO.write(picture, "jpg", jpeg);
    String exif = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
    HexFormat hex = HexFormat.of();
    return hex.parseHex("ffd8" + exif + hex.formatHex(jpeg.toByteArray()).substring(4));
  }

  /** Each test has a project of its own. */
  private static void open(String lesson, TestInfo test) {
    workbench.open(site, "lesson=" + lesson + "&copy=" + test.getDisplayName().hashCode());
  }
}
