package arcade.desktop;

import java.awt.Image;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.imageio.ImageIO;
import javax.swing.ImageIcon;
import processing.awt.PImageAWT;
import processing.core.PImage;

/** Decodes a picture file once, however often a check or a rewind starts its game afresh. */
final class DecodedPictures {
  private static final int MOST_BYTES = 200_000;
  private static final int MOST_PICTURES = 200;
  private static final Map<ByteBuffer, SoftReference<Image>> KNOWN = new ConcurrentHashMap<>();

  private DecodedPictures() {}

  /** Null if it is damaged. Each call gives a picture of its own, which the game may change. */
  static PImage of(byte[] file) {
    SoftReference<Image> kept = file.length < MOST_BYTES ? KNOWN.get(ByteBuffer.wrap(file)) : null;
    Image known = kept == null ? null : kept.get();
    if (known != null) {
      PImage copy = new PImageAWT(known);
      copy.pixels = copy.pixels.clone(); // Processing may have taken the image's own.
      return copy;
    }
    Image image = decode(file);
    if (image == null || image.getWidth(null) <= 0) {
      return null;
    }
    PImage picture = new PImageAWT(image);
    picture.checkAlpha();
    if (file.length < MOST_BYTES && KNOWN.size() < MOST_PICTURES) {
      KNOWN.put(ByteBuffer.wrap(file), new SoftReference<>((Image) picture.getNative()));
    }
    return picture;
  }

  /** With the decoders that Processing uses: ImageIO for a BMP, and AWT's for the others. */
  private static Image decode(byte[] file) {
    try {
      return file[0] == 'B'
          ? ImageIO.read(new ByteArrayInputStream(file))
          : new ImageIcon(file).getImage();
    } catch (IOException damaged) {
      return null;
    }
  }
}
