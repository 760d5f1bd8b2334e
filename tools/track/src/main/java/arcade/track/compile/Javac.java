package arcade.track.compile;

import arcade.track.TrackException;
import arcade.track.files.Jars;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler, run inside this process. A game goes through {@link Compilation}. */
public record Javac(List<Path> classPath) {
  /** The compiler itself, or a {@link TrackException} if this Java has none. */
  public static JavaCompiler tool() {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new TrackException(
          "This Java is a JRE, which cannot compile. Install a JDK, version 17 or newer.");
    }
    return javac;
  }

  /** A source file whose text has been read already. */
  public static JavaFileObject source(Path file, String text) {
    return new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }

  /** Compiles some sources into a jar, and returns their errors. */
  public List<Diagnostic<? extends JavaFileObject>> compile(List<JavaFileObject> sources, Path jar)
      throws IOException {
    JavaCompiler javac = tool();
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    List<String> options = List.of("-g", "-proc:none");
    try (FileSystem classes = Jars.create(jar);
        StandardJavaFileManager files =
            javac.getStandardFileManager(found, Locale.ROOT, StandardCharsets.UTF_8)) {
      files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes.getPath("/")));
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      javac.getTask(null, files, found, options, null, sources).call();
    }
    return found.getDiagnostics().stream()
        .filter(it -> it.getKind() == Diagnostic.Kind.ERROR)
        .toList();
  }
}
