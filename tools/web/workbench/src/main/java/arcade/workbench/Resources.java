package arcade.workbench;

import arcade.track.Track;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads this module's scripts and styles. */
final class Resources {
  /** Not the built copy, in which Maven leaves a file that has since been moved. */
  private static final String HOME = "tools/web/workbench/src/main/resources/arcade/workbench/";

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
    StringBuilder text = new StringBuilder();
    for (Path file : Folders.files(Track.locate().root().resolve(HOME + folder)).values()) {
      text.append(file.toString().endsWith(ending) ? Files.readString(file) : "");
    }
    return text.toString();
  }
}
