package arcade.web.jdk.standin;

import arcade.web.runtime.ScriptHost;
import java.io.IOException;
import java.io.InputStream;
import org.teavm.jso.typedarrays.Int8Array;

/** Tells whether one of the game's files is a picture. */
public final class ImageIO {
  private ImageIO() {}

  public static BufferedImage read(InputStream in) throws IOException {
    boolean picture = ScriptHost.get().isPicture(Int8Array.copyFromJavaArray(in.readAllBytes()));
    return picture ? new BufferedImage() : null;
  }
}
