package arcade.workbench;

import arcade.checks.CheckCompiler;
import arcade.checks.CheckSuite;
import arcade.exercises.Exercises;
import arcade.track.TrackException;
import arcade.track.files.Jars;
import arcade.track.files.TempFolder;
import arcade.web.export.Player;
import arcade.workbench.checks.PageCheckEnvironment;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** Links a lesson's checks once for all games, as no check names a class of the game. */
final class CheckScript {
  private static final String ENVIRONMENT = "arcade/check/CheckEnvironment";

  private CheckScript() {}

  /**
   * A function that runs one of them. If they cannot run in a page, it throws a TrackException or a
   * CompileException that says why.
   */
  static String of(Exercises exercises) throws IOException {
    CheckSuite checks = CheckSuite.of(exercises);
    Path compiled =
        CheckCompiler.compileForAll(checks)
            .orElseThrow(() -> new TrackException("A check names a class of the game."));
    Map<String, byte[]> classes = classesIn(compiled);
    try (TempFolder scratch = new TempFolder()) {
      Path main = Files.writeString(scratch.place("InPage.java"), mainOf(checks, compiled));
      classes.putAll(classesIn(CheckCompiler.compileBeside(main, compiled)));
    }
    classes.put(ENVIRONMENT, pageEnvironment());
    return Player.scriptOf(CheckMainWriter.NAME, classes);
  }

  private static String mainOf(CheckSuite checks, Path compiled) throws IOException {
    URL[] path = {Jars.url(compiled)};
    try (URLClassLoader loader = new URLClassLoader(path, CheckScript.class.getClassLoader())) {
      List<Class<?>> types = new ArrayList<>();
      for (CheckSuite.Check check : checks.all()) {
        types.add(loader.loadClass(check.className()));
      }
      return CheckMainWriter.of(types);
    } catch (ClassNotFoundException e) {
      throw new TrackException("No file declares the check " + e.getMessage() + ".");
    }
  }

  private static byte[] pageEnvironment() throws IOException {
    ClassWriter file = new ClassWriter(0);
    Remapper name =
        new SimpleRemapper(
            Opcodes.ASM9, Type.getInternalName(PageCheckEnvironment.class), ENVIRONMENT);
    new ClassReader(PageCheckEnvironment.class.getName()).accept(new ClassRemapper(file, name), 0);
    return file.toByteArray();
  }

  private static Map<String, byte[]> classesIn(Path file) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    Jars.read(file, ".*").forEach((name, bytes) -> classes.put(name.replace(".class", ""), bytes));
    return classes;
  }
}
