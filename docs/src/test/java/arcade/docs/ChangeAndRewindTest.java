package arcade.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import arcade.browser.Chromium;
import arcade.desktop.DesktopHost;
import arcade.replay.GifWriter;
import arcade.replay.Replay;
import arcade.runner.Recording;
import arcade.track.Track;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.interactions.Actions;
import processing.core.PApplet;
import processing.core.PImage;

/** From a chapter into the real workbench. It leaves the README's film in docs/target. */
@Tag("browser")
class ChangeAndRewindTest {
  private static final Path TARGET = Track.locate().root().resolve("docs/target");
  private static final int WIDTH = 1366;
  private static final int HEIGHT = 640;
  private static final int PICTURES_A_SECOND = 6;
  private static final int LAST_FRAME = 100;
  private static final int FRAMES_A_PICTURE = 9;

  private static final String PAUSED =
      "document.querySelector('.game-screen').dataset.state === 'paused'";
  private static final String STEP =
      """
      const count = document.querySelector('.count');
      document.querySelector('[aria-label="Forward one frame"]').click();
      return new Promise(done => new MutationObserver((_, watcher) => {
        if (count.textContent === arguments[0]) done(watcher.disconnect());
      }).observe(count, {childList: true}))
      """;

  private final Chromium browser = new Chromium();
  private final List<PImage> film = new ArrayList<>();

  @AfterEach
  void stop() {
    browser.close();
  }

  @Test
  void editThisOpensAGameThatCanBeChangedAndRewound() throws IOException {
    openFleet();
    browser.find("#run").click();
    browser.await("document.querySelector('.game-screen').dataset.state === 'playing'");
    playTo(LAST_FRAME);
    selectAfter("int ROWS = ");
    String before = game();
    shoot(8);

    change("8");
    shoot(8);
    selectAfter("int COLUMNS = ");
    shoot(4);
    change("7");
    shoot(8);
    String after = game();
    assertNotEquals(before, after);

    for (int frame = LAST_FRAME - FRAMES_A_PICTURE; frame > 0; frame -= FRAMES_A_PICTURE) {
      seek(frame);
      shoot(1);
    }
    shoot(6);
    assertNotEquals(after, game());
    seek(LAST_FRAME);
    assertEquals(after, game());
    assertEquals(List.of(), browser.errors());
    saveFilm();
  }

  private void openFleet() {
    browser.screen(WIDTH, HEIGHT, false);
    browser.open(TARGET.resolve("site/lesson06-space.html"));
    browser.run("document.querySelector('a[href*=\"Fleet.java&\"]').click()");
    browser.await("performance.getEntriesByName('game built').length");
    browser.run(
        "[...document.querySelectorAll('button')].find(it => it.innerText === 'OK').click()");
  }

  private void playTo(int frame) {
    browser.find(".game-screen [aria-label=Pause]").click();
    browser.await(PAUSED);
    seek(1);
    for (int next = 2; next <= frame; next++) {
      browser.run(STEP, "Frame " + next);
    }
  }

  private void seek(int frame) {
    browser.run(
        "const slider = document.querySelector('.game-screen [type=range]');"
            + " slider.value = arguments[0]; slider.dispatchEvent(new Event('input'))",
        frame);
    browser.await(
        PAUSED + " && document.querySelector('.count').textContent === 'Frame " + frame + "'");
  }

  /** Selects the digit that follows these words in the code. */
  private void selectAfter(String words) {
    browser.run(
        "document.querySelector('.cm-content').focus(); getSelection().selectAllChildren([...document.querySelectorAll('.cm-line')]"
            + ".find(it => it.textContent.includes(arguments[0])).lastElementChild)",
        words);
  }

  private void change(String digit) {
    browser.run("performance.clearMarks()");
    new Actions(browser.driver()).sendKeys(digit).perform();
    browser.await("performance.getEntriesByName('game shown').length");
  }

  private String game() {
    return browser.find(".game-screen canvas").getScreenshotAs(OutputType.BASE64);
  }

  private void shoot(int pictures) throws IOException {
    byte[] png = browser.driver().getScreenshotAs(OutputType.BYTES);
    BufferedImage shot = ImageIO.read(new ByteArrayInputStream(png));
    PImage picture = new PImage(WIDTH, HEIGHT);
    shot.getRGB(0, 0, WIDTH, HEIGHT, picture.pixels, 0, WIDTH);
    film.addAll(Collections.nCopies(pictures, picture));
  }

  private void saveFilm() throws IOException {
    PApplet projector =
        new PApplet() {
          @Override
          public void settings() {
            size(WIDTH, HEIGHT);
          }

          @Override
          public void setup() {
            frameRate(PICTURES_A_SECOND);
          }

          @Override
          public void draw() {
            image(film.get(frameCount - 1), 0, 0);
          }
        };
    Replay.run(
        DesktopHost.unwoven(() -> projector),
        List.of(),
        new Recording(0, film.size(), List.of()),
        new GifWriter(TARGET.resolve("workbench.gif"), 1, film.size()));
  }
}
