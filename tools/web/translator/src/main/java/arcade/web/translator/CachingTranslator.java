package arcade.web.translator;

import arcade.headless.Key;
import arcade.help.Advice;
import arcade.track.Program;
import arcade.track.compile.CompileException;
import arcade.track.files.ClassCache;
import arcade.track.files.Fingerprint;
import arcade.track.files.Jars;
import arcade.weaver.Weaver;
import arcade.web.jdk.PageLibrary;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.runtime.CallStack;
import arcade.web.translator.Translator.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Translates on a JVM, unless that was done before. What a page lacks is a CompileException. */
public final class CachingTranslator {
  /** One class from each module that is linked into a script, or helps to make one. */
  private static final List<Class<?>> MODULES =
      List.of(
          Advice.class,
          Key.class,
          Weaver.class,
          CallStack.class,
          PageLibrary.class,
          Translator.class);

  private static final String OWN_FILES =
      "arcade/(?!web/export/).*|processing/core/ProcessingInternals.*|org/teavm/classlib/java/.*";

  private static final String DIFF_LIBRARY = "com/github/difflib/";

  private static Translator translator;
  private static String toolsFingerprint;

  private CachingTranslator() {}

  /** Compiles programs, and gives their classes by names such as game/Sketch. */
  public static Map<String, byte[]> classesOf(List<Program> programs) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    for (Program program : programs) {
      Jars.read(program.compile(), ".*\\.class")
          .forEach((name, file) -> classes.put(ClassFiles.nameOf(name), file));
    }
    return classes;
  }

  /** The book's one script for some programs of one lesson. */
  public static Script compileForBook(List<Program> programs) throws IOException {
    List<String> sketches = programs.stream().map(Program::className).toList();
    return compile(classesOf(programs), sketches, false, folderOf(programs.get(0)));
  }

  /** The script that the workbench would make of a program. */
  public static Script compile(Program program) throws IOException {
    Map<String, byte[]> classes = classesOf(List.of(program));
    List<String> starts =
        program.lesson().isConsole() ? Translator.startsOf(classes) : List.of(program.className());
    return compile(classes, starts, true, folderOf(program));
  }

  /** The folder is that of the sources, for a message. */
  public static Script compile(
      Map<String, byte[]> game, List<String> sketches, boolean inspectable, String folder)
      throws IOException {
    return cached(
        List.of(sketches, inspectable), game, folder, it -> it.ofGame(game, sketches, inspectable));
  }

  private static String folderOf(Program program) {
    return program.lesson().folder().getFileName() + "/src/main/java/";
  }

  /** The script of a tool, with some classes that are not on the class path. Nothing is woven. */
  public static Script compileTool(String entry, Map<String, byte[]> more) throws IOException {
    return cached(
        List.of(entry, reachedFrom(List.of(entry), more)), more, "", it -> it.ofTool(entry, more));
  }

  /**
   * The same for a tool that no game shares a library with, in which these classes are replaced.
   */
  public static Script compileWithOwnLibrary(String entry, Map<String, byte[]> replaced)
      throws IOException {
    List<String> roots = Stream.concat(Stream.of(entry), replaced.keySet().stream()).toList();
    return cached(
        List.of(entry, reachedFrom(roots, replaced)),
        replaced,
        "",
        shared -> {
          PageLibrary library = new PageLibrary();
          Function<String, byte[]> files =
              name ->
                  name.startsWith(DIFF_LIBRARY)
                      ? ClassFiles.ofTools(name)
                      : replaced.containsKey(name) ? replaced.get(name) : library.fileOf(name);
          return new Translator(files).ofTool(entry, Map.of());
        });
  }

  private static String reachedFrom(List<String> roots, Map<String, byte[]> more) {
    return ReachedCode.fingerprint(
        roots.stream().map(name -> name.replace('.', '/')).toList(),
        name ->
            name.startsWith("arcade/") && !more.containsKey(name)
                ? ClassFiles.ofTools(name)
                : more.get(name));
  }

  /**
   * Whole modules count, as their classes are found by name. The POM has the libraries' versions.
   */
  private static String toolsFingerprint() throws IOException {
    if (toolsFingerprint == null) {
      Fingerprint all = new Fingerprint().addBytes(ClassFiles.resource("/source/pom.xml"));
      for (Path module : MODULES.stream().map(Jars::holding).distinct().toList()) {
        Jars.read(module, OWN_FILES).values().forEach(all::addBytes);
      }
      toolsFingerprint = all.finish();
    }
    return toolsFingerprint;
  }

  private static synchronized Script cached(
      Object request, Map<String, byte[]> classes, String folder, Function<Translator, Script> work)
      throws IOException {
    Fingerprint key = new Fingerprint().add(request, toolsFingerprint());
    classes.values().forEach(key::addBytes);
    Path cached =
        ClassCache.forThisUser()
            .jar(
                "script-" + key.finish(), file -> Files.writeString(file, translate(work, folder)));
    String[] parts = Files.readString(cached).split("\n", 2);
    return new Script(parts[1], Boolean.parseBoolean(parts[0]), List.of());
  }

  /** The cache's file: whether the game reads pixels on the first line, and then the script. */
  private static String translate(Function<Translator, Script> work, String folder) {
    translator = translator == null ? new Translator(new PageLibrary()::fileOf) : translator;
    Script script = work.apply(translator);
    if (!script.missing().isEmpty()) {
      throw new CompileException(MissingFeatures.report(script.missing(), folder).text());
    }
    return script.readsPixels() + "\n" + script.text();
  }
}
