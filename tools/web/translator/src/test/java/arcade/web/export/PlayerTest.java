package arcade.web.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import arcade.headless.Key;
import arcade.track.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;

/** The player in a chapter, around a sketch that writes down what it knows. */
@Tag("browser")
class PlayerTest {
  private static final String SKETCH =
      """
      package game;

      public class Sketch extends processing.core.PApplet {
        static int starts;
        boolean left;
        boolean space;
        String click = "none";
        int[] few = new int[3];

        public void settings() {
          size(400, 300); noSmooth();
        }

        public void setup() {
          frameRate(50);
          starts++;
        }

        public void draw() {
          background(0);
          text("start " + starts + " frame " + frameCount + (left ? " left" : "")
              + (space ? " space" : "") + " click " + click, 9, 20);
        }

        public void keyPressed() {
          hold(true);
          if (key == 'x') {
            few[keyCode]++;
          } else if (key == 'z') {
            throw new IllegalStateException("<b>no</b>");
          } else if (key == 'n') {
            few[0] = args.length;
          } else if (key == 'c') {
            Object thing = left ? "words" : few;
            click = (String) thing;
          } else if (key == 'd') {
            few[0] = 1 / few[1];
          } else if (key == 'l') {
            while (few[0] < 5) rect(0, 0, 300, 200);
          } else if (key == 'o') {
            keyPressed();
          } else if (key == 'i') {
            image(loadImage("Dot.png"), 0, 0);
          } else if (key == 's') {
            String[] best = loadStrings("best.txt");
            click = "best " + (best == null ? 0 : parseInt(best[0]) + 1);
            saveStrings("best.txt", new String[] {click.substring(5)});
          }
        }

        public void keyReleased() {
          hold(false);
        }

        void hold(boolean down) {
          left = keyCode == LEFT ? down : left;
          space = keyCode == ' ' ? down : space;
        }

        public void mouseClicked() {
          click = round(mouseX / 10f) + "," + round(mouseY / 10f);
        }
      }
      """;

  private static PlayerFixture bench;
  private static Chromium browser;
  private static Path chapter;

  @BeforeAll
  static void build() throws IOException {
    Program mine = PlayerFixture.game("mine", Map.of("game/Sketch.java", SKETCH)).game();
    chapter = PlayerFixture.pageOf(mine, mine);
    bench = PlayerFixture.shared();
    browser = bench.browser;
  }

  @BeforeEach
  void open() {
    browser.screen(1280, 1300, false);
    browser.media("screen", "light", false);
    browser.requests();
    bench.open(chapter);
  }

  @AfterEach
  void consoleIsClean() {
    assertEquals(
        List.of(), browser.errors().stream().filter(it -> !it.contains("is missing")).toList());
  }

  @Test
  void loadsNothingOfTheGameUntilItIsClicked() {
    assertTrue(browser.requests().stream().noneMatch(it -> it.matches(".*/(mine|font)\\..*js")));
    assertFalse(browser.find("canvas").isDisplayed());
    bench.start();
    assertTrue(browser.requests().stream().anyMatch(it -> it.endsWith("/mine.js")));
    assertShows("start 1 frame 1 click none");
  }

  @ParameterizedTest
  @CsvSource({
    "30, false, 500",
    "60, false, 500",
    "120, false, 500",
    "144, false, 500",
    "144, true, 125"
  })
  void keepsTheSketchsRateOnAnyScreen(int hertz, boolean slow, int framesInTenSeconds) {
    bench.start();
    if (slow) {
      press("slow");
    }
    browser.run(
        "for (let i = 0; i <= arguments[0] * 10; i++) bench.refresh(1000 / arguments[0])", hertz);
    assertEquals(framesInTenSeconds, bench.frame() - 1, 1);
  }

  @Test
  void playsOneFrameEachRefreshOfAnUnsteadyScreenOfItsOwnRate() {
    bench.start();
    Object counts =
        browser.run(
            """
            bench.refresh(0);
            return [...new Set(Array.from({ length: 900 }, (_, i) => {
              const before = bench.played;
              bench.refresh(i % 2 ? 21 : 19);
              return bench.played - before;
            }))];
            """);
    assertEquals(List.of(1L), counts);
  }

  @Test
  void doesNotCatchUpAfterAGap() {
    bench.start();
    browser.run("bench.refresh(0); bench.refresh(60000); bench.refresh(20); bench.refresh(20)");
    assertEquals(4, bench.frame());
  }

  @Test
  void waitsWhileItsTabIsHidden() {
    bench.start();
    String tab = browser.driver().getWindowHandle();
    browser.driver().switchTo().newWindow(WindowType.TAB).close();
    browser.driver().switchTo().window(tab);
    browser.run("bench.refresh(60000)");
    assertEquals("away", bench.state());
    bench.key(Key.LEFT, true);
    browser.run("bench.refresh(60000); bench.refresh(20); bench.refresh(20)");
    assertShows("frame 3 left");
  }

  @Test
  void arrowsAndSpaceDoNotScrollUntilItScrollsAway() {
    bench.start();
    browser.run("addEventListener('keydown', it => window.kept = it.defaultPrevented)");
    for (Keys key : List.of(Keys.DOWN, Keys.UP, Keys.SPACE)) {
      type(key);
      assertEquals(true, browser.run("return kept"), key.name());
    }
    browser.run("scrollBy(0, bench.host.target.getBoundingClientRect().y + 150)");
    browser.await("document.querySelector('.game').dataset.state === 'away'");
    type(Keys.SPACE);
    assertEquals(false, browser.run("return kept"));
    assertEquals("away", bench.state());
  }

  @Test
  void tabLeavesItAndLetsGoOfTheKeys() {
    bench.start();
    bench.key(Key.LEFT, true);
    bench.playTo(2);
    assertShows("frame 2 left");
    type(Keys.TAB);
    assertEquals("away", bench.state());
    assertEquals("Play", browser.driver().switchTo().activeElement().getText());
    type(Keys.ENTER);
    bench.playTo(3);
    assertShows("frame 3 click");
  }

  @Test
  void escapeQuitsAndEnterStartsAfresh() {
    bench.start();
    bench.playTo(5);
    type(Keys.ESCAPE);
    bench.playTo(6);
    assertEquals("picture", bench.state());
    type(Keys.ENTER);
    bench.awaitStart();
    assertShows("start 1 frame 1 ");
  }

  @Test
  void oneFrameForwardTakesHeldKeys() {
    bench.start();
    press("pause");
    bench.playTo(9);
    bench.key(Key.SPACE, true);
    press("step");
    press("step");
    assertShows("frame 3 space");
    bench.key(Key.SPACE, false);
    press("step");
    assertShows("frame 4 click");
    assertEquals("paused", bench.state());
    assertEquals("Frame 4", browser.find(".count").getText());
    assertFalse(browser.find(".veil").isDisplayed());
  }

  @Test
  void restartLeavesNothingOverNotEvenStaticFields() {
    bench.start();
    bench.click("canvas");
    bench.key(Key.LEFT, true);
    bench.playTo(9);
    press("restart");
    bench.awaitStart();
    bench.playTo(5);
    assertShows("start 1 frame 5 click none");
    assertEquals(14L, browser.run("return bench.played"));
  }

  @Test
  void onlyOneGameRuns() {
    bench.start();
    browser.run("document.querySelectorAll('.veil')[1].click()");
    bench.awaitStart();
    assertEquals(
        List.of("away", "playing"),
        browser.run("return [...document.querySelectorAll('.game')].map(it => it.dataset.state)"));
    assertEquals(1L, browser.run("return bench.waiting.size"));
  }

  @Test
  void phoneTakesTwoFingersAndATapIsAClick() throws IOException {
    browser.screen(390, 800, true);
    bench.start();
    bench.touch(
        List.of(bench.fingerOn("[data-key='37']", 0), bench.fingerOn("[data-key='32']", 1)));
    bench.playTo(2);
    assertShows("frame 2 left space");
    bench.touch(List.of());
    bench.touch(List.of(bench.fingerOn("canvas", 0)));
    bench.touch(List.of());
    bench.playTo(4);
    assertShows("frame 4 click 20,15");
    assertEquals(390L, browser.run("return document.documentElement.scrollWidth"));
    assertEquals(List.of(), browser.axeViolations());
  }

  @ParameterizedTest
  @CsvSource({"1.25", "3"})
  void pixelsStayCrisp(double ratio) {
    bench.command(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 390, "height", 800, "deviceScaleFactor", ratio, "mobile", true));
    bench.start();
    assertEquals("pixelated", browser.find("canvas").getCssValue("image-rendering"));
  }

  @ParameterizedTest
  @CsvSource({
    "x, java.lang.ArrayIndexOutOfBoundsException: Index 88 out of bounds for length 3, 28",
    "n, java.lang.NullPointerException: Cannot read the array length because \"this.args\" is null, 32",
    "c, java.lang.ClassCastException: class [I cannot be cast to class java.lang.String, 35",
    "z, java.lang.IllegalStateException: <b>no</b>, 30",
    "d, java.lang.ArithmeticException: / by zero, 37",
    "o, java.lang.StackOverflowError, 41",
    "i, dot.png, 43",
    "l, got stuck at Sketch.java:39 in frame 2: a loop does not end., 39"
  })
  void faultIsShownWithItsLine(String key, String words, int line) {
    bench.start();
    type(key);
    bench.playTo(9);
    String shown = browser.find(".crash").getText();
    assertTrue(shown.contains(words) && shown.contains(" in frame 2: "), shown);
    assertTrue(shown.contains("at game.Sketch.keyPressed(Sketch.java:" + line + ")"), shown);
    press("restart");
    bench.awaitStart();
    assertFalse(browser.find(".crash").isDisplayed());
  }

  @Test
  void savedFileOutlivesThePageUntilItIsRemoved() throws IOException {
    browser.run("localStorage.clear()");
    for (int visit = 0; visit < 3; visit++) {
      bench.open(chapter);
      bench.start();
      type("s");
      bench.playTo(2);
      assertShows("best " + visit);
    }
    browser.find(".saved-files summary").click();
    browser.await("document.querySelector('.saved-files pre')");
    assertEquals("2", browser.find(".saved-files pre").getText());
    assertEquals(List.of(), browser.axeViolations());
    browser.find(".saved-files button").click();
    assertEquals("picture", bench.state());
    assertEquals(true, browser.run("return document.querySelector('.saved-files').hidden"));
    bench.start();
    type("s");
    bench.playTo(2);
    assertShows("best 0");
  }

  @Test
  void savedFileLastsForTheGameIfTheBrowserKeepsNothing() {
    browser.run("localStorage.clear(); Storage.prototype.setItem = () => { throw new Error() }");
    bench.start();
    type("ss");
    bench.playTo(2);
    assertShows("best 1");
  }

  @Test
  void whatComesAndGoesInAPauseIsNotKept() {
    bench.start();
    press("pause");
    type("z");
    bench.click("canvas");
    press("pause");
    bench.playTo(3);
    assertShows("frame 3 click none");
  }

  @Test
  void gamesOwnPauseAndMuteAreThePlayers() throws IOException {
    bench.play(PlayerFixture.TRACK.resolve("5"));
    type("pm");
    bench.playTo(3);
    assertShows("PAUSED");
    assertEquals("Play", browser.find("[data-action=pause]").getText());
    assertEquals("true", browser.find("[data-action=mute]").getDomAttribute("aria-pressed"));
    press("pause");
    press("mute");
    bench.playTo(5);
    assertEquals(Map.of("paused", false, "muted", false), browser.run("return bench.switches"));
    press("pause");
    press("mute");
    type("p");
    bench.playTo(7);
    assertEquals(Map.of("paused", false, "muted", true), browser.run("return bench.switches"));
    assertEquals("Pause", browser.find("[data-action=pause]").getText());
  }

  @Test
  void phoneTypesIntoAGameAndMuteDoesNot() throws IOException {
    String typist =
        """
        package game;
        public class Sketch extends processing.core.PApplet {
          String name = "";
          boolean muted;
          void toggleMute() { muted = !muted; }
          public void draw() { text("<" + name + "> " + muted, 9, 20); }
          public void keyPressed() { if (keyCode == 'M' && name.isEmpty()) toggleMute(); }
          public void keyTyped() { name += key == BACKSPACE ? '-' : key == ENTER ? '!' : key; }
        }
        """;
    browser.screen(390, 800, true);
    bench.play(PlayerFixture.game("typist", Map.of("game/Sketch.java", typist)).game());
    press("mute");
    bench.playTo(2);
    assertShows("<> true");
    browser.find(".pad input").click();
    browser.find(".pad input").sendKeys("Zoe", Keys.BACK_SPACE, "ë", Keys.ENTER);
    press("mute");
    bench.playTo(4);
    assertShows("<Zoe-ë!> true");
    assertEquals("true", browser.find("[data-action=mute]").getDomAttribute("aria-pressed"));
    assertEquals(List.of(), browser.axeViolations());
  }

  @Test
  void everyStatePassesAxe() throws IOException {
    bench.start();
    press("slow");
    press("pause");
    assertEquals(List.of(), browser.axeViolations(), "paused");
    press("pause");
    type(Keys.TAB);
    browser.media("screen", "dark", false);
    assertEquals(List.of(), browser.axeViolations(), "away");
    press("pause");
    type("z");
    bench.playTo(9);
    assertEquals(List.of(), browser.axeViolations(), "crashed");
  }

  @Test
  void paperAndAPageWithoutScriptsShowOnlyThePicture() {
    String shown =
        "return [...document.querySelector('.game').querySelectorAll('img, canvas, button')]"
            + ".filter(it => it.checkVisibility()).map(it => it.tagName)";
    bench.start();
    browser.media("print", "light", false);
    assertEquals(List.of("IMG"), browser.run(shown));
    browser.media("screen", "light", false);
    bench.command("Emulation.setScriptExecutionDisabled", Map.of("value", true));
    browser.open(chapter);
    bench.command("Emulation.setScriptExecutionDisabled", Map.of("value", false));
    assertEquals(List.of("IMG"), browser.run(shown));
  }

  @Test
  void soundPlaysPausesAndMutes() throws IOException {
    bench.play(PlayerFixture.TRACK.resolve("6"));
    type(Keys.SPACE);
    bench.playTo(9);
    browser.await("bench.volumes[0].context.currentTime > 0");
    assertEquals(
        true, browser.run("return bench.sounds[0].buffer.getChannelData(0).some(it => it > 0.05)"));
    assertEquals(1L, browser.run("return bench.volumes[0].gain.value"));
    press("mute");
    assertEquals(0L, browser.run("return bench.volumes[0].gain.value"));
    press("pause");
    browser.await("bench.volumes[0].context.state === 'suspended'");
    press("restart");
    browser.await("bench.volumes[0].context.state === 'closed' && bench.volumes[1]");
    assertEquals(0L, browser.run("return bench.volumes[1].gain.value"));
  }

  private static void press(String control) {
    bench.click("[data-action=" + control + "]");
  }

  private static void type(CharSequence key) {
    new Actions(browser.driver()).sendKeys(key).perform();
  }

  private static void assertShows(String words) {
    assertTrue(bench.lastFrame().contains(words), bench.lastFrame());
  }
}
