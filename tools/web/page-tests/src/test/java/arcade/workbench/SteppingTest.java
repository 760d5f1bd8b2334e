package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.desktop.DesktopLines;
import arcade.lines.LineReplay;
import arcade.replay.ProgramLoader;
import arcade.runner.Recording;
import arcade.runner.input.Input;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import arcade.web.export.Player;
import arcade.web.export.RandomPrograms;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/**
 * Stepping by line in the workbench, whose reports are the JVM's to the letter. To try other seeded
 * programs, add -Dseed=100 -Dprograms=40. Some of those meet one of the differences that
 * reference-games.adoc lists, such as the words of a library's exception.
 */
@Tag("browser")
class SteppingTest {
  /** Keeps the last report, and gives the next game that starts window.play as its recording. */
  private static final String SPY =
      """
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request) {
        if (request.type === "load" && request.assets) {
          this.addEventListener("message", ({ data }) => window.report = data?.report ?? window.report);
        } else if (request.type === "begin" && request.font && window.play) {
          Object.assign(request.play, window.play);
          Object.assign(request, { frame: request.play.frames, paused: true });
          window.play = null;
        }
        postMessage.call(this, request);
      };
      """;

  private static final String SKETCH =
      """
      package game;
      public class Sketch extends processing.core.PApplet {
        int score;
        Dot[] dots = {new Dot(), null};
        public void settings() { size(200, 100); }
        public void draw() {
          background(0, 0, 255);
          for (int i = 0; i < 3; i++) {
            rect(50 * i + 40, 40, 20, 20);
          }
          if (frameCount == 3) {
            score = 7;
            println("scored");
          }
          println("frame " + frameCount);
          int n = frameCount / 9; dots[n].x++;
        }
      }
      class Dot { int x; }
      """;

  /** What each platform's library, or its own way of starting a class, could show otherwise. */
  private static final String PLATFORM_SKETCH =
      """
      package game;
      import java.util.*;
      public class Sketch extends processing.core.PApplet {
        public void draw() {
          Iterator<Integer> linked = new LinkedList<>(List.of(1)).iterator();
          Iterator<Integer> hashed = new HashSet<>(List.of(1)).iterator();
          try {
            println(Broken.early);
          } catch (LinkageError failed) {
            println(linked.next() + hashed.next());
          }
        }
      }
      class Broken { static int early = 6; static int late = 1 / (early - 6); }
      """;

  private static final String TEST =
      """
      package game;
      class GameTest {
        @org.junit.jupiter.api.Test void dotMoves() {
          Dot dot = new Dot();
          dot.x += 2;
          org.junit.jupiter.api.Assertions.assertEquals(3, dot.x);
        }
      }
      """;

  private static final String PROGRAM =
      """
      import java.util.*;
      public class Main {
        public static void main(String[] args) {
          System.out.print("How many? ");
          int count = new Scanner(System.in).nextInt();
          Map<String, Double> shares = new TreeMap<>();
          for (int i = count; i >= 0; i--) {
            shares.put("p" + i, 1.0 / 3 + count / i);
            System.out.println(shares.size());
          }
        }
      }
      """;

  @TempDir static Path scratch;
  private static WorkbenchDriver page;

  @BeforeAll
  static void open() throws IOException {
    page = new WorkbenchDriver();
    page.beforeEachPage(SPY);
    page.open(TestSite.folder().toUri().toString(), "lesson=0");
  }

  @AfterAll
  static void close() {
    page.close();
  }

  @AfterEach
  void nothingWentWrong() {
    assertEquals(List.of(), page.browser.errors());
  }

  @Test
  void studentGoesFromACrashToItsCauses() throws IOException {
    openProject("lesson=starter&file=game/Sketch.java", "class Sketch");
    replaceCode(SKETCH);
    runAndAwait();
    page.awaitWords(".game-output .problem", "dots[n] is null, with n = 1.");
    Object place = placeOfGame();
    String widthOfChapter = "return document.querySelector('iframe').offsetWidth";
    Object width = page.browser.run(widthOfChapter);
    page.click("Step by line");
    awaitLine(9, "dots[n].x++");
    page.click("Chapter");
    assertEquals(width, page.browser.run(widthOfChapter), "It would lose the reader's place.");
    page.click("Step by line");
    assertEquals(place, placeOfGame());
    assertTrue(page.textsOf(".line-unrun").contains("      score = 7;"));
    assertEquals(List.of(), page.browser.axeViolations());

    page.type(Keys.HOME, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT);
    page.browser.await(colourAt(50) + " === '255,255,255' && " + colourAt(100) + " === '0,0,255'");
    assertTrue(page.textsOf(".printed").get(0).endsWith("frame 8\n"));
    new Actions(page.browser.driver()).click(page.browser.find("canvas[role=img]")).perform();
    awaitLine(9, "background(");
    page.type(Keys.LEFT);
    awaitLine(8, "}");
    page.type(Keys.RIGHT);
    awaitLine(9, "background(");

    clickLine("score = 7");
    page.awaitWords(".passes", "Line 12 did not run");
    page.click("When did it last run?");
    awaitLine(3, "score = 7");
    clickLine("dots[n]");
    page.click("When does it next run?");
    page.click("When does it next run?");
    awaitLine(4, "dots[n]");
    page.click("Which line printed this?");
    awaitLine(4, "println(\"frame");
    page.click("Which line printed this?");
    awaitLine(3, "println(\"frame");
    askWhyAndEdit();
    stepThroughAFailedTest();
  }

  private static void askWhyAndEdit() {
    page.click("Inspect");
    page.awaitWords(".object-card", "frameCount 3 was 2");
    page.browser.find(".why[aria-label$=score]").click();
    awaitLine(3, "score = 7");
    page.goAfter("int score;");
    page.paste("\n  int more;");
    assertEquals(List.of(), page.textsOf(".line-present, .line-unrun"));
    assertFalse(page.browser.find(".viewer").isDisplayed());
    page.awaitWords(".step-place", "line 13");
    assertTrue(page.hasFocus("#editor"));
    page.browser.run("document.querySelector('.object-card .inner .value button').click()");
    page.awaitWords(".object h2", "Dot");
    page.click("Where was it made?");
    awaitLine(0, "new Dot()");
  }

  private static void stepThroughAFailedTest() {
    page.click("Test");
    page.awaitWords(".test-list", "catchingTheStar");
    page.click("catchingTheStarScoresAPoint()");
    replaceCode(TEST);
    page.click("Test");
    page.awaitWords(".test-list", "Expected: 3");
    page.click("Step by line");
    page.awaitWords(".lines-bar", "dotMoves()");
    page.type(Keys.END);
    page.awaitWords(".line-present", "assertEquals(3");
    page.type(Keys.ESCAPE);
    assertTrue(page.hasFocus(".test-list"));
  }

  @Test
  @EnabledOnJre(value = JRE.JAVA_17, disabledReason = "A page's Java is 17")
  void lessonHasTheJvmsReports() throws IOException {
    openProject("lesson=3&file=game/Enemy.java", "class Enemy");
    playTo(300, "[{frame: 2, kind: 'Down', values: [32, 32, 0, 1]}]");
    Recording.Event fire = new Recording.Event(2, new Input.Down(32, ' ', 0, true));
    compareFrames(Track.locate().resolve("3"), new Recording(1, 301, List.of(fire)), 300);
  }

  @Test
  @EnabledOnJre(value = JRE.JAVA_17, disabledReason = "A page's Java is 17")
  void seededProgramsHaveTheJvmsReports() throws IOException {
    int count = Integer.getInteger("programs", 4);
    String source =
        new RandomPrograms(Player.text("programs.txt"))
            .source(Player.text("RandomPrograms.java.txt"), Integer.getInteger("seed", 0), count);
    openProject("lesson=0.1&file=game/Sketch.java", "class Sketch");
    replaceCode(source);
    playTo(1, "[]");
    compareFrames(programOf("game/Sketch.java", source), new Recording(1, count, List.of()), 1);
  }

  @Test
  @EnabledOnJre(value = JRE.JAVA_17, disabledReason = "A page's Java is 17")
  void iteratorsAndAClassThatFailedToStartLookAsOnTheJvm() throws IOException {
    openProject("lesson=0.2&file=game/Sketch.java", "class Sketch");
    replaceCode(PLATFORM_SKETCH);
    playTo(1, "[]");
    compareFrames(
        programOf("game/Sketch.java", PLATFORM_SKETCH), new Recording(1, 2, List.of()), 1);
  }

  @Test
  void consoleProgramHasTheJvmsReportAndTheOutputOfEachStep() throws IOException {
    String log = ".terminal [role=log]";
    openProject("lesson=console", "class Main");
    replaceCode(PROGRAM);
    page.awaitWords(log, "How many?");
    page.browser.find(".terminal .paper").click();
    page.type("2", Keys.ENTER);
    page.awaitWords(".terminal .problem", "i is 0.");
    page.click("Which line printed this?");
    page.awaitWords(".line-present", "println(shares");
    assertEquals(List.of("How many? 2\n1\n"), page.textsOf(log));
    if (JRE.JAVA_17.isCurrentVersion()) {
      Input typed = new Input.Line("2\n".getBytes(StandardCharsets.UTF_8), 0);
      Recording recording = new Recording(1, 1, List.of(new Recording.Event(1, typed)));
      assertSameReport(replayOf(programOf("Main.java", PROGRAM), recording).report(0));
    }
  }

  /** Opens the frame on show, and goes on by Next to the recording's end. */
  private static void compareFrames(Program program, Recording recording, int first)
      throws IOException {
    LineReplay jvm = replayOf(program, recording);
    page.click("Step by line");
    for (int frame = first; frame <= recording.frames(); frame++) {
      if (frame > first) {
        page.type(Keys.END, Keys.RIGHT);
      }
      page.awaitWords(".lines-bar strong", "Frame " + frame);
      assertSameReport(jvm.report(frame));
    }
    jvm.close();
  }

  /** A whole report is too long for a message. */
  private static void assertSameReport(String jvms) {
    String pages = (String) page.browser.run("return window.report");
    int at = Arrays.mismatch(jvms.toCharArray(), pages.toCharArray());
    if (at >= 0) {
      int from = Math.max(0, at - 200);
      assertEquals(
          jvms.substring(from, Math.min(at + 200, jvms.length())),
          pages.substring(from, Math.min(at + 200, pages.length())));
    }
  }

  private static LineReplay replayOf(Program program, Recording recording) throws IOException {
    return DesktopLines.of(ProgramLoader.load(program, warning -> {}), recording, List.of());
  }

  private static Program programOf(String file, String source) throws IOException {
    Path folder = Files.createTempDirectory(scratch, "program");
    Path java = folder.resolve("src/main/java").resolve(file);
    Files.createDirectories(java.getParent());
    Files.writeString(java, source);
    Files.writeString(folder.resolve("pom.xml"), "<project/>");
    return Lesson.copyAt(folder).programs().get(0);
  }

  /** As a link in the chapter does, so that the compiler stays loaded. */
  private static void openProject(String query, String words) {
    page.browser.run(
        """
        const source = document.querySelector("iframe").contentWindow;
        const event = new MessageEvent("message", { data: { workbench: arguments[0] }, source });
        performance.clearMarks("game shown");
        dispatchEvent(event);
        """,
        "page=chapter&" + query);
    page.browser.await("performance.getEntriesByName('game shown').length");
    page.awaitWords(".cm-content", words);
  }

  private static void replaceCode(String text) {
    page.browser.run(
        "const {view} = document.querySelector('.cm-content').cmTile;"
            + "view.dispatch({changes: {from: 0, to: view.state.doc.length, insert: arguments[0]}})",
        text);
  }

  private static void playTo(int frame, String events) {
    Recording.Setting usual = Recording.Setting.USUAL;
    page.browser.run(
        "window.play = {seed: '1', setting: arguments[0], frames: arguments[1], events: %s}"
            .formatted(events),
        List.of(
            usual.startMillis(), usual.zoneSeconds(), usual.screenWidth(), usual.screenHeight()),
        frame);
    runAndAwait();
    page.awaitWords(".count", "Frame " + frame);
  }

  private static void runAndAwait() {
    page.click("Run");
    page.browser.await("document.activeElement.matches('canvas')");
  }

  private static void clickLine(String code) {
    page.browser
        .driver()
        .findElement(
            By.xpath(
                "//*[contains(@class, 'cm-line ') or @class='cm-line'][contains(., '"
                    + code
                    + "')]"))
        .click();
  }

  private static void awaitLine(int frame, String code) {
    page.awaitWords(".lines-bar strong", "Frame " + frame);
    page.awaitWords(".line-present", code);
    page.browser.await("!document.querySelector('.lines-bar [role=status]').textContent");
  }

  private static Object placeOfGame() {
    return page.browser.run(
        "return JSON.stringify(document.querySelector('.picture').getBoundingClientRect())");
  }

  /** A script for the red, green and blue of the step's picture, half way down. */
  private static String colourAt(int x) {
    return """
        ((pen) => (pen.drawImage(document.querySelector('canvas[role=img]'), -%d, -50),
          pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join()))(new OffscreenCanvas(1, 1).getContext('2d'))
        """
        .formatted(x);
  }
}
