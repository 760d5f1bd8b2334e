package arcade.player;

import arcade.player.Translator.Script;
import arcade.track.ClassCache;
import arcade.track.CompileException;
import arcade.track.Fingerprint;
import arcade.track.Jars;
import arcade.track.Program;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** Translates on a JVM, unless that was done before. What a page lacks is a CompileException. */
final class ScriptCompiler {
  private static final String SCRIPT = "script.js";

  private static Translator translator;

  private ScriptCompiler() {}

  /** One script for some programs of one lesson. */
  static String compile(List<Program> programs, String entry) throws IOException {
    List<String> sketches = programs.stream().map(Program::className).toList();
    String folder = programs.get(0).lesson().folder().getFileName() + "/src/main/java/";
    return compile(Classes.of(programs), sketches, entry, folder);
  }

  /** The folder is that of the sources, for a message. */
  static String compile(
      Map<String, byte[]> game, List<String> sketches, String entry, String folder)
      throws IOException {
    return cached(List.of(sketches, entry), game, folder, it -> it.ofGame(game, sketches, entry));
  }

  /** The script of a tool, with some classes that are not on the class path. Nothing is woven. */
  static String compileTool(String entry, Map<String, byte[]> more) throws IOException {
    Map<String, byte[]> adapted = new TreeMap<>();
    more.forEach((name, file) -> adapted.put(name, Linker.adapt(Classes.read(file))));
    Map<String, byte[]> used = new TreeMap<>();
    gather(entry.replace('.', '/'), more, used);
    return cached(entry, used, "", it -> it.translate(adapted, entry, new Gaps(more)));
  }

  /** Finds the classes of ours that one leads to. */
  private static void gather(String name, Map<String, byte[]> more, Map<String, byte[]> used) {
    if (used.containsKey(name) || !(more.containsKey(name) || name.startsWith("arcade/"))) {
      return;
    }
    byte[] file = more.containsKey(name) ? more.get(name) : Classes.ofTools(name);
    if (file != null) {
      used.put(name, file);
      Remapper names =
          new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String other) {
              gather(other, more, used);
              return other;
            }
          };
      Classes.read(file).accept(new ClassRemapper(new ClassNode(), names));
    }
  }

  private static synchronized String cached(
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
                      translator == null ? new Translator(new Library()::fileOf) : translator;
                  Script script = work.apply(translator);
                  if (!script.gaps().isEmpty()) {
                    throw new CompileException(Gaps.report(script.gaps(), folder));
                  }
                  try (FileSystem jar = Jars.create(file)) {
                    Files.writeString(jar.getPath(SCRIPT), script.text());
                  }
                });
    try (FileSystem jar = FileSystems.newFileSystem(cached)) {
      return Files.readString(jar.getPath(SCRIPT));
    }
  }
}
