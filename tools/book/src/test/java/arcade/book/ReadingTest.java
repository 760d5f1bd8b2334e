package arcade.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** What a reader does with a page, in Chromium. */
@Tag("browser")
class ReadingTest {
  private static final String TRICKY = "private final String tricky = \"</script><b>&amp;\";";
  private static final String PAGE =
      """
      listing::7/Sketch.java[member="enemies,tricky"]

      animation::7[frames=1-20,alt="A dot"]

      [.question]
      ****
      Why?

      [%collapsible]
      ====
      Because.
      ====
      ****
      """;

  private static SmallBookTrack track;
  private static Chromium browser;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    track = new SmallBookTrack(folder.resolve("my games"));
    track.edit(SmallBookTrack.MINE, "Sketch.java", "size(80, 60)", "size(90, 60)");
    track.edit(SmallBookTrack.MINE, "Sketch.java", "% 80, 30", "% 80, 40");
    track.write(
        "docs/src/asciidoc/diff-06-07.adoc",
        "== Pairs\n\ncompare::Dot.java[from=6,to=7,was=Enemy.java,member=size]\n\n"
            + "[.closing]\n== Last\n\n.It stays.\nlisting::7/Dot.java[member=size]\n");
    assertEquals(List.of(), track.buildWith(PAGE + "\n" + PracticeTest.DRILLS));
    browser = new Chromium();
  }

  @AfterAll
  static void stop() {
    browser.close();
  }

  @BeforeEach
  void openPage() {
    browser.screen(1280, 900, false);
    browser.media("screen", "light", false);
    browser.open(track.output("notes.html"));
    browser.errors();
    browser.requests();
  }

  @Test
  void sourceStaysTextInAListingAndInSearch() {
    assertTrue(browser.find("pre").getText().contains("List<Enemy>"));
    assertTrue(browser.find("pre").getText().contains(TRICKY));
    search("</script>");
    assertTrue(browser.find(".search li span").getText().contains("\"</script><b>&amp;\""));
    assertEquals(List.of(), browser.errors());
  }

  @Test
  void copyButtonCopiesJustTheCode() {
    browser.find(".listing .copy").click();
    browser.await("document.querySelector('.listing .copy').textContent !== 'Copy'");
    browser.run("document.querySelector('article').prepend(document.createElement('textarea'))");
    browser.find("textarea").sendKeys(Keys.chord(Keys.SHIFT, Keys.INSERT));
    assertEquals(
        "private final List<Enemy> enemies = List.of(new Dot());\n" + TRICKY,
        browser.find("textarea").getDomProperty("value"));
  }

  @Test
  void chosenColoursLastToTheNextPage() {
    String light = browser.find("body").getCssValue("background-color");
    browser.find(".bar .colours").click();
    browser.find("[rel=prev]").click();
    assertNotEquals(light, browser.find("body").getCssValue("background-color"));
    browser.find(".bar .colours").click();
    assertEquals(light, browser.find("body").getCssValue("background-color"));
  }

  @Test
  void animationStandsStillWhenStoppedOrForReducedMotion() {
    String shown = "document.querySelector('.shot img').currentSrc";
    assertEquals(true, browser.run("return " + shown + ".endsWith('.gif')"));
    browser.find(".pause").click();
    browser.await(shown + ".endsWith('.png')");
    browser.media("screen", "light", true);
    browser.open(track.output("notes.html"));
    assertEquals(true, browser.run("return " + shown + ".endsWith('.png')"));
  }

  @Test
  void foldedAnswerIsNeitherFoundNorPrinted() {
    search("Because");
    assertEquals("", browser.find(".search ol").getText());
    browser.run("dispatchEvent(new Event('beforeprint'))");
    assertFalse(browser.find("details p").isDisplayed());
  }

  @Test
  void searchTriesAgainIfItsIndexDidNotLoad() throws IOException {
    Path index = track.output("theme/sections.js");
    Path away = Files.move(index, track.output("away"));
    search("trick");
    Files.move(away, index);
    browser.find(".search input").sendKeys("y");
    browser.await("document.querySelector('.search li')");
  }

  @Test
  void enterBeforeTheIndexHasLoadedOpensTheFirstResult() {
    browser.open(track.output("index.html"));
    browser.run(
        """
        document.querySelector('.bar .find').click();
        const input = document.querySelector('.search input');
        input.value = 'tricky';
        input.dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', bubbles: true}));
        """);
    browser.await("location.pathname.endsWith('notes.html')");
  }

  @Test
  void presentingShowsTheFilesThePairsOneChangeAtATimeAndTheClosingSection() throws IOException {
    browser.screen(1280, 720, false);
    browser.open(track.output("diff-06-07.html"));
    browser.find(".present").click();
    assertTrue(browser.find(".stage .files").getText().contains("Sketch.java"));
    browser.find(".stage").sendKeys(Keys.ARROW_RIGHT);
    assertEquals("Enemy.java → Dot.java", browser.find(".presenting :checked").getText());
    browser.find(".stage").sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
    assertEquals("Sketch.java", browser.find(".presenting :checked").getText());
    assertEquals("size(90, 60);", browser.find(".stage .change .new").getText().strip());
    assertEquals("3 of 5", browser.find(".presenting [role=status]").getText());
    assertEquals("24px", browser.find(".stage .new .ln").getCssValue("font-size"));
    browser.find(".stage").sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    assertEquals("It stays.", browser.find(".presenting footer").getText());
    assertEquals(List.of(), browser.axeViolations());
  }

  @Test
  void linkOpensAFoldAgainAfterItIsClosed() {
    browser.open(track.output("diff-06-07.html"));
    browser.find(".files [href='#game.Sketch']").click();
    browser.find(".changes[open] > summary").click();
    browser.run("scrollTo({top: 0, behavior: 'instant'})");
    browser.find(".files [href='#game.Sketch']").click();
    assertTrue(browser.find(".changes .change").isDisplayed());
  }

  @Test
  void drillsTellWrongFromRightAndThenExplain() throws IOException {
    browser.find(".predict input").sendKeys("3.5 <b>", Keys.ENTER);
    assertTrue(browser.find(".predict output").getText().startsWith("Not that"));
    browser.find(".predict input").clear();
    browser.find(".predict input").sendKeys("3, <b>", Keys.ENTER);
    assertTrue(browser.find(".predict details p").isDisplayed());
    browser.find(".predict input").sendKeys("0");
    assertEquals("", browser.find(".predict output").getText());

    browser.find(".order form > button").click();
    assertTrue(browser.find(".order output").getText().endsWith("cannot find symbol"));
    browser.find(".order [name=down]").click();
    browser.driver().switchTo().activeElement().sendKeys(Keys.ENTER);
    browser.find(".order form > button").click();
    assertEquals("✓ Right.", browser.find(".order output").getText());
    browser.find(".order [name=down]").click();
    assertEquals("", browser.find(".order output").getText());

    browser.find(".fault label").click();
    browser.find(".fault form > button").click();
    assertFalse(browser.find(".fault details p").isDisplayed());
    browser.find(".fault input").sendKeys(Keys.ARROW_DOWN, Keys.ENTER);
    assertTrue(browser.find(".fault details p").isDisplayed());
    browser.find(".fault label").click();
    assertEquals("", browser.find(".fault output").getText());

    browser.find(".predict input").sendKeys(Keys.BACK_SPACE, Keys.ENTER);
    String order = browser.find(".order .asked").getText();
    browser.open(track.output("progress.html"));
    browser.await("document.querySelector('.standing').textContent.includes('3 of 3 drills')");
    browser.find(".outline li a").click();
    browser.await("document.querySelectorAll('.drill.done').length === 3");
    assertEquals("3, <b>", browser.find(".predict input").getDomProperty("value"));
    assertEquals("✓ Right.", browser.find(".predict output").getText());
    assertEquals("✓ Done", browser.find(".predict .state").getText());
    assertEquals(order, browser.find(".order .asked").getText());
    assertEquals(List.of(), browser.axeViolations());
  }

  @Test
  void menuOpensTheSidebarOnAPhone() {
    browser.screen(390, 800, false);
    assertFalse(browser.find(".sidebar").isDisplayed());
    browser.find(".menu").click();
    assertTrue(browser.find(".sidebar").isDisplayed());
  }

  @Test
  void siteWorksUnderAnyPathOfAHost() throws IOException {
    String path = "/class/7b/";
    HttpServer host =
        HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    host.createContext(
        path,
        exchange -> {
          String name = exchange.getRequestURI().getPath().substring(path.length());
          byte[] bytes = Files.readAllBytes(track.output(name));
          exchange.sendResponseHeaders(200, bytes.length);
          exchange.getResponseBody().write(bytes);
          exchange.close();
        });
    host.start();
    try {
      String top = "http://127.0.0.1:" + host.getAddress().getPort() + path;
      browser.driver().get(top + "index.html");
      search("tricky");
      browser.find(".search li a").click();
      assertEquals(top + "notes.html", browser.driver().getCurrentUrl());
      assertEquals(List.of(), browser.errors());
      assertTrue(browser.requests().stream().allMatch(address -> address.startsWith(top)));
    } finally {
      host.stop(0);
    }
  }

  @Test
  void browserNoticesABadPage() throws IOException {
    track.write("bad.html", "<img src='gone.png'><script>nothing()</script>");
    browser.open(track.root.resolve("bad.html"));
    assertTrue(browser.errors().toString().contains("nothing is not defined"));
    assertTrue(browser.requests().toString().contains("gone.png"));
    assertTrue(browser.axeViolations().toString().contains("image-alt"));
  }

  private static void search(String words) {
    browser.find("body").sendKeys("/");
    browser.find(".search input").sendKeys(words);
    browser.await("document.querySelector('.search [role=status]').textContent");
  }
}
