package arcade.web.translator;

import arcade.track.Program;
import arcade.track.compile.CompileException;
import arcade.track.files.ClassCache;
import arcade.track.files.Fingerprint;
import arcade.track.files.Jars;
import arcade.web.export.Licences;
import arcade.web.jdk.ClassFiles;
import arcade.web.jdk.PageLibrary;
import arcade.web.translator.Translator.Script;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Translates on a JVM, unless that was done before. What a page lacks is a CompileException. */
public final class ScriptCompiler {
  private static final String SCRIPT = "script.js";
  private static final String READS_PIXELS = "reads-pixels";

  private static Translator translator;

  private ScriptCompiler() {}

  /** One script for some programs of one lesson. */
  public static Script compile(List<Program> programs) throws IOException {
    List<String> sketches = programs.stream().map(Program::className).toList();
    String folder = programs.get(0).lesson().folder().getFileName() + "/src/main/java/";
    return compile(ClassFiles.of(programs), sketches, folder);
  }

  /** The folder is that of the sources, for a message. */
  public static Script compile(Map<String, byte[]> game, List<String> sketches, String folder)
      throws IOException {
    return cached(sketches, game, folder, it -> it.ofGame(game, sketches));
  }

  /** The script of a tool, with some classes that are not on the class path. Nothing is woven. */
  public static Script compileTool(String entry, Map<String, byte[]> more) throws IOException {
    return cached(entry, ClassFiles.usedBy(entry, more), "", it -> it.ofTool(entry, more));
  }

  private static synchronized Script cached(
      Object kind, Map<String, byte[]> classes, String folder, Function<Translator, Script> work)
      throws IOException {
    Fingerprint key = new Fingerprint().add(kind, Licences.fingerprint());
    classes.values().forEach(key::addBytes);
    Path cached =
        ClassCache.forThisUser()
            .jar(
                "script-" + key.finish(),
                file -> {
                  translator =
                      translator == null ? new Translator(new PageLibrary()::fileOf) : translator;
                  Script script = work.apply(translator);
                  if (!script.gaps().isEmpty()) {
                    throw new CompileException(
                        MissingFeatures.report(script.gaps(), folder).text());
                  }
                  try (FileSystem jar = Jars.create(file)) {
                    Files.writeString(jar.getPath(SCRIPT), script.text());
                    Files.writeString(jar.getPath(READS_PIXELS), "" + script.readsPixels());
                  }
                });
    try (FileSystem jar = FileSystems.newFileSystem(cached)) {
      boolean readsPixels = Boolean.parseBoolean(Files.readString(jar.getPath(READS_PIXELS)));
      return new Script(Files.readString(jar.getPath(SCRIPT)), readsPixels, List.of());
    }
  }
}
