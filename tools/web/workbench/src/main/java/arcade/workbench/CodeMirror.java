package arcade.workbench;

import arcade.track.files.Folders;
import arcade.track.files.Jars;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The editor's library: the packages in its jars. */
final class CodeMirror {
  private static final Pattern NAME = Pattern.compile("\"name\":\\s*\"([^\"]+)\"");

  private CodeMirror() {}

  /** The ES module of each package, by the package's name. */
  static Map<String, String> modules() throws IOException {
    return filesEnding("/index.js", "/style-mod.js");
  }

  static String licences() throws IOException {
    Map<String, String> packages = new TreeMap<>();
    filesEnding("/LICENSE")
        .forEach((name, licence) -> packages.merge(licence, name, (a, b) -> a + "\n" + b));
    StringBuilder text = new StringBuilder();
    packages.forEach(
        (licence, names) ->
            text.append("\n%s\n%s\n\n%s".formatted("-".repeat(80), names, licence)));
    return text.toString();
  }

  /** The text of one file from each package, by the package's name. */
  private static Map<String, String> filesEnding(String... endings) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path place : Jars.onClassPath()) {
      if (place.toString().replace('\\', '/').contains("/org/mvnpm/")) {
        try (FileSystem jar = FileSystems.newFileSystem(place)) {
          String about = read(jar, "/package.json");
          String name = NAME.matcher(about).results().findFirst().orElseThrow().group(1);
          if (name.matches("@(codemirror|lezer|marijn)/.*|crelt|style-mod|w3c-keyname")) {
            texts.put(name, read(jar, endings));
          }
        }
      }
    }
    return texts;
  }

  /** The jars' inner folders vary. */
  private static String read(FileSystem jar, String... endings) throws IOException {
    return Files.readString(
        Folders.files(jar.getPath("/META-INF/resources")).values().stream()
            .filter(file -> Stream.of(endings).anyMatch(file.toString()::endsWith))
            .findFirst()
            .orElseThrow());
  }
}
