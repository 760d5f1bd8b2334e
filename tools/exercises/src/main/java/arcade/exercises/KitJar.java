package arcade.exercises;

import arcade.track.files.Folders;
import arcade.track.files.Jars;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The part of this tool that a copy needs, to run its checks with Maven alone. */
final class KitJar {
  private static final List<String> FOLDERS =
      List.of(
          "arcade/check",
          "arcade/desktop",
          "arcade/headless",
          "arcade/help",
          "arcade/runner",
          "arcade/weaver");
  private static final List<String> FILES =
      List.of(
          "processing/core/ProcessingInternals.class", "META-INF/services/arcade.runner.Platform");

  private static byte[] made;

  private KitJar() {}

  static synchronized byte[] bytes() throws IOException {
    if (made == null) {
      Map<String, byte[]> files = new TreeMap<>();
      for (Path entry : Jars.onClassPath()) {
        if (Files.isDirectory(entry)) {
          gather(entry, files);
        } else if (Files.exists(entry)) {
          try (FileSystem jar = FileSystems.newFileSystem(entry)) {
            gather(jar.getPath("/"), files);
          }
        }
      }
      made = zip(files);
    }
    return made;
  }

  private static void gather(Path root, Map<String, byte[]> files) throws IOException {
    for (String folder : FOLDERS) {
      for (Map.Entry<String, Path> file : Folders.files(root.resolve(folder)).entrySet()) {
        files.put(folder + "/" + file.getKey(), Files.readAllBytes(file.getValue()));
      }
    }
    for (String name : FILES) {
      if (Files.exists(root.resolve(name))) {
        files.put(name, Files.readAllBytes(root.resolve(name)));
      }
    }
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
