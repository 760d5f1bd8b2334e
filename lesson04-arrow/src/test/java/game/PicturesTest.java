package game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import game.Window.BadFileException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import processing.awt.ShimAWT;
import processing.core.PApplet;
import processing.core.PImage;

/** The Pictures helper, on real files. */
class PicturesTest {
  @TempDir Path folder;
  private final List<PImage> drawn = new ArrayList<>();
  private final Pictures pictures =
      new Pictures(
          new PApplet() {
            @Override
            public InputStream createInput(String file) {
              return Files.exists(folder.resolve(file))
                  ? createInput(folder.resolve(file).toFile())
                  : null;
            }

            @Override
            public PImage loadImage(String file) {
              return ShimAWT.loadImage(this, file);
            }

            @Override
            public void imageMode(int mode) {}

            @Override
            public void image(PImage picture, float x, float y) {
              drawn.add(picture);
            }
          });

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg", "gif"})
  void pictureIsReadOnceWhateverIsReallyInside(String kind) throws IOException {
    Path file = save(kind);
    draw();
    Files.delete(file);
    draw();
    assertEquals(List.of(9, 9), drawn.stream().map(picture -> picture.width).toList());
  }

  @Test
  void pictureKnowsItsSize() throws IOException {
    save("png");
    assertEquals(List.of(9, 5), List.of(pictures.width("cat"), pictures.height("cat")));
  }

  @Test
  void missingFileIsNamed() {
    assertRefused("is missing");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "not a picture"})
  void fileThatIsNoPictureIsNamed(String text) throws IOException {
    Files.writeString(folder.resolve("cat.png"), text);
    assertRefused("cannot be read");
  }

  private Path save(String kind) throws IOException {
    Path file = folder.resolve("cat.png");
    ImageIO.write(new BufferedImage(9, 5, BufferedImage.TYPE_INT_RGB), kind, file.toFile());
    return file;
  }

  private void draw() {
    pictures.draw("cat", 0, 0);
  }

  private void assertRefused(String fault) {
    String message = assertThrows(BadFileException.class, this::draw).getMessage();
    assertTrue(message.contains("cat.png " + fault), message);
  }
}
