package arcade.exercises;

import arcade.track.files.Jars;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The part of this tool that a copy needs, to run its checks with Maven alone. */
final class KitJar {
  private static final String FILES =
      "arcade/(check|desktop|headless|help|lines|runner|weaver)/.+"
          + "|processing/core/ProcessingInternals.class"
          + "|META-INF/services/arcade.runner.Platform";

  private static byte[] made;

  private KitJar() {}

  static synchronized byte[] bytes() throws IOException {
    if (made == null) {
      Map<String, byte[]> files = new TreeMap<>();
      for (Path entry : Jars.onClassPath()) {
        files.putAll(Jars.read(entry, FILES));
      }
      made = zip(files);
    }
    return made;
  }

  private static byte[] zip(Map<String, byte[]> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTime(0); // So that two copies of one lesson are the same.
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }
}
