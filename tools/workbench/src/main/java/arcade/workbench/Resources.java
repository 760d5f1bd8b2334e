package arcade.workbench;

import arcade.track.Folders;
import arcade.track.Jars;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads this module's scripts and styles. */
final class Resources {
  private Resources() {}

  /** A folder's scripts as one, with names of its own. */
  static String script(String folder) throws IOException {
    return script("", folder);
  }

  /** The same, after the parts that they build on. */
  static String script(String parts, String folder) throws IOException {
    return enclosed(parts + joined(folder, ".js"));
  }

  static String enclosed(String script) {
    return "(() => {\n\"use strict\";\n" + script + "})();\n";
  }

  /** The files with this ending in and below a folder, in the order of their paths. */
  static String joined(String folder, String ending) throws IOException {
    Path home = Jars.holding(Resources.class);
    try (FileSystem jar = Files.isDirectory(home) ? null : FileSystems.newFileSystem(home)) {
      Path root = jar == null ? home : jar.getPath("/");
      StringBuilder text = new StringBuilder();
      for (Path file : Folders.files(root.resolve("arcade/workbench/" + folder)).values()) {
        text.append(file.toString().endsWith(ending) ? Files.readString(file) : "");
      }
      return text.toString();
    }
  }
}
