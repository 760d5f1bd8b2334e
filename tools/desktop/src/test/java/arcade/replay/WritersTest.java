package arcade.replay;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.desktop.DesktopHost;
import arcade.headless.Drawing;
import arcade.runner.Recording;
import arcade.runner.drawing.TraceFormat;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import processing.core.PApplet;

class WritersTest {
  @TempDir Path folder;

  /** A square that moves a pixel a frame, and stands still from frame 40. */
  private static final class Mover extends PApplet {
    @Override
    public void setup() {
      frameRate(50);
    }

    @Override
    public void draw() {
      background(0xFF14142B);
      fill(0xFFFFE14D);
      rect(min(frameCount, 40), 20, 10, 10);
    }
  }

  private static void play(int frames, FrameListener... watchers) throws IOException {
    Replay.run(
        DesktopHost.unwoven(Mover::new), List.of(), new Recording(0, frames, List.of()), watchers);
  }

  @Test
  void aTraceHasItsSizeAndThenEachFrame() throws IOException {
    StringWriter trace = new StringWriter();
    play(2, new TraceWriter(trace));
    assertEquals(
        "size 100 100\nframe 1\nrect 6.00 25.00 10.00 10.00\nframe 2\nrect 7.00 25.00 10.00 10.00\n",
        trace.toString());
  }

  @Test
  void numbersHaveTwoDecimalsAndNoMinusZero() {
    assertEquals(
        "line 0.00 -1.05 10.00 NaN",
        TraceFormat.line(new Drawing.Line(-0.004f, -1.049f, 9.999f, Float.NaN, 0)));
  }

  @ParameterizedTest
  @CsvSource({"30, 16, 64", "50, 26, 104", "30000, 1501, 6004"})
  void aGifEndsInTheLastFrameAndLastsAboutAMinuteAtMost(int frames, int pictures, int hundredths)
      throws IOException {
    Path gif = folder.resolve("a.gif");
    Path png = folder.resolve("a.png");
    play(frames, new GifWriter(gif, 1, frames), new PngWriter(png));

    BufferedImage screen = new BufferedImage(100, 100, BufferedImage.TYPE_INT_ARGB);
    int duration = 0;
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
      reader.setInput(in);
      assertEquals(pictures, reader.getNumImages(true));
      for (int index = 0; index < pictures; index++) {
        IIOMetadataNode about =
            (IIOMetadataNode)
                reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
        int left = number(about, "ImageDescriptor", "imageLeftPosition");
        int top = number(about, "ImageDescriptor", "imageTopPosition");
        screen.getGraphics().drawImage(reader.read(index), left, top, null);
        duration += number(about, "GraphicControlExtension", "delayTime");
      }
    }
    assertEquals(hundredths, duration);
    assertArrayEquals(pixels(ImageIO.read(png.toFile())), pixels(screen));
    assertEquals(0xFFFFE14D, screen.getRGB(Math.min(frames, 40) + 5, 25));
  }

  @Test
  void withTooManyColoursAGifKeepsTheCommonOnesExact() {
    int[] pixels =
        IntStream.range(0, 1000).map(i -> i < 500 ? 0xFF123456 : 0xFF000000 + i).toArray();
    BufferedImage image = GifPatch.between(null, pixels, 10).image();
    assertEquals(0xFF123456, image.getRGB(0, 0));
    assertEquals(0xFF0003E7, image.getRGB(9, 99), 0x300);
  }

  private static int number(IIOMetadataNode root, String element, String attribute) {
    return Integer.parseInt(
        ((IIOMetadataNode) root.getElementsByTagName(element).item(0)).getAttribute(attribute));
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, 100, 100, null, 0, 100);
  }
}
