package arcade.help;

import arcade.help.source.JavacError;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles some text with a CompilationExplainer, as the desktop and the page do. */
final class TestCompilation {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final List<String> OPTIONS = List.of("-proc:none", "-source", "17");
  private static final JavaFileManager FILES =
      new ForwardingJavaFileManager<>(JAVAC.getStandardFileManager(null, null, null)) {
        @Override
        public JavaFileObject getJavaFileForOutput(
            Location at, String name, Kind kind, FileObject of) {
          return file("Unwanted.class", "");
        }
      };

  private TestCompilation() {}

  /** The errors or, if there are none, the warnings. */
  static List<CompilerMessage> notesOn(Map<String, String> sources) {
    CompilationExplainer review = new CompilationExplainer(TestCompilation::parse);
    List<String> options = new ArrayList<>(OPTIONS);
    options.addAll(CompilationExplainer.OPTIONS);
    List<JavaFileObject> files = new ArrayList<>();
    new TreeMap<>(sources).forEach((name, text) -> files.add(file(name, text)));
    JavacTask task = (JavacTask) JAVAC.getTask(null, FILES, review, options, null, files);
    review.watch(task);
    return task.call() ? review.warnings() : review.errors();
  }

  private static List<JavacError> parse(String text) {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    try {
      ((JavacTask) JAVAC.getTask(null, FILES, found, OPTIONS, null, List.of(file("A.java", text))))
          .parse();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found.getDiagnostics().stream()
        .filter(it -> it.getKind() == Diagnostic.Kind.ERROR)
        .map(JavacError::of)
        .toList();
  }

  private static JavaFileObject file(String name, String text) {
    return new SimpleJavaFileObject(URI.create(name), Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }

      @Override
      public OutputStream openOutputStream() {
        return OutputStream.nullOutputStream();
      }
    };
  }
}
