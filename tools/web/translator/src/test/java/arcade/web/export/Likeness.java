package arcade.web.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Compares the JVM's pixels with the browser's. */
final class Likeness {
  private static final Path FOLDER = Path.of("target/side-by-side");
  private static final int UNSEEN_DIFFERENCE = 32;

  private Likeness() {}

  /** Also saves the two side by side in target/side-by-side, with a map of what differs. */
  static void assertAlike(String name, BufferedImage jvm, BufferedImage page, double mostUnlike)
      throws IOException {
    int width = jvm.getWidth();
    int height = jvm.getHeight();
    assertEquals(width + " by " + height, page.getWidth() + " by " + page.getHeight());
    BufferedImage all = new BufferedImage(3 * width, height, BufferedImage.TYPE_INT_RGB);
    int unlike = 0;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        all.setRGB(x, y, jvm.getRGB(x, y));
        all.setRGB(width + x, y, page.getRGB(x, y));
        if (differ(jvm.getRGB(x, y), page.getRGB(x, y))) {
          all.setRGB(2 * width + x, y, 0xffffff);
          unlike++;
        }
      }
    }
    Path file = Files.createDirectories(FOLDER).resolve(name + ".png");
    ImageIO.write(all, "png", file.toFile());
    assertTrue(unlike <= mostUnlike * width * height, unlike + " pixels differ: see " + file);
  }

  private static boolean differ(int one, int other) {
    for (int shift = 0; shift <= 16; shift += 8) {
      if (Math.abs((one >> shift & 0xff) - (other >> shift & 0xff)) > UNSEEN_DIFFERENCE) {
        return true;
      }
    }
    return false;
  }
}
