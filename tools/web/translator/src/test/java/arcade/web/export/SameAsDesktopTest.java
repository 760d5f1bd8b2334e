package arcade.web.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.headless.Key;
import arcade.runner.Recording;
import arcade.runner.Recording.Event;
import arcade.runner.input.Input;
import arcade.track.Lesson;
import arcade.track.Program;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

/** Sketches that use all they can, from the tests' resources, in Chromium and on the desktop. */
@Tag("browser")
class SameAsDesktopTest {
  private static final List<String> SKETCHES = List.of("Sampler", "Rest", "Language", "Streams");

  private static Lesson lesson;
  private final PlayerFixture bench = PlayerFixture.shared();

  /** They are steps of one lesson, so that one script is enough. */
  @BeforeAll
  static void write() throws IOException {
    Map<String, String> sources = new HashMap<>();
    sources.put("game/Sketch.java", Player.text("Typing.java.txt"));
    for (String sketch : SKETCHES) {
      String name = "Step" + (SKETCHES.indexOf(sketch) + 1) + sketch;
      String source = Player.text(sketch + ".java.txt").replace("class Sketch", "class " + name);
      sources.put("steps/" + name + ".java", source.replace("package game", "package steps"));
    }
    lesson = PlayerFixture.game("samplers", sources);
  }

  @BeforeEach
  void open() throws IOException {
    bench.browser.screen(1280, 900, false);
    bench.open(PlayerFixture.pageOf(lesson.game()));
  }

  @ParameterizedTest
  @CsvSource({"Sampler, 62, 0.03", "Rest, 3, 0.03", "Language, 2, 1", "Streams, 1, 1"})
  void drawsAndWorksOutTheSame(String sketch, int frames, double mostUnlike) throws Exception {
    Program program = lesson.programs().get(SKETCHES.indexOf(sketch));
    List<Event> events =
        List.of(
            new Event(5, new Input.Down(Key.A)),
            new Event(6, new Input.Down(Key.LEFT)),
            new Event(8, new Input.Up(Key.A)),
            new Event(9, new Input.Up(Key.LEFT)),
            new Event(20, new Input.Click(30, 40)),
            new Event(40, new Input.Down(Key.N)),
            new Event(45, new Input.Down(Key.R)),
            new Event(50, new Input.Down(Key.L)));
    bench.replay(program, new Recording(-7_000_000_000_000_000_001L, frames, events));
    BufferedImage desktop = bench.assertDrewAsTheDesktop(program, frames);
    Likeness.assertAlike(sketch, desktop, bench.picture(), mostUnlike);
    // Processing warns of two calls in Rest, as it does on the desktop.
    assertEquals(sketch.equals("Rest") ? 2 : 0, bench.browser.errors().size());
  }

  @Test
  void realMouseAndTypingReplayOnTheDesktop() throws IOException {
    bench.browser.run("document.querySelector('.veil').click()");
    bench.awaitStart();
    WebElement canvas = bench.browser.find("canvas");
    act().sendKeys("Hi, x", Keys.BACK_SPACE, "[", Keys.ESCAPE, Keys.LEFT).perform();
    bench.playTo(3);
    act().moveToElement(canvas).clickAndHold().moveByOffset(30, 9).release().perform();
    bench.playTo(5);
    act().contextClick().moveByOffset(50, 0).doubleClick().perform();
    act().scrollFromOrigin(ScrollOrigin.fromElement(canvas), 0, 200).perform();
    act().sendKeys(Keys.TAB).perform();
    act().sendKeys("z").perform();
    bench.playTo(9);
    bench.assertDrewAsTheDesktop(lesson.game(), 9);
    String frame = bench.lastFrame();
    assertTrue(frame.contains("typed Hi, [\u001bz\n"), frame);
    assertTrue(frame.contains(" 72^ 73 44 32 88 8 91 27 37 "), frame);
    String mouse = " press37 drag press39 click1 press37 click1 press37 click2 wheel2 lost back 90";
    assertTrue(frame.contains(mouse), frame);
  }

  @Test
  void strokeOfAFingerStartsWhereItCameDown() throws IOException {
    bench.browser.screen(400, 800, true);
    bench.start();
    bench.touch(List.of(bench.fingerOn("canvas", 0)));
    for (int frame = 2; !bench.lastFrame().matches("(?s).* true false .*"); frame++) {
      assertTrue(frame < 9, "The game never heard the press.");
      bench.playTo(frame);
    }
    assertTrue(bench.lastFrame().matches("(?s).* (199|200) true false .*"), bench.lastFrame());
    bench.touch(List.of());
  }

  private Actions act() {
    return new Actions(bench.browser.driver(), java.time.Duration.ZERO);
  }
}
