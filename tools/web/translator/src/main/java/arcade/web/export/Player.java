package arcade.web.export;

import arcade.track.Lesson;
import arcade.track.Program;
import arcade.weaver.MainClasses;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.translator.CachingTranslator;
import arcade.web.translator.GameControls;
import arcade.web.translator.Translator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The files that play lessons in a page. They all go into one folder. A page that loads player.js
 * and player.css from there gets a player in each {@code figure.game} that has the {@link
 * #attributesOf attributes} of a program, a {@code .screen}, and a caption after it.
 *
 * <p>A page opened from a disk may load scripts but not data. So whatever is loaded later is a
 * script that leaves its content on its own element, in the property {@code provides}.
 */
public final class Player {
  private static final String FONT = "/font/ProcessingSansPro-Regular.ttf";

  private Player() {}

  /** The files that all lessons share, by name. */
  public static Map<String, String> sharedFiles() throws IOException {
    return Map.of(
        "player.js", ModuleBundler.scriptOf("#runtime/player/main.js"),
        "player.css", style(),
        "font.js", providing(ClassFiles.resource(FONT)),
        "licences.txt", Licences.text());
  }

  /** It has the touch pad's looks too, for an element of the class game. */
  public static String style() {
    return text("/web/runtime/player/player.css") + text("/web/runtime/terminal/terminal.css");
  }

  /** The file source.tar.bz2, which has to be offered beside the scripts of these lessons. */
  public static byte[] sourceOf(List<Lesson> lessons) throws IOException {
    return Licences.archive(Licences.sourceOf(lessons));
  }

  /**
   * The files of some programs of one lesson, by name: their script, and their assets.
   *
   * @throws arcade.track.compile.CompileException if one needs something that a page lacks
   */
  public static Map<String, String> filesOf(List<Program> programs) throws IOException {
    Lesson lesson = programs.get(0).lesson();
    return filesOf(
        lesson.folder().getFileName().toString(),
        CachingTranslator.compileForBook(programs).text(),
        Assets.of(lesson, CachingTranslator.classesOf(programs).values(), note -> {}).files());
  }

  static Map<String, String> filesOf(String module, String script, Map<String, byte[]> assets)
      throws IOException {
    StringBuilder files = new StringBuilder("[\n");
    for (Map.Entry<String, byte[]> file : assets.entrySet()) {
      files.append(
          "[" + quoted(file.getKey()) + ", \"" + Packing.packed(file.getValue()) + "\"],\n");
    }
    return Map.of(
        module + ".js", Packing.scriptFile(script), module + ".assets.js", providing(files + "]"));
  }

  /** A copy's game, as {@link Translator.Script#playable} gives it. */
  public static Map<String, String> playableOf(Program copy) throws IOException {
    return playableOf(CachingTranslator.classesOf(List.of(copy)));
  }

  /** The same for its classes, by names such as game/Sketch. */
  public static Map<String, String> playableOf(Map<String, byte[]> classes) throws IOException {
    return CachingTranslator.compile(classes, Translator.startsOf(classes), true, "")
        .playable(classes.values());
  }

  /** A function that runs a tool's main. The classes are those that the class path lacks. */
  public static String scriptOf(String mainClass, Map<String, byte[]> moreClasses)
      throws IOException {
    return CachingTranslator.compileTool(mainClass, moreClasses).text();
  }

  /** Its folder's name, but for a hand-in, which has no POM, and whose folder names its student. */
  static String moduleOf(Lesson lesson) {
    boolean hasPom = Files.exists(lesson.folder().resolve("pom.xml"));
    return hasPom ? lesson.folder().getFileName().toString() : lesson.name();
  }

  /** What a figure has to say about its program. */
  public static Map<String, String> attributesOf(Program program) throws IOException {
    return attributesOf(
        moduleOf(program.lesson()),
        program.className(),
        CachingTranslator.classesOf(List.of(program)).values());
  }

  public static Map<String, String> attributesOf(
      String module, String className, Collection<byte[]> classes) {
    Map<String, String> attributes =
        new TreeMap<>(Map.of("data-module", module, "data-class", className));
    List<String> mains = MainClasses.in(classes);
    if (!mains.isEmpty()) {
      return new TreeMap<>(Map.of("data-module", module, "data-mains", String.join(" ", mains)));
    }
    new GameControls(classes)
        .attributes()
        .forEach((name, value) -> attributes.put("data-" + name, value));
    return attributes;
  }

  public static String text(String name) {
    return new String(
        ClassFiles.resource(name.startsWith("/") ? name : "/arcade/web/export/" + name),
        StandardCharsets.UTF_8);
  }

  /** A script that provides the value of this expression. */
  public static String providing(String value) {
    return Packing.providing(value);
  }

  /** A script that provides these bytes, packed. */
  public static String providing(byte[] bytes) throws IOException {
    return providing('"' + Packing.packed(bytes) + '"');
  }

  /** A string of JavaScript. */
  public static String quoted(String name) {
    return name.chars()
        .mapToObj(
            it ->
                it < ' ' || it > '~' || it == '"' || it == '\\' || it == '<'
                    ? "\\u%04x".formatted(it)
                    : "" + (char) it)
        .collect(Collectors.joining("", "\"", "\""));
  }
}
