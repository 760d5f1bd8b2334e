package arcade.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import arcade.help.CompilerReport;
import arcade.replay.ProgramLoader;
import arcade.replay.Replay;
import arcade.runner.Recording;
import arcade.runner.fault.Fault;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.compile.Compilation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** What a stuck student pastes or types into the real site's search. */
@Tag("browser")
class SearchTest {
  private static final Track TRACK = Track.locate();
  private static final Path SITE = TRACK.root().resolve("docs/target/site");
  private static final String SKETCH =
      """
      package game;
      import java.util.*;
      public class Sketch extends processing.core.PApplet {
        int score;
        String name;
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
        public void draw() {
          %s
        }
      }
      """;
  private static final String PASTE =
      """
      const input = document.querySelector('.search input');
      input.select();
      document.execCommand('insertText', false, arguments[0].replaceAll('\\n', ' '));
      return document.querySelector('.search li a')?.href.replace(/.*\\//, '');
      """;

  private static Chromium browser;

  @BeforeAll
  static void start() {
    browser = new Chromium();
    browser.screen(1280, 720, false);
    openSearch();
  }

  @AfterAll
  static void stop() {
    browser.close();
  }

  /** With its line of Help it finds the very cause, and without it the heading over the causes. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          score = 1                                  | slip-semicolon      | slip-semicolon
          if (list.isEmpty() { }                     | slip-unclosed       | slip-unclosed
          text("SCORE, 1, 2);                        | slip-quote          | slip-quote
          fill(#FF9A33);                             | slip-colour         | slip-curly
          fil(1); int n = "x";                       | mistake-misspelt    | mistake-misspelt
          Meteor meteor;                             | mistake-no-class    | mistake-misspelt
          sytem.out.println();                       | mistake-misspelt    | mistake-misspelt
          if (score = 0) { }                         | mistake-stores      | mistake-stores
          circle(1.5, 2, 3);                         | mistake-to-float    | mistake-to-float
          name = score;                              | mistake-to-text     | mistake-stores
          redraw(1);                                 | mistake-arguments   | mistake-arguments
          PI = 3;                                    | mistake-final       | mistake-final
          Thread.sleep(5);                           | mistake-uncaught    | mistake-uncaught
          if (name == "cat") { score++; }            | trap-same-text      | trap-same-text
          score = name.length();                     | crash-null          | crash-null
          int[] row = new int[12]; row[40] = 1;      | crash-index         | crash-index
          list.clear(); list.get(0);                 | crash-empty         | crash-empty
          for (int n : list) { list.add(n); }        | crash-changed-list  | crash-changed-list
          score = 7 / score;                         | crash-by-zero       | crash-by-zero
          draw();                                    | crash-recursion     | crash-recursion
          """)
  void realMessageHasItsCureFirst(String code, String cause, String heading) throws IOException {
    String message = messageFor(code);
    assertEquals("troubleshooting.html#" + cause, firstFor(message), message);
    String bare = message.replaceAll("(?m)^Help: .*", "");
    assertEquals("troubleshooting.html#" + heading, firstFor(bare), bare);
  }

  @Test
  void refusalOfTheToolHasItsCureFirst() {
    String message = assertThrows(TrackException.class, () -> TRACK.resolve("1.9")).getMessage();
    assertEquals("troubleshooting.html#cure-there-is-no-lesson-or-folder", firstFor(message));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          polymorphism                               | glossary.html#polymorphism
          What is a constructor?                     | glossary.html#constructor
          polymorphic                                | glossary.html#polymorphism
          %                                          | glossary.html#remainder
          &&                                         | glossary.html#boolean
          !=                                         | glossary.html#comparison
          enum types may not be instantiated         | troubleshooting.html#mistake-new-enum
          pde                                        | from-processing.html
          abstract classes                           | glossary.html#abstract-class
          EventBus                                   | lesson06-space-source.html#game.EventBus
          Bow.java                                   | lesson04-arrow-source.html#game.Bow
          meetFishes()                               | lesson05-roller-source.html#game.Game.meetFishes
          Arrow.move                                 | lesson04-arrow-source.html#game.Arrow.move
          bash: ./arcade: Permission denied          | troubleshooting.html#cure-permission-denied
          JAVA_HOME is C:\\Java\\jdk-11, but there is no Java there. | troubleshooting.html#cure-java-home-is-old-jdk-but-there-is-no-java-there
          a/b.txt, line 12, column 30: This row is 29 long, but the first is 31. | troubleshooting.html#cure-this-row-is-4-long-but-the-first-is-5
          [ERROR] COMPILATION ERROR : [ERROR] /a/Cannon.java:[31,17] ';' expected | troubleshooting.html#slip-semicolon
          """)
  void queryHasItsAnswerFirst(String query, String place) {
    assertEquals(place, firstFor(query));
  }

  @Test
  void cureFarDownALongEntryLandsInView() throws IOException {
    firstFor(messageFor("Meteor meteor;"));
    assertEquals(List.of(), browser.axeViolations());
    browser.find(".search input").sendKeys(Keys.ENTER);
    browser.await("document.readyState === 'complete' && document.querySelector(':target')");
    String seen = "return document.elementFromPoint(640, 132).closest('li').textContent";
    assertTrue(browser.run(seen).toString().startsWith("There is no class"));
    openSearch();
  }

  private static void openSearch() {
    browser.open(SITE.resolve("getting-started.html"));
    browser.find(".find").click();
    browser.await("window.arcadeSections");
  }

  private static Object firstFor(String query) {
    return browser.run(PASTE, query);
  }

  /** What the tool says of a sketch whose draw has this line in it. */
  private static String messageFor(String code) throws IOException {
    String file = "game/Sketch.java";
    Compilation made = Compilation.of(Map.of(file, SKETCH.formatted(code)), List.of(file));
    if (!made.errors().isEmpty()) {
      return "C:\\Users\\A B\\my-game\\src\\main\\java\\"
          + CompilerReport.ofErrors(made.errors()).text();
    }
    if (!made.warnings().isEmpty()) {
      return CompilerReport.ofWarnings(made.warnings());
    }
    Recording idle = new Recording(1, 1, List.of());
    return assertThrows(
            Fault.class,
            () -> Replay.run(ProgramLoader.of(TRACK.resolve("0"), made.classes()), List.of(), idle))
        .getMessage();
  }
}
