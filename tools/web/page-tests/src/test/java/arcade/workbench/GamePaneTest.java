package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import arcade.inspect.Card;
import arcade.inspect.Inspector;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.window.ReflectionReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

@Tag("browser")
class GamePaneTest {
  /** What it does in frame 8 depends on a word, which stands for an edit. */
  private static final String GAME =
      """
      static int frames;
      String word = "WORD";
      int presses;
      int deeper(int n) { return deeper(n + 1) + 1; }
      public void keyPressed() { presses++; }
      public void setup() { background(0); noStroke(); println(loadStrings("best.txt") != null); }
      public void draw() {
        println("frame " + ++frames);
        if (word.startsWith("wipe")) background(0); fill(word.length(), presses, 9);
        rect(frames % width, 0, 1, 100);
        if (frames != 8) return;
        if (word.equals("crash")) word = new String[] {}[1];
        while (word.endsWith("loop")) presses++;
        if (word.equals("stream")) java.util.stream.IntStream.iterate(1, i -> i).sum();
        if (word.equals("recursion")) deeper(0);
        for (int i = 0; i < 200000 && word.equals("chatter"); i++) println("<b>" + i + "</b>");
        for (var all = new ArrayList<int[]>(); word.equals("hoard"); ) all.add(new int[1 << 24]);
        if (word.equals("save")) saveStrings("best.txt", new String[] {"8"});
        if (word.equals("sound")) sound();
      }
      void sound() {
        try (var in = javax.sound.sampled.AudioSystem.getAudioInputStream(createInput("a.wav"))) {
          var clip = javax.sound.sampled.AudioSystem.getClip();
          clip.open(in);
          clip.start();
        } catch (Exception e) { println("bad sound"); }
      }
      """;

  private static final String THINGS =
      """
      interface Noisy {}
      enum Mood { CROSS; public String toString() { throw new Error(); } }
      record Pair(int left, String right) {}
      abstract class Flyer { float x = 20.1f; private int y = 20; void draw() { circle(x, y, 10); } }
      class Alien extends Flyer implements Noisy { static long made = 1L << 40; PVector speed = new PVector(2, 0); }
      class Bag extends ArrayList<String> { public int size() { throw new Error(); } }
      static class Unused { static int count = 1 / (int) Math.sin(0); }
      static final int LIMIT = 3;
      static double share = 1e-9;
      Alien twin = new Alien();
      List<? extends Flyer> aliens = new ArrayList<>(List.of(twin, twin, new Alien() {}));
      Map<String, List<Integer>> scores = new TreeMap<>(Map.of("a\\n", List.of(1, 2)));
      Map<Alien, Character> marks = new LinkedHashMap<>(Map.of(twin, '\\t'));
      boolean[][] cells = new boolean[2][9]; byte[] bytes = {-1}; char[] letters = {'é'};
      long[] longs = {-5}; float[] floats = {0.1f}; short[] shorts = {7}; double[] doubles = {0.1};
      Mood mood = Mood.CROSS; Pair pair = new Pair(1, null); Bag bag = new Bag(); Unused unused;
      List<String> wrapped = Collections.unmodifiableList(bag); IntList ints = new IntList(4, 5);
      Random dice = new Random(); StringBuilder typed = new StringBuilder("<b>"); PImage sprite;
      class Stock extends ArrayList<String> { public boolean add(String it) { return super.add(it); } }
      class Sly extends IntList { public int[] toArray() { throw new Error(); } }
      Stock stock = new Stock(); Sly sly = new Sly(); Runnable job = () -> twin.draw();
      java.awt.Point cell = new java.awt.Point(1, 2); PShape box;
      java.awt.Rectangle wall = new java.awt.Rectangle(1, 2, 3, 4);
      Deque<Integer> queue = new ArrayDeque<>(Arrays.asList(7)); List<Integer> fixed = Arrays.asList(8);
      Set<Integer> seen = new HashSet<>(queue); Collection<Integer> view = Collections.unmodifiableList(fixed);
      public void setup() { sprite = createImage(3, 4, RGB); stock.add("nail"); box = createShape(GROUP); }
      public void draw() {
        println("frame " + frameCount);
        background(0);
        translate(50, 10);
        twin.x += twin.speed.x;
        twin.draw();
      }
      """;

  private static GamePanePage page;
  private static Chromium browser;
  private static Map<String, Object> game;

  @BeforeAll
  static void openBrowser() throws IOException {
    game = Sketches.linked(GAME);
    page = new GamePanePage();
    browser = page.browser;
  }

  @AfterAll
  static void closeBrowser() {
    page.close();
  }

  @BeforeEach
  void openPage() {
    page.open(game);
  }

  @AfterEach
  void pageHadNoErrors() {
    assertEquals(List.of(), browser.errors());
  }

  @Test
  void editShowsAtThePresentFrameAndPrintsNothingAgain() {
    page.start("one");
    page.goTo(5);
    assertEquals(List.of("3,0,9", "0,0,0"), List.of(page.pixel(5, 9), page.pixel(6, 9)));
    page.edit("three");
    assertEquals(List.of("5,0,9", "0,0,0"), List.of(page.pixel(1, 9), page.pixel(6, 9)));
    assertEquals("Past changed from frame 1. Run starts afresh.", page.text("[role=status]"));
    page.press("Back one frame");
    page.awaitFrame(4);
    assertEquals("0,0,0", page.pixel(5, 9));
    assertEquals(2, page.text(".printed").split("frame 2\n").length);
  }

  @Test
  void outputEndsWithTheFrameOnShowAfterARewindOrAnEdit() {
    page.start("one");
    page.goTo(9);
    assertTrue(page.text(".printed").endsWith("frame 8\nframe 9\n"), page.text(".printed"));
    page.edit("crash");
    assertTrue(page.text(".printed").endsWith("frame 7\nframe 8\n"), page.text(".printed"));
    page.press("Back one frame");
    page.awaitFrame(7);
    assertTrue(page.text(".printed").matches("(?s).*false\nframe 1\n.*frame 7\n"));
  }

  @Test
  void playKeepsTheRecordingOfACrashWhichStaysKnownUntilItIsMended() {
    page.start("crash");
    browser.await("window.fault?.includes('in frame 8')");
    page.press("Play");
    assertTrue(page.text("[role=status]").startsWith("It cannot play past this."));
    page.press("Back one frame");
    page.awaitFrame(7);
    assertEquals(true, browser.run("return fault.includes('in frame 8')"));
    page.edit("mended");
    assertEquals("", browser.run("return fault"));
  }

  @Test
  void loopThatAnEditPutsIntoThePastIsNamedAtItsLineAndAsNothingElse() {
    page.start("wipe");
    page.goTo(9);
    page.edit("wipe and loop");
    assertTrue(page.text(".problem").contains("Sketch.java:14 in frame 8"), page.text(".problem"));
    assertEquals("13,0,9", page.pixel(8, 9));
  }

  @Test
  void gameWaitsWhileItsAuthorTypesAndTabLeavesIt() {
    page.start("one");
    browser.find("textarea").sendKeys("x");
    page.awaitState("away");
    page.press("Play");
    page.awaitState("playing");
    // The loss of focus takes a frame of its own, and a key would wait behind it.
    Object length = browser.run("return document.querySelector('input').max");
    browser.await("Number(document.querySelector('input').max) > " + length);
    new Actions(browser.driver()).sendKeys(" ", Keys.TAB).perform();
    page.awaitState("away");
    assertEquals("Play", browser.run("return document.activeElement.ariaLabel"));
    page.press("Forward one frame");
    browser.await("pixelAt(parseInt(textOf('.count').slice(6)) % 200, 9) === '3,1,9'");
  }

  @Test
  void faultNamesItsLineAndMendingGoesOnFromItsFrame() {
    for (String[] fault :
        new String[][] {
          {"crash", "13", "ArrayIndexOutOfBounds"},
          {"loop", "14", "a loop does not end"},
          {"hoard", "18", "OutOfMemoryError"},
          {"recursion", "5", "StackOverflowError"}
        }) {
      page.start(fault[0]);
      browser.await("textOf('.problem').includes('" + fault[2] + "')");
      assertTrue(page.text(".problem").contains("\nHelp: "), page.text(".problem"));
      browser.find(".problem button").click();
      assertEquals("Sketch.java:" + fault[1], browser.run("return wentTo"));
      page.edit("mended");
      assertEquals("Frame 8", page.text(".count"));
      assertEquals("", page.text(".problem"));
    }
  }

  @Test
  void frameThatNoGuardEndsIsNamedAndAnEditGetsThrough() {
    page.start("stream");
    browser.await("textOf('.problem').includes('at Sketch.java:15')");
    assertTrue(page.text(".printed").endsWith("frame 8\n"), page.text(".printed"));
    browser.find("textarea").click();
    page.edit("mend");
    assertEquals("", page.text(".problem"));
    int frame = Integer.parseInt(page.text(".count").substring("Frame ".length()));
    assertTrue(frame >= 4 && frame <= 7, "Frame " + frame);
    assertEquals("4,0,9", page.pixel(frame, 9));
    page.press("Play");
    browser.await("pixelAt(20, 9) === '4,0,9'");
  }

  @Test
  void sketchWithNoDrawStaysOnShowWithItsPointer() throws IOException {
    page.open(
        Sketches.linked(
            """
            public void setup() {
              background("WORD".length(), 0, 200);
              cursor(createImage(256, 64, RGB), 100, 10);
            }
            """));
    page.start("one");
    browser.await("Number(document.querySelector('input').max) > 5");
    assertEquals("3,0,200", page.pixel(9, 9));
    String cursor = browser.find("canvas").getCssValue("cursor");
    assertTrue(cursor.matches("url\\(.data:image/png.*\\) 50 5, auto"), cursor);
    page.edit("three");
    browser.await("pixelAt(9, 9) === '5,0,200'");
  }

  @Test
  void floodOfPrintStaysTextAndIsCutShort() {
    page.start("chatter");
    page.goTo(9);
    String printed = page.text(".printed");
    assertTrue(printed.startsWith("…") && printed.contains("<b>199999</b>\nframe 9\n"), printed);
    assertTrue(printed.length() < 21_000);
  }

  @Test
  void pastFindsSavedFilesAsTheyWereAndRestartAsTheyAre() {
    page.start("save");
    page.goTo(9);
    assertEquals("56,10", browser.run("return files.get('best.txt').join()"));
    browser.run("files.set('best.txt', new Int8Array(1))");
    page.edit("save");
    assertEquals("0", browser.run("return files.get('best.txt').join()"));
    page.press("Restart");
    browser.await("textOf('.printed').startsWith('true')");
  }

  @Test
  void failedCheckIsWatchedAtItsLastFrame() {
    browser.run(
        """
        const events = [{ frame: 3, kind: "Down", values: [32, 32, 0, 1] }];
        const play = { seed: "1", setting: [0, 0, 9, 9], frames: 6, events, args: [], files };
        return pane.watch(linked("one"), assets, play, "Expected a UFO.");
        """);
    assertEquals("Frame 6Expected a UFO.\n", page.text(".count") + page.text(".problem"));
    assertEquals(List.of("3,0,9", "3,1,9"), List.of(page.pixel(2, 9), page.pixel(3, 9)));
  }

  @Test
  void soundOfAnyKindIsHeardAsJavaWouldPlayIt() throws IOException {
    browser.run(
        """
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () { start.call(window.heard = this); };
        """);
    AudioFormat plain = new AudioFormat(8000, 16, 1, true, false);
    for (AudioFormat kind :
        List.of(
            new AudioFormat(8000, 8, 1, false, false),
            new AudioFormat(8000, 24, 1, true, false),
            new AudioFormat(Encoding.PCM_FLOAT, 8000, 32, 1, 4, 8000, false),
            new AudioFormat(Encoding.ULAW, 8000, 8, 1, 1, 8000, false),
            new AudioFormat(Encoding.ALAW, 8000, 8, 1, 1, 8000, false))) {
      var halves =
          new AudioInputStream(new ByteArrayInputStream(new byte[] {0, 64, 0, -64}), plain, 2);
      ByteArrayOutputStream wav = new ByteArrayOutputStream();
      AudioSystem.write(
          AudioSystem.getAudioInputStream(kind, halves), AudioFileFormat.Type.WAVE, wav);
      browser.run(
          "heard = null; assets.set('a.wav', Uint8Array.fromBase64(arguments[0]))",
          Base64.getEncoder().encodeToString(wav.toByteArray()));
      page.start("sound");
      browser.await("window.heard");
      Object levels =
          browser.run("return [...heard.buffer.getChannelData(0)].map(it => it.toFixed(1))");
      assertEquals(List.of("0.5", "-0.5"), levels, kind::toString);
    }
  }

  @Test
  void workerCannotOpenWhatThePageKeeps() {
    Object answer =
        browser.run(
            """
            const worker = isolatedWorker(
              "try { indexedDB.open('x'); postMessage('open') } catch (e) { postMessage(origin + e.name) }");
            return new Promise(done => { worker.onmessage = e => done(e.data); });
            """);
    assertEquals("nullSecurityError", answer);
  }

  @Test
  void cardsSayWhatTheDesktopsDo() throws IOException {
    Runner runner =
        new Runner(Sketches.onDesktop(THINGS), new Recording(1, 0, List.of()), List.of());
    Inspector desktop = new Inspector();
    runner.start().step();
    desktop.setPrevious(new ReflectionReader(runner.game()));
    runner.step();
    desktop.update(new ReflectionReader(runner.game()));
    Card sketch = desktop.card();

    page.open(Sketches.linked(THINGS));
    page.start("");
    page.goTo(2);
    page.press("Inspect");
    browser.await("textOf('.object-card').includes('frameCount 2 was 1')");
    assertSameCard(sketch);
    assertEquals(List.of(), browser.axeViolations());
    List<Card.Row> links =
        sketch.groups().get(0).rows().stream().filter(it -> it.target() != Card.NOWHERE).toList();
    for (int i = 0; i < links.size(); i++) {
      desktop.open(links.get(i).target());
      browser.driver().findElements(By.cssSelector(".object .value button")).get(i).sendKeys("\n");
      browser.await("document.querySelector('nav button')");
      assertSameCard(desktop.card());
      assertEquals("H2", browser.run("return document.activeElement.tagName"));
      browser.run("document.querySelector('nav button').click()");
      browser.await("!document.querySelector('nav button')");
    }

    desktop.pick(74, 30);
    browser.run("document.querySelector('canvas').scrollIntoView()");
    new Actions(browser.driver()).moveToElement(browser.find("canvas"), -54, -41).click().perform();
    browser.await("textOf('h2').startsWith('Alien')");
    assertSameCard(desktop.card());
    assertFalse((Boolean) browser.run("return document.querySelector('.outline').hidden"));
  }

  private static void assertSameCard(Card card) {
    List<String> lines = new ArrayList<>(List.of(card.title(), card.about()));
    for (boolean inside : new boolean[] {true, false}) {
      for (Card.Group group : card.groups()) {
        if (group.inside() == inside) {
          lines.add(group.title());
          group.rows().forEach(row -> lines.add(wordsOf(row)));
        }
      }
    }
    Object shown =
        browser.run(
            """
            const parts = document.querySelectorAll('.object-card :is(h2, p, h3, li)');
            return [...parts].map(it => it.textContent.replace(/[←→] |Why\\?$/g, '')).join('\\n');
            """);
    assertEquals(String.join("\n", lines), shown);
  }

  private static String wordsOf(Card.Row row) {
    return (row.type() + " " + row.name() + " " + row.value()).strip()
        + (row.aliasNumber() == 0 ? "" : " " + (char) ('A' + row.aliasNumber() - 1))
        + (row.was().isEmpty() ? "" : " was " + row.was());
  }
}
