package arcade.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.runner.GameCode;
import arcade.runner.Runner;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DecodedPicturesTest {
  @TempDir Path folder;

  @Test
  void everyLoadGivesThePictureThatIsInTheFile() throws IOException {
    GameCode code =
        SketchCompiler.code(
            folder,
            """
            public void draw() {
              PImage dot = loadImage("dot.png");
              text(hex(dot.get(0, 0)) + " " + dot.format, 0, 20);
              dot.set(0, 0, 0);
            }
            """);
    for (String wanted : List.of("80123456 2", "FF123456 1")) {
      int type = wanted.endsWith("1") ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB;
      BufferedImage dot = new BufferedImage(1, 1, type);
      dot.setRGB(0, 0, 0x80123456);
      ImageIO.write(dot, "png", folder.resolve("dot.png").toFile());
      Runner runner = SketchCompiler.start(code);
      for (int load = 0; load < 3; load++) {
        SketchCompiler.step(runner);
        assertEquals(List.of(wanted), SketchCompiler.texts(runner));
      }
    }
  }
}
