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

/** The editor's library: the CommonJS files of its jars, joined into one classic script. */
final class CodeMirror {
  private static final Pattern NAME = Pattern.compile("\"name\":\\s*\"([^\"]+)\"");

  /**
   * A third of the library's text is its manual, in comments that have their lines to themselves.
   */
  private static final Pattern MANUAL = Pattern.compile("(?m)^ *(/\\*\\*(?s:.*?)\\*/|//.*)\\n");

  private CodeMirror() {}

  /** The body of a function that returns the exports of all the packages. */
  static String script() throws IOException {
    StringBuilder makers = new StringBuilder();
    filesEnding(".cjs")
        .forEach(
            (name, code) ->
                makers.append(
                    "\"%s\"(module, exports, require) {\n%s\n},\n"
                        .formatted(name, MANUAL.matcher(code).replaceAll(""))));
    return """
        /*! CodeMirror, under the MIT licence: see licences.txt. */
        return (makers => {
          const made = {};
          function require(name) {
            if (!made[name]) {
              made[name] = { exports: {} };
              makers[name](made[name], made[name].exports, require);
            }
            return made[name].exports;
          }
          return Object.assign({}, ...Object.keys(makers).map(require));
        })({
        %s});
        """
        .formatted(makers);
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
  private static Map<String, String> filesEnding(String ending) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path place : Jars.onClassPath()) {
      if (place.toString().replace('\\', '/').contains("/org/mvnpm/")) {
        try (FileSystem jar = FileSystems.newFileSystem(place)) {
          String about = read(jar, "/package.json");
          String name = NAME.matcher(about).results().findFirst().orElseThrow().group(1);
          if (name.matches("@(codemirror|lezer|marijn)/.*|crelt|style-mod|w3c-keyname")) {
            texts.put(name, read(jar, ending));
          }
        }
      }
    }
    return texts;
  }

  /** The jars' inner folders vary. */
  private static String read(FileSystem jar, String ending) throws IOException {
    return Files.readString(
        Folders.files(jar.getPath("/META-INF/resources")).values().stream()
            .filter(file -> file.toString().endsWith(ending))
            .findFirst()
            .orElseThrow());
  }
}
