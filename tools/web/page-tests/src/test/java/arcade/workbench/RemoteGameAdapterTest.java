package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.browser.Chromium;
import arcade.desktop.DesktopPlatform;
import arcade.web.export.Player;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("browser")
class RemoteGameAdapterTest {
  private static final String GAME =
      """
      static int count;
      PImage wall;
      PImage ghost;
      public void setup() {
        wall = createImage(4, 4, RGB);
        ghost = createImage(4, 4, ARGB);
        saveStrings("best.txt", new String[] {"9"});
      }
      float roll() { return random(50); }
      public void draw() {
        background(0);
        float x = count++ == 1 ? roll() : roll() + (float) Math.random();
        fill(200, 0, 9 * count);
        rect(5, 5, 20, 20);
        circle(x, 50, 9); ellipse(x, 60, 9, 5); arc(9, 70, 9, 9, 0, 1); line(1, 90, x, 91);
        triangle(50, 1, 60, 9, 70, 2);
        image(wall, 80, 9); image(ghost, 90, 9);
        text(args[0] + keyPressed + loadStrings("best.txt")[0], 100, 50);
      }
      public void mousePressed() { throw new IllegalStateException("at " + mouseX); }
      """;

  @Test
  void gameInAnotherScriptAnswersAsOneOnTheDesktopDoes() throws IOException {
    String desktop = GameProbe.examine(Sketches.onDesktop(GAME), new DesktopPlatform()::callers);
    String worker =
        TestScripts.ofGameHost()
            + ("const examine = " + Player.scriptOf(GameProbe.class.getName(), Map.of()) + ";\n")
            + "onmessage = async e => examine(new GameScript(e.data, new GameAssets(), {}));";
    try (Chromium browser = new Chromium()) {
      Object page =
          browser.run(
              """
              const worker = new Worker(URL.createObjectURL(new Blob([arguments[0]])));
              worker.postMessage(arguments[1]);
              return new Promise(done => { worker.onmessage = e => done(e.data); });
              """,
              worker,
              Sketches.linked(GAME));
      assertEquals(desktop, page);
    }
    assertTrue(desktop.contains("die 2") && desktop.endsWith("at 3 4\nline 21"), desktop);
  }

  @Test
  void photoLiesAsOnTheDesktopHoweverThePhoneWasHeld() throws IOException {
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(12, 8, BufferedImage.TYPE_INT_RGB), "jpg", plain);
    String quarterTurn =
        "ffe100224578696600004d4d002a000000080001011200030000000100060000" + "00000000";
    String photo =
        "ffd8" + quarterTurn + HexFormat.of().formatHex(plain.toByteArray()).substring(4);
    String widths =
        """
        const photo = Uint8Array.fromHex(arguments[0]);
        return Promise.all([createImageBitmap(new Blob([photo])), GameAssets.of(new Map([["a.jpg", photo]]))])
            .then(([turned, assets]) => [turned.width, assets.picture("a.jpg").width]);
        """;
    try (Chromium browser = new Chromium()) {
      String parts = TestScripts.ofGameHost();
      assertEquals(List.of(8L, 12L), browser.run(parts + widths, photo));
    }
  }
}
