package arcade.track.compile;

import arcade.help.CompilerMessage;
import arcade.help.names.NameIndex;
import arcade.track.files.Jars;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import processing.core.PApplet;

/**
 * What comes of compiling a game's text. Every file is named as in game/Alien.java.
 *
 * @param classes incomplete if there are errors
 */
public record Compilation(
    Map<String, byte[]> classes, List<CompilerMessage> errors, List<CompilerMessage> warnings) {
  /** Indexing the JDK and Processing is most of a small compilation, so it is done once. */
  private static GameCompiler jdk;

  private static GameCompiler withJunit;

  /** Compiles the sources that are wanted, and those of the others that they use. */
  public static synchronized Compilation of(Map<String, String> sources, Collection<String> wanted)
      throws IOException {
    return jdk().compile(sources, wanted);
  }

  static synchronized Compilation ofGame(Map<String, String> sources) throws IOException {
    return jdk().compileGame(sources);
  }

  /** The classes of some sources, beside those of the others. Empty if there is an error. */
  public static synchronized Optional<Map<String, byte[]>> ofSome(
      Map<String, String> sources, Map<String, byte[]> others) throws IOException {
    return jdk().compileSome(sources, others);
  }

  /** What each name in the sources means. */
  public static synchronized NameIndex namesIn(Map<String, String> sources) throws IOException {
    return jdk().namesIn(sources, Map.of());
  }

  /** Compiles tests of these classes. They may use JUnit and the kit, which are the tool's own. */
  public static synchronized Compilation ofTests(
      Map<String, String> tests, Map<String, byte[]> classes) throws IOException {
    withJunit = withJunit == null ? compilerWith(Jars.onClassPath()) : withJunit;
    return withJunit.compileTests(tests, classes);
  }

  private static GameCompiler jdk() throws IOException {
    jdk = jdk == null ? compilerWith(List.of(Jars.holding(PApplet.class))) : jdk;
    return jdk;
  }

  private static GameCompiler compilerWith(List<Path> classPath) throws IOException {
    StandardJavaFileManager files =
        Javac.tool().getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    return new GameCompiler(
        Javac.tool(), files, Runtime.version().feature() > GameCompiler.RELEASE);
  }
}
