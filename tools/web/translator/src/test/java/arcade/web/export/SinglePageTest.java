package arcade.web.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.interactions.Actions;

/** An exported game, alone in a folder. */
@Tag("browser")
class SinglePageTest {
  @Test
  void playsAsItOpensAndCarriesAllThatItMust(@TempDir Path folder) throws IOException {
    Path page = folder.resolve("my game.html");
    Files.writeString(page, SinglePage.of(PlayerFixture.TRACK.resolve("4")));
    PlayerFixture bench = PlayerFixture.shared();
    Chromium browser = bench.browser;
    browser.screen(1280, 900, false);
    browser.requests();
    bench.open(page);
    bench.awaitStart();
    assertEquals("playing", bench.state(), browser.find(".crash").getText());
    new Actions(browser.driver()).sendKeys(" ").perform();
    bench.playTo(30);
    bench.assertDrewAsTheDesktop(PlayerFixture.TRACK.resolve("4"), 30);
    assertTrue(browser.run("return bench.inputs").toString().contains("Down"));
    assertEquals(List.of(page.toUri().toString()), browser.requests());
    assertEquals(List.of(), browser.errors());
    assertEquals(List.of(), browser.axeViolations());

    String licences = browser.find("figcaption pre").getDomProperty("textContent");
    for (String name : List.of("GNU LESSER", "Apache License", "MIT License", "Open Font")) {
      assertTrue(licences.contains(name), name);
    }
    Set<String> files = sourceIn(Files.readString(page)).keySet();
    assertFalse(files.contains("processing/data/Table.java"), "The game has no Table");
    for (String name :
        List.of(
            "processing/core/PApplet.java",
            "processing/core/PFont.java",
            "source/tools/web/jdk/src/main/java/arcade/web/jdk/PageLibrary.java",
            "lesson04-arrow/src/main/java/game/Sketch.java")) {
      assertTrue(files.contains(name), name);
    }
  }

  @Test
  void theStartersPageIsWithinTheLimit() throws IOException {
    String page = SinglePage.of(PlayerFixture.TRACK.resolve("starter"));
    assertTrue(page.contains("\"arrow/hit.wav\""));
    assertTrue(page.length() <= 1_500_000, "The page is " + page.length() + " bytes.");
  }

  /** The files of a page's source.tar.bz2. */
  static Map<String, byte[]> sourceIn(String page) throws IOException {
    String start = "data:application/x-bzip2;base64,";
    int at = page.indexOf(start) + start.length();
    byte[] bytes = Base64.getDecoder().decode(page.substring(at, page.indexOf('"', at)));
    InputStream unzipped = new BZip2CompressorInputStream(new ByteArrayInputStream(bytes));
    Map<String, byte[]> files = new TreeMap<>();
    try (TarArchiveInputStream tar = new TarArchiveInputStream(unzipped)) {
      while (tar.getNextEntry() != null) {
        files.put(tar.getCurrentEntry().getName(), tar.readAllBytes());
      }
    }
    return files;
  }
}
