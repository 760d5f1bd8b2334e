package arcade.compiler;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** The files that were packed with a part. They stand in for its class path. */
public final class Packed {
  private static Bundle bundle;

  private Packed() {}

  public static void open(Bundle files) {
    bundle = files;
  }

  public static Bundle bundle() {
    return bundle;
  }

  /** Null if there is none. */
  public static byte[] file(String name) {
    return Bundle.read(bundle, name);
  }

  /** In place of the player's own way to a file of the tools. */
  public static byte[] resource(String name) {
    return file(name.substring(1));
  }

  /** In place of a class loader's. */
  public static InputStream getResourceAsStream(ClassLoader loader, String name) {
    byte[] bytes = file(name);
    return bytes == null ? null : new ByteArrayInputStream(bytes);
  }
}
