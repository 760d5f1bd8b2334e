package arcade.replay;

import arcade.desktop.Confinement;
import arcade.desktop.DesktopCode;
import arcade.help.semantics.SemanticMistake;
import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.compile.CompileException;
import arcade.track.compile.CompiledJar;
import arcade.track.files.Jars;
import arcade.weaver.MainClasses;
import arcade.weaver.SketchClass;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import processing.core.PApplet;

/** Compiles and weaves a lesson, a step or a copy for the runner. */
public final class ProgramLoader {
  private static final String CLASS_FILES = ".*\\.class";

  private ProgramLoader() {}

  /** Compiles the sources as they are now, and weaves their classes. */
  public static DesktopCode load(Program program) throws IOException {
    return load(program, warnings -> {});
  }

  /** The same, and passes on the compiler's warnings if there are any. */
  public static DesktopCode load(Program program, Consumer<String> warnings) throws IOException {
    return of(program, classesOf(program, warnings));
  }

  /**
   * A console program, confined to the folder in which its files lie.
   *
   * @param wanted the simple name of the class to run if it has a main, or ""
   */
  public static DesktopCode loadConsole(
      Program program, Path folder, String wanted, Consumer<String> warnings) throws IOException {
    Path resources = folder.resolve("src/main/resources");
    boolean isPlain = Files.isDirectory(resources, LinkOption.NOFOLLOW_LINKS);
    List<Path> assets = new ArrayList<>(isPlain ? List.of(resources) : List.of());
    assets.addAll(folder.equals(program.lesson().folder()) ? program.lesson().assets() : List.of());
    return consoleOf(classesOf(program, warnings), wanted, new Confinement(folder, assets));
  }

  /** The same, woven so that the inspector can tell which object drew what. */
  public static DesktopCode loadToInspect(Program program, Consumer<String> warnings)
      throws IOException {
    return codeOf(program, classesOf(program, warnings), true);
  }

  /** The same for classes that have been compiled already. */
  public static DesktopCode loadToInspect(Program program, Map<String, byte[]> classes)
      throws IOException {
    return codeOf(program, classes, true);
  }

  /** The game in a jar of classes, confined, for checks to play. */
  public static DesktopCode confine(Path jar, Confinement confinement) throws IOException {
    return confine(Jars.read(jar, CLASS_FILES), confinement);
  }

  /** The same for classes under names such as game/Alien.class. */
  public static DesktopCode confine(Map<String, byte[]> classes, Confinement confinement)
      throws IOException {
    return confine(classes, Map.of(), confinement);
  }

  /** The same for a jar of a game, and one of its own tests, which are confined with it. */
  public static DesktopCode confineWithTests(Path game, Path tests, Confinement confinement)
      throws IOException {
    return confine(Jars.read(game, CLASS_FILES), Jars.read(tests, CLASS_FILES), confinement);
  }

  private static DesktopCode confine(
      Map<String, byte[]> classes, Map<String, byte[]> tests, Confinement confinement)
      throws IOException {
    List<String> mains = MainClasses.in(classes.values());
    String start =
        mains.isEmpty() ? SketchClass.nameIn(it -> classes.get(it + ".class")) : mains.get(0);
    Map<String, byte[]> all = new TreeMap<>(classes);
    all.putAll(tests);
    return confine(all, start, confinement).withMains(mains).withClassFiles(classes.values());
  }

  private static DesktopCode confine(
      Map<String, byte[]> classes, String startClass, Confinement confinement) throws IOException {
    return new DesktopCode(
        startClass,
        name -> classes.get(name + ".class"),
        loaderOf(confinement.assets),
        confinement.folder,
        false,
        confinement);
  }

  private static DesktopCode consoleOf(
      Map<String, byte[]> classes, String wanted, Confinement confinement) throws IOException {
    List<String> mains = MainClasses.in(classes.values());
    if (mains.isEmpty()) {
      throw new CompileException(List.of(SemanticMistake.noMain()));
    }
    String main =
        mains.stream()
            .filter(it -> ("." + it).endsWith("." + wanted))
            .findFirst()
            .orElse(mains.get(0));
    return confine(classes, main, confinement).withMains(mains);
  }

  /** Other classes in place of a program's own, with its pictures and sounds. */
  public static DesktopCode of(Program program, Map<String, byte[]> classes) throws IOException {
    Lesson lesson = program.lesson();
    return lesson.isConsole()
        ? consoleOf(classes, "", new Confinement(lesson.folder(), lesson.assets()))
        : codeOf(program, classes, false);
  }

  private static Map<String, byte[]> classesOf(Program program, Consumer<String> warnings)
      throws IOException {
    CompiledJar compiled = program.build();
    if (!compiled.report().isEmpty()) {
      warnings.accept(compiled.report());
    }
    return Jars.read(compiled.jar(), CLASS_FILES);
  }

  private static DesktopCode codeOf(
      Program program, Map<String, byte[]> classes, boolean inspectable) throws IOException {
    checkIsSketch(program, classes);
    Lesson lesson = program.lesson();
    return new DesktopCode(
            program.className(),
            name -> classes.get(name + ".class"),
            loaderOf(lesson.assets()),
            lesson.folder(),
            inspectable,
            lesson.confined() ? new Confinement(lesson.folder(), lesson.assets()) : null)
        .forReplay();
  }

  private static ClassLoader loaderOf(List<Path> assets) throws IOException {
    List<URL> places = new ArrayList<>();
    for (Path folder : assets) {
      places.add(new URL(Jars.url(folder).toString().replaceFirst("/?$", "/")));
    }
    return new URLClassLoader(places.toArray(URL[]::new), PApplet.class.getClassLoader());
  }

  /** Throws a {@link CompileException} if a game cannot start from its sketch's class. */
  public static void checkIsSketch(Program program, Path jar) throws IOException {
    if (!program.lesson().isConsole()) {
      checkIsSketch(program, Jars.read(jar, CLASS_FILES));
    }
  }

  private static void checkIsSketch(Program program, Map<String, byte[]> classes) {
    String name = program.className();
    if (!SketchClass.canStart(name.replace('.', '/'), it -> classes.get(it + ".class"))) {
      throw new CompileException(
          List.of(SemanticMistake.noSketch(program.sketchFile().toString(), name)));
    }
  }
}
