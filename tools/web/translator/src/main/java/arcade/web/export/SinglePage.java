package arcade.web.export;

import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.compile.CompileException;
import arcade.web.translator.CachingTranslator;
import arcade.web.translator.Translator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One page that holds a game, its files, the player, the licences and the source.
 *
 * @param module the name under which a browser keeps what the game saves
 * @param script as {@link Translator} made it
 * @param assets those that it holds, and the sounds that it leaves out
 * @param source what the LGPL asks for: the tools', and the game's
 * @param listing the game's Java, for people to read and for the workbench to open
 */
public record SinglePage(
    String title,
    String module,
    String script,
    Map<String, String> attributes,
    Assets assets,
    Map<String, byte[]> source,
    SourceListing listing) {
  /** The text of a program's page. What a page lacks is a {@link CompileException}. */
  public static String of(Program program) throws IOException {
    return of(program, program.texts(), note -> {});
  }

  /**
   * The same, and passes on a note of any files that are left out.
   *
   * @param sources the Java to show: that of a copy of the program
   */
  public static String of(Program program, Map<String, String> sources, Consumer<String> notes)
      throws IOException {
    Lesson lesson = program.lesson();
    Path edition = lesson.folder().resolve("src/main/edition.txt");
    return new SinglePage(
            lesson.title(),
            Player.moduleOf(lesson),
            CachingTranslator.compile(program).text(),
            Player.attributesOf(program),
            Assets.of(lesson, CachingTranslator.classesOf(List.of(program)).values(), notes),
            Licences.sourceOf(List.of(lesson)),
            new SourceListing(
                lesson.isCopy() ? lesson.origin().orElse("") : program.word(),
                Files.isRegularFile(edition) ? Sources.read(edition) : "",
                sources))
        .html();
  }

  public String html() throws IOException {
    Map<String, String> shared = Player.sharedFiles();
    Map<String, String> scripts = new TreeMap<>(Player.filesOf(module, script, assets.files()));
    scripts.put("font.js", shared.get("font.js"));
    StringBuilder files = new StringBuilder();
    for (Map.Entry<String, String> file : scripts.entrySet()) {
      String text = file.getValue();
      files.append("<script data-file=\"" + escaped(file.getKey()) + "\"");
      // The others are packed already. Packing also hides any </script> among the game's strings.
      boolean code = file.getKey().equals(module + ".js");
      files.append(code ? " type=\"text/plain\">" : ">");
      files.append(code ? Packing.packed(text.getBytes(StandardCharsets.UTF_8)) : text);
      files.append("</script>\n");
    }
    StringBuilder figure = new StringBuilder();
    attributes.forEach((name, value) -> figure.append(" " + name + "=\"" + escaped(value) + "\""));
    String player = shared.get("player.js").replaceAll("(?m)^ +", "");
    return filled(
        "page.html",
        Map.of(
            "title", escaped(title),
            "style", Player.text("page.css") + shared.get("player.css"),
            "files", files.toString(),
            "player", Packing.packed(player.getBytes(StandardCharsets.UTF_8)),
            "unpack", ModuleBundler.scriptOf("#runtime/player/unpack.js"),
            "listing", listing.html(assets.unusedSounds()),
            "attributes", figure.toString(),
            "source", Base64.getEncoder().encodeToString(Licences.archive(neededSource())),
            "licences", escaped(shared.get("licences.txt"))));
  }

  /** Of Processing's source, only the files that the script names as its own go in. */
  private Map<String, byte[]> neededSource() {
    Map<String, byte[]> files = new TreeMap<>(source);
    files.keySet().removeIf(name -> name.startsWith("processing/") && !script.contains(name));
    return files;
  }

  /** The text of a template, with each name in braces replaced by its part. */
  static String filled(String template, Map<String, String> parts) {
    return Pattern.compile("\\{(\\w+)\\}")
        .matcher(Player.text(template))
        .replaceAll(place -> Matcher.quoteReplacement(parts.get(place.group(1))));
  }

  static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace("\"", "&quot;")
        .replace("\f", "");
  }
}
