package arcade.workbench;

import arcade.track.files.Folders;
import arcade.track.files.Jars;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The libraries that the page's script imports, from their jars: CodeMirror's packages, and jsdiff.
 */
final class ScriptLibraries {
  private static final Pattern NAME = Pattern.compile("\"name\":\\s*\"([^\"]+)\"");

  private ScriptLibraries() {}

  /** The ES module of each package, by the package's name. */
  static Map<String, String> modules() throws IOException {
    return filesEnding("/index.es6.js", "/index.js", "/style-mod.js");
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
      if (place.toString().replace('\\', '/').matches(".*/org/(mvnpm|webjars/npm/diff)/.*")) {
        try (FileSystem jar = FileSystems.newFileSystem(place)) {
          String about = read(jar, "/package.json");
          String name = NAME.matcher(about).results().findFirst().orElseThrow().group(1);
          if (name.matches("@(codemirror|lezer|marijn)/.*|crelt|diff|style-mod|w3c-keyname")) {
            texts.put(name, read(jar, endings));
          }
        }
      }
    }
    return texts;
  }

  /** The file with the first of these endings that there is. The jars' inner folders vary. */
  private static String read(FileSystem jar, String... endings) throws IOException {
    Collection<Path> files = Folders.files(jar.getPath("/META-INF/resources")).values();
    return Files.readString(
        Stream.of(endings)
            .flatMap(ending -> files.stream().filter(file -> file.toString().endsWith(ending)))
            .findFirst()
            .orElseThrow());
  }
}
