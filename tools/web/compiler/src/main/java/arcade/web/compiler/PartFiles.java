package arcade.web.compiler;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** The files that were packed with a part. They stand in for its class path. */
public final class PartFiles {
  private static FileMap packed;

  private PartFiles() {}

  public static void open(FileMap files) {
    packed = files;
  }

  public static FileMap all() {
    return packed;
  }

  /** Null if there is none. */
  public static byte[] file(String name) {
    return FileMap.read(packed, name);
  }

  /** Replaces ClassFiles.resource. */
  public static byte[] resource(String name) {
    return file(name.substring(1));
  }

  /** Replaces the method of ClassLoader. */
  public static InputStream getResourceAsStream(ClassLoader loader, String name) {
    byte[] bytes = file(name);
    return bytes == null ? null : new ByteArrayInputStream(bytes);
  }
}
