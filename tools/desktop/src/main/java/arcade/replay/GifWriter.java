package arcade.replay;

import arcade.desktop.DesktopHost;
import arcade.headless.Drawing;
import arcade.runner.Game;
import arcade.runner.LocalGame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Saves a replay as a looping GIF, a picture at a time. It runs at the game's own speed, with up to
 * 30 pictures a second; a replay of more than a minute is sped up to fit into one.
 */
public final class GifWriter implements FrameListener {
  private static final int MOST_PICTURES_PER_SECOND = 30;
  private static final int MOST_SECONDS = 60;
  private static final String FORMAT = "javax_imageio_gif_image_1.0";

  private final Path file;
  private final int firstFrame;
  private final int lastFrame;
  private final ImageWriter encoder = ImageIO.getImageWritersByFormatName("gif").next();
  private OutputStream bytes;
  private ImageOutputStream out;
  private int[] previous;
  private int stride;
  private double hundredthsAPicture;
  private int pictures;

  /** Will show the frames from the first to the last, both included. */
  public GifWriter(Path file, int firstFrame, int lastFrame) {
    this.file = file;
    this.firstFrame = firstFrame;
    this.lastFrame = lastFrame;
  }

  @Override
  public void onFrame(Game game, List<Drawing> drawings) throws IOException {
    int frame = game.frame();
    if (frame == firstFrame) {
      open(LocalGame.of(game).clock().rate());
    }
    if (frame >= firstFrame && frame <= lastFrame && (lastFrame - frame) % stride == 0
        || frame == firstFrame) {
      add(DesktopHost.of(game).picture());
    }
  }

  @Override
  public void close() throws IOException {
    if (out != null) {
      encoder.endWriteSequence();
      out.close();
      bytes.close();
      out = null;
    }
  }

  private void open(float frameRate) throws IOException {
    int realTimeStride = Math.max(1, (int) Math.ceil(frameRate / MOST_PICTURES_PER_SECOND));
    double seconds = (lastFrame - firstFrame + 1) / frameRate;
    stride = (int) Math.ceil(realTimeStride * Math.max(1, seconds / MOST_SECONDS));
    hundredthsAPicture = 100.0 * realTimeStride / frameRate;
    bytes = Files.newOutputStream(file);
    out = new MemoryCacheImageOutputStream(bytes);
    encoder.setOutput(out);
    encoder.prepareWriteSequence(null);
  }

  private void add(BufferedImage picture) throws IOException {
    int width = picture.getWidth();
    int[] pixels =
        (int[]) picture.getRaster().getDataElements(0, 0, width, picture.getHeight(), null);
    GifPatch patch = GifPatch.between(previous, pixels, width);
    previous = pixels;
    ImageWriteParam options = encoder.getDefaultWriteParam();
    options.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
    encoder.writeToSequence(new IIOImage(patch.image(), null, describe(patch, options)), options);
    out.flush();
    pictures++;
  }

  private IIOMetadata describe(GifPatch patch, ImageWriteParam options) throws IOException {
    IIOMetadata metadata =
        encoder.getDefaultImageMetadata(new ImageTypeSpecifier(patch.image()), options);
    IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(FORMAT);
    IIOMetadataNode place = child(root, "ImageDescriptor");
    place.setAttribute("imageLeftPosition", Integer.toString(patch.left()));
    place.setAttribute("imageTopPosition", Integer.toString(patch.top()));
    place.setAttribute("imageWidth", Integer.toString(patch.image().getWidth()));
    place.setAttribute("imageHeight", Integer.toString(patch.image().getHeight()));
    place.setAttribute("interlaceFlag", "FALSE");
    // Delays are whole hundredths of a second, so rounding each alone would change the speed.
    long delay =
        Math.round((pictures + 1) * hundredthsAPicture) - Math.round(pictures * hundredthsAPicture);
    IIOMetadataNode control = child(root, "GraphicControlExtension");
    control.setAttribute("delayTime", Long.toString(delay));
    control.setAttribute("disposalMethod", "doNotDispose");
    if (pictures == 0) {
      root.appendChild(loopForEver());
    }
    metadata.setFromTree(FORMAT, root);
    return metadata;
  }

  private static IIOMetadataNode loopForEver() {
    IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
    loop.setAttribute("applicationID", "NETSCAPE");
    loop.setAttribute("authenticationCode", "2.0");
    loop.setUserObject(new byte[] {1, 0, 0});
    IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
    extensions.appendChild(loop);
    return extensions;
  }

  private static IIOMetadataNode child(IIOMetadataNode root, String name) {
    return (IIOMetadataNode) root.getElementsByTagName(name).item(0);
  }
}
