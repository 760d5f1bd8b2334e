package arcade.web.export;

import arcade.weaver.SketchClass;
import arcade.web.jdk.PageLibrary;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.translator.MissingFeatures;
import arcade.web.translator.Translator;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Links a game to the Processing on the class path, and replaces its script. The POM in
 * source.tar.bz2 runs this, so it may use only what that archive holds.
 */
public final class Relinker {
  private static final Pattern SCRIPT = Pattern.compile("type=\"text/plain\">([^<]*)</script>");

  private Relinker() {}

  /**
   * Takes the folder of the compiled classes, and an exported page or one of the book's scripts.
   */
  public static void main(String[] args) throws IOException {
    Map<String, byte[]> game = gameIn(Path.of(args[0]));
    Path file = Path.of(args[1]);
    String old = Files.readString(file);
    Matcher place = SCRIPT.matcher(old);
    boolean isPage = place.find();
    List<String> sketches =
        game.keySet().stream()
            .filter(name -> SketchClass.canStart(name, game::get))
            .filter(name -> !isPage || old.contains("class=\"" + name.replace('/', '.') + '"'))
            .map(name -> name.replace('/', '.'))
            .toList();
    if (sketches.isEmpty() || !old.contains("document.currentScript.provides")) {
      throw new IllegalArgumentException(
          "-Dgame must name a game's folder, and -Dfile that game's page or script.");
    }
    Translator.Script script =
        new Translator(new PageLibrary()::fileOf).ofGame(game, sketches, isPage);
    if (!script.missing().isEmpty()) {
      throw new IllegalArgumentException(MissingFeatures.report(script.missing(), "").text());
    }
    String text = Packing.scriptFile(script.text());
    Files.writeString(
        file,
        isPage
            ? old.substring(0, place.start(1))
                + Packing.packed(text.getBytes(StandardCharsets.UTF_8))
                + old.substring(place.end(1))
            : text);
  }

  private static Map<String, byte[]> gameIn(Path classes) throws IOException {
    Map<String, byte[]> game = new TreeMap<>();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.toList()) {
        String name = classes.relativize(file).toString().replace(File.separatorChar, '/');
        if (name.matches("(?!arcade/|processing/|org/teavm/).*\\.class")) {
          game.put(ClassFiles.nameOf(name), Files.readAllBytes(file));
        }
      }
    }
    return game;
  }
}
