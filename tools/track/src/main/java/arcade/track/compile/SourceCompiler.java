package arcade.track.compile;

import arcade.help.CompilerMessage;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.TrackException;
import arcade.track.files.ClassCache;
import arcade.track.files.Fingerprint;
import arcade.track.files.Folders;
import arcade.track.files.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import processing.core.PApplet;

/** Compiles a program inside this process, unless the same sources were compiled before. */
public final class SourceCompiler {
  private final ClassCache cache;

  public SourceCompiler(ClassCache cache) {
    this.cache = cache;
  }

  public CompiledJar compile(Program program) throws IOException {
    // Each file is read once, so that a save in mid-compile cannot put new classes under an old
    // key. A step's key has all of the lesson's files, since a helper may use any of them.
    Map<String, byte[]> files = read(program);
    Fingerprint key =
        new Fingerprint()
            .add(program.className(), Runtime.version(), Jars.holding(PApplet.class))
            .add(builtAt(CompilerMessage.class), builtAt(GameCompiler.class));
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      key.add(file.getKey()).addBytes(file.getValue());
    }
    Path jar =
        cache.jar(
            key.finish(), draft -> CompiledJar.write(compile(program, textsOf(files)), draft));
    return new CompiledJar(jar, shown(program, CompiledJar.warningsIn(jar)));
  }

  static Map<String, byte[]> read(Program program) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (Path file : Sources.under(program.lesson().sourceFolder())) {
      files.put(program.nameOf(file), Files.readAllBytes(file));
    }
    return files;
  }

  static Map<String, String> textsOf(Map<String, byte[]> files) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (String name : files.keySet()) {
      texts.put(name, Sources.textOf(files.get(name)));
    }
    texts.remove("module-info.java"); // An IDE may add one, but a game is no module.
    return texts;
  }

  static Compilation compile(Program program, Map<String, String> texts) throws IOException {
    String sketch = program.nameOf(program.sketchFile());
    if (!texts.containsKey(sketch) && !program.lesson().isConsole()) {
      throw new TrackException(program.sketchFile() + " is missing. The game starts there.");
    }
    Compilation compilation =
        program.step().isPresent()
            ? Compilation.of(texts, List.of(sketch))
            : Compilation.ofGame(texts);
    if (!compilation.errors().isEmpty()) {
      throw new CompileException(shown(program, compilation.errors()));
    }
    return compilation;
  }

  /** Names each file so that a terminal or an editor can find it. */
  static List<CompilerMessage> shown(Program program, List<CompilerMessage> messages) {
    List<CompilerMessage> shown = new ArrayList<>();
    for (CompilerMessage message : messages) {
      Path file = program.lesson().sourceFolder().resolve(message.file());
      shown.add(message.file().isEmpty() ? message : message.in(Folders.shortName(file)));
    }
    return List.copyOf(shown);
  }

  /** When the module that holds a class was built. */
  private static long builtAt(Class<?> member) {
    return Jars.holding(member).toFile().lastModified();
  }
}
