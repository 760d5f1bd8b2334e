package arcade.web.export;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import arcade.track.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.interactions.Actions;

/** In a page too, the helpers name a file that they cannot use, and the help says why. */
@Tag("browser")
class DamagedFilesTest {
  private static final String SKETCH =
      """
      package game;
      public class Sketch extends processing.core.PApplet {
        public void draw() {}
        public void keyPressed() {
          if (key < 'm') {
            new Pictures(this).draw("" + key, 0, 0);
          } else {
            new Sounds(this).play("" + key);
          }
        }
      }
      """;

  // Where the header of one of our sounds has these.
  private static final int ENCODING = 20;
  private static final int CHANNELS = 22;

  private static Path page;

  @BeforeAll
  static void build() throws IOException {
    Map<String, String> sources = new TreeMap<>(PlayerFixture.TRACK.resolve("starter").texts());
    sources.keySet().removeIf(name -> !name.matches("game/(Pictures|Sounds|Window).java"));
    sources.put("game/Sketch.java", SKETCH);
    Lesson game = PlayerFixture.game("damaged", sources);
    Path assets = game.assets().get(0);
    byte[] picture = Files.readAllBytes(assets.resolve("alien.png"));
    byte[] sound = Files.readAllBytes(PlayerFixture.TRACK.root().resolve("assets/space/hit.wav"));
    Files.write(assets.resolve("a.png"), Arrays.copyOf(picture, picture.length - 12));
    Files.writeString(assets.resolve("b.png"), "not a picture");
    Files.write(assets.resolve("m.wav"), Arrays.copyOf(sound, 1001));
    Files.write(assets.resolve("n.wav"), "ID3 and then an MP3".getBytes(US_ASCII));
    Files.write(assets.resolve("o.wav"), with(sound, ENCODING, 2));
    Files.write(assets.resolve("p.wav"), with(sound, CHANNELS, 6));
    page = PlayerFixture.pageOf(game.game());
  }

  @ParameterizedTest
  @CsvSource({
    "a, The picture a.png cannot be read, a.png is empty or cut short",
    "b, The picture b.png cannot be read, another kind of file inside",
    "c, The picture c.png is missing, Nothing like c.png",
    "m, The sound m.wav cannot be read, m.wav is empty or cut short",
    "n, The sound n.wav cannot be read, another kind of file inside",
    "o, The sound o.wav cannot be read, o.wav is damaged or compressed",
    "p, The sound p.wav cannot be read, p.wav has 6 channel(s)"
  })
  void fileIsNamedWithItsFault(String key, String message, String help) {
    PlayerFixture player = PlayerFixture.shared();
    Chromium browser = player.browser;
    player.open(page);
    player.start();
    new Actions(browser.driver()).sendKeys(key).perform();
    player.playTo(9);
    String shown = browser.find(".crash").getText();
    assertTrue(shown.startsWith(message) && shown.contains(help), shown);
    assertTrue(
        shown.matches("(?s).*Help: [^\n]*\n *at game.Sketch.\\w+\\(Sketch.java:\\d+\\).*"), shown);
    browser.errors(); // Processing complains too, and the other tests share this console.
  }

  private static byte[] with(byte[] file, int place, int value) {
    byte[] changed = file.clone();
    changed[place] = (byte) value;
    return changed;
  }
}
