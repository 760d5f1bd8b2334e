package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import arcade.exercises.Edition;
import arcade.track.Track;
import arcade.track.compile.Compilation;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;

@Tag("browser")
class ExercisePaneTest {
  private static final String OPEN =
      """
      const projects = await harness.Projects.open();
      window.project = await projects.forOrigin(arguments[0]);
      await project.reset();
      project.replaceSources(arguments[1] ?? project.sources, "Before a test");
      if (arguments[2]) {
        const { texts, blobs: { "src/main/edition.txt": _, ...blobs } } = project.record;
        await project.restore({ texts, blobs });
      }
      window.game = null;
      document.querySelector("#pane").replaceChildren();
      window.exercises = new harness.ExercisePane(document.querySelector("#pane"), {
        link: async () => game,
        linkOther: (sources) => new Promise((answer) => window.trial = { sources, answer }),
        watch: (_, play, reason) => { window.watched = `${play.frames > 0} ${reason}`; },
      });
      await exercises.show(project, 1);
      """;

  private static ExercisesPage page;
  private static Chromium browser;

  @BeforeAll
  static void start() throws IOException {
    page = new ExercisesPage();
    browser = page.browser;
  }

  @AfterAll
  static void close() {
    page.close();
  }

  @AfterEach
  void nothingWentWrong() {
    assertEquals(List.of(), browser.errors());
  }

  @Test
  void failureIsShownAndCanBeWatchedUntilItsSolutionIsPutIn() throws IOException {
    open("0", null);
    check();
    String reason = "Expected the turtle to sink 6 pixels in every frame while DOWN is held";
    assertEquals("0 of 5 done.", summary());
    assertTrue(browser.find(".exercise-reason").getText().startsWith(reason));
    press("Watch what it saw");
    assertTrue(browser.run("return watched").toString().startsWith("true " + reason));

    assertTrue(putInSolution(1).startsWith("It is now in Sketch.java, and passes"));
    assertEquals(
        "lesson00-turtle/dive\n",
        browser.run(
            "return new TextDecoder().decode(project.files.get('src/main/solutions.log'))"));
    assertTrue(summary().contains("has changed"), summary());
    for (String colours : List.of("light", "dark")) {
      browser.media("screen", colours, false);
      assertEquals(List.of(), browser.axeViolations());
    }
    assertEquals("Your code has these changes already.", putInSolution(1));
    for (int number = 5; number > 1; number--) {
      assertTrue(putInSolution(number).startsWith("It is now in"), "Exercise " + number);
    }
    check();
    assertEquals("5 of 5 done. Well done!", summary());
    assertTrue(browser.find(".exercise:last-child[open]").getText().startsWith("Challenge"));

    Object solved = browser.run("return project.sources");
    open("0", solved);
    assertEquals("5 of 5 done. Well done!", summary());
    open("0", null);
    assertTrue(summary().contains("has changed"), summary());
  }

  @Test
  void solutionThatDoesNotFitChangesNothingUntilTheFileIsReplaced() throws IOException {
    Map<String, String> mine = Map.of("game/Sketch.java", "class Sketch {}\n");
    open("0", mine);
    assertTrue(putInSolution(1).startsWith("It does not fit your Sketch.java"));
    assertEquals(mine, browser.run("return project.sources"));

    browser.run("return project.reset()");
    browser.run("project.write('game/Sketch.java', 'class Sketch {}')");
    assertTrue(pressInSolution(1, "button:last-child").startsWith("It is now in Sketch.java"));
    assertEquals(
        "class Sketch {}",
        browser.run(
            "return project.versions().then(it => it[0].texts['src/main/java/game/Sketch.java'])"));
  }

  @ParameterizedTest
  @CsvSource({"int x = ;, not compile", "int x = 1 / (width - width);, not pass the check"})
  void solutionThatWouldNotWorkChangesNothing(String field, String fault) throws IOException {
    open("0", null);
    browser.run(
        "const name = 'game/Sketch.java';"
            + "project.write(name, project.sources[name].replace('PApplet {', `$&\\n${arguments[0]}`))",
        field);
    Object mine = browser.run("return project.sources");
    assertTrue(putInSolution(1).contains("would " + fault + ", so nothing was changed"));
    assertEquals(mine, browser.run("return project.sources"));
  }

  @Test
  void stoppedCheckLeavesNoVerdictAndOnlyAChangedMazeMakesItStale() throws IOException {
    open("5", null);
    link(OwnLesson.game("while (true) {}", ""));
    browser.run("exercises.check()");
    browser.await("document.querySelector('.exercise-state').textContent === 'Checking…'");
    press("Stop checking");
    assertEquals("The check was stopped.", summary());
    assertEquals("", browser.find(".exercise-state").getText());
    browser.run("project.put('maze1.txt', project.assets.get('maze1.txt').reverse())");
    assertTrue(summary().contains("has changed"), summary());
  }

  @Test
  void codeThatDoesNotCompileIsNotChecked() {
    open("0", null);
    browser.run("return exercises.check()");
    assertTrue(summary().startsWith("Your code does not compile yet"), summary());
  }

  @Test
  void projectOfAnEarlierEditionGetsThatEditionsHelp() throws IOException {
    String help = "return document.querySelector('.exercise-list').textContent";
    open("6", null);
    Object todays = browser.run(help);
    List<Edition> editions = Edition.allOf(Track.locate().resolve("6"));
    open("6", editions.get(editions.size() - 1).sources(), true);
    assertNotEquals(todays, browser.run(help));
    assertTrue(putInSolution(4).startsWith("It is now in"));
  }

  @Test
  void stepLeadsToItsWholeGameAndTheStarterHasNothingToCheck() {
    open("1.2", null);
    assertTrue(browser.find("#pane").getText().contains("began as step 2"));
    assertTrue(browser.find("#pane a").getDomAttribute("href").contains("lesson=1&"));
    open("starter", null);
    browser.run("return exercises.check()");
    assertEquals("There is nothing to check here.", summary());
    assertFalse((Boolean) browser.run("return exercises.hasExercises"));
  }

  private static void open(String word, Object sources) {
    open(word, sources, false);
  }

  private static void open(String word, Object sources, boolean withoutEditionFile) {
    browser.run("return (async () => {" + OPEN + "})()", word, sources, withoutEditionFile);
  }

  private static void check() throws IOException {
    link(compiled("project.sources").classes());
    browser.run("return exercises.check()");
  }

  private static Compilation compiled(String expression) throws IOException {
    Map<String, String> sources = new TreeMap<>();
    ((Map<?, ?>) browser.run("return " + expression))
        .forEach((name, text) -> sources.put((String) name, (String) text));
    return Compilation.of(sources, sources.keySet());
  }

  private static void link(Map<String, byte[]> classes) throws IOException {
    browser.run("game = harness.gameOf(arguments[0])", ExercisesPage.linked(classes));
  }

  private static String putInSolution(int number) throws IOException {
    return pressInSolution(number, "button");
  }

  /** The page has no compiler, so the code that it wants to try is linked here. */
  private static String pressInSolution(int number, String button) throws IOException {
    String fold = ".exercise:nth-child(" + number + ") .exercise-help:last-child";
    browser.run(
        """
        const fold = document.querySelector(arguments[0]);
        fold.open = fold.closest('.exercise').open = true;
        window.trial = null;
        fold.querySelector('button').scrollIntoView();
        """,
        fold);
    browser.find(fold + " " + button).click();
    String isFinished = "!document.querySelector('" + fold + " button').disabled";
    browser.await("trial || " + isFinished);
    if (browser.run("return !!trial").equals(true)) {
      Compilation trial = compiled("trial.sources");
      browser.run("game = null");
      if (trial.errors().isEmpty()) {
        link(trial.classes());
      }
      browser.run("trial.answer(game)");
    }
    browser.await(isFinished);
    return browser.find(fold + " [role=status]").getText();
  }

  private static void press(String words) {
    browser.driver().findElement(By.xpath("//button[.='" + words + "']")).click();
  }

  private static String summary() {
    return browser.find(".exercise-bar p").getText();
  }
}
