package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import arcade.browser.Chromium;
import arcade.practice.PracticeTask;
import arcade.practice.PracticeTask.Wrong;
import arcade.practice.PracticeTasks;
import arcade.practice.ProvedTask;
import arcade.practice.TaskJudge;
import arcade.track.Track;
import arcade.workbench.PracticeFiles.TaskLink;
import arcade.workbench.PracticeFiles.TaskPlace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/**
 * Practice tasks in the page. The verdicts on a sample of the book's are held to the JVM's, and
 * -Dseed=2 takes another sample. -Dtasks=all tries every answer to every task, and so does
 * -Dtasks=lesson03 for the tasks whose page or name begins so.
 */
@Tag("browser")
class PracticePageTest {
  private static final int SAMPLE = 4;
  private static final String CHOSEN = System.getProperty("tasks");
  private static final Track TRACK = Track.locate();
  private static final String TASK =
      """
      # A beam

      Minutes: 2
      Kind: method

      Give `Beam` a method `move`. <b>Up</b> is less.

      ## Starter

      ```java Beam.java
      class Beam {
        int y = 40;

        // Write move here.
      }
      ```

      ## Given

      ```java Sketch.java
      public class Sketch extends processing.core.PApplet {
        Beam beam = new Beam();

        public void draw() {
          beam.move();
          circle(50, beam.y, 9);
        }
      }
      ```

      ## Cases

      ```java
      Beam beam = new Beam();
      beam.move();
      beam.y => 32
      ```

      ## Hint

      Take 8 away.

      ## Solution

      ```java
        void move() {
          y -= 8;
        }
      ```

      ## Other

      ```java
        void move() { y = y - 8; }
      ```

      ## Wrong

      The beam goes down.

      ```java
        void move() { y += 8; }
      ```
      """;

  @TempDir static Path scratch;
  private static WorkbenchDriver page;
  private static Chromium browser;

  @BeforeAll
  static void open() throws IOException {
    List<PracticeTask> sitting = new ArrayList<>();
    for (String name : List.of("test-first", "test-last")) {
      sitting.add(
          PracticeTasks.read(TRACK, Files.writeString(scratch.resolve(name + ".md"), TASK)));
    }
    publish(sitting);
    page = new WorkbenchDriver();
    browser = page.browser;
    page.open(TestSite.folder().toUri().toString(), "practice=test-last");
  }

  @AfterAll
  static void close() {
    page.close();
  }

  @Test
  void stuckStudentGetsHelpInStepsAndLosesNoAnswer() throws IOException {
    goTo("test-first");
    assertTrue(browser.find(".task").getText().contains("<b>Up</b>"));
    assertTrue(check().contains("Beam has no method called move yet"));
    page.type("void move() { y += 8; }");
    assertTrue(check().endsWith("Expected:\n32\nGot:\n48\nThe beam goes down."));
    browser.await("document.querySelector('.game-screen').dataset.state === 'playing'");
    String own = page.code();
    browser.find(".verdict .step-by-line").click();
    page.awaitWords(".line-present", "y += 8");
    page.type(Keys.END);
    page.awaitWords(".step-news", "y = 48");
    page.type(Keys.ESCAPE);
    page.click("Sketch.java given");
    browser.find(".cm-content").click();
    page.type("q");
    assertFalse(page.code().contains("q"));

    page.click("Stuck? Show a hint");
    page.click("Still stuck? Put the lines in order");
    page.type(Keys.ENTER, Keys.ENTER);
    assertEquals(List.of("y -= 8;", "void move() {", "}"), page.textsOf(".sorted"));
    assertTrue(check().startsWith("✗ The code has an error"));
    assertEquals(List.of(), browser.axeViolations());
    new Actions(browser.driver())
        .dragAndDrop(browser.find(".sorted"), browser.find("div:has(> .sorted) + div .sorted"))
        .perform();
    assertTrue(check().startsWith("✓"));
    assertEquals(List.of(own), page.textsOf(".earlier pre"));
    String passed = page.code();

    browser.run("window.isSamePage = true");
    page.type(Keys.ENTER);
    page.awaitWords(".task-steps [aria-current]", "2");
    assertEquals(true, browser.run("return window.isSamePage"));
    assertEquals("chapter.html#task-test-last", browser.find("#next").getDomAttribute("href"));
    page.type("void move() { while (y > 0) {} }");
    assertEquals(List.of("1 ✓", "2"), page.textsOf(".task-steps a"));

    page.open(TestSite.folder().toUri().toString(), "practice=test-first&again");
    assertTrue(page.code().contains("// Write move here."));
    assertEquals(List.of(passed, own), page.textsOf(".earlier pre"));
    assertEquals(List.of(), page.textsOf(".task-help section"));
    goTo("test-last");
    assertTrue(page.code().contains("while (y > 0)"));
    assertEquals(List.of(), browser.errors());
  }

  @TestFactory
  Stream<DynamicTest> verdictsAreTheJvms() {
    Random random = new Random(Long.getLong("seed", 1));
    List<PracticeTask> all = new ArrayList<>(PracticeTasks.read(TRACK));
    Collections.shuffle(all, random);
    return all.stream()
        .filter(PracticePageTest::isChosen)
        .limit(CHOSEN == null ? SAMPLE : all.size())
        .map(task -> dynamicTest(task.name(), () -> compareVerdicts(task, random)));
  }

  private static boolean isChosen(PracticeTask task) {
    return CHOSEN == null
        || CHOSEN.equals("all")
        || task.page().startsWith(CHOSEN)
        || task.name().startsWith(CHOSEN);
  }

  private static void compareVerdicts(PracticeTask task, Random random) throws IOException {
    publish(List.of(task));
    goTo(task.name());
    compareVerdict(task, task.starter(), "");
    compareVerdict(task, task.solution(), "");
    for (String other : someOf(task.others(), random)) {
      compareVerdict(task, other, "");
    }
    for (Wrong wrong : someOf(task.wrongs(), random)) {
      compareVerdict(task, wrong.text(), wrong.sentence());
    }
  }

  private static <T> List<T> someOf(List<T> all, Random random) {
    return CHOSEN == null ? List.of(all.get(random.nextInt(all.size()))) : all;
  }

  private static void compareVerdict(PracticeTask task, String answer, String sentence)
      throws IOException {
    TaskJudge.Judgement jvm = TaskJudge.judge(task, answer);
    String expected =
        jvm.stage() == TaskJudge.Stage.PASSES
            ? "✓ Right. This task is done."
            : "✗ Not right yet " + jvm.told() + " " + sentence;
    browser.run(
        "const {view} = document.querySelector('.cm-content').cmTile;"
            + "view.dispatch({changes: {from: 0, to: view.state.doc.length, insert: arguments[0]}})",
        answer);
    assertEquals(plain(expected), plain(check()), task.name() + ":\n" + answer);
  }

  private static String plain(String text) {
    return text.replace("`", "").replaceAll("\\s+", " ").strip();
  }

  private static String check() {
    browser.run("document.querySelector('.finding').replaceChildren()");
    page.control(Keys.ENTER);
    browser.await("/^(✓|✗|The check)/.test(document.querySelector('.finding').textContent)");
    return browser.find(".finding").getText();
  }

  /** As the browser's Back does, so that the compiler stays loaded. */
  private static void goTo(String name) {
    browser.run(
        "history.pushState(null, '', '?practice=' + arguments[0]); dispatchEvent(new Event('popstate'))",
        name);
    browser.await("document.querySelector('.back').href.endsWith('#task-" + name + "')");
  }

  private static void publish(List<PracticeTask> sitting) throws IOException {
    List<TaskLink> links =
        sitting.stream().map(it -> new TaskLink(it.name(), it.title(), false)).toList();
    TaskPlace place = new TaskPlace("A chapter", "chapter.html", links);
    for (PracticeTask task : sitting) {
      ProvedTask proved = ProvedTask.of(task, TRACK.root().resolve("docs/target/runs"));
      Path script = TestSite.folder().resolve(PracticeFiles.nameOf(task));
      Files.writeString(script, PracticeFiles.scriptOf(proved, place));
    }
  }
}
