package arcade.track.compile;

import arcade.help.CompilationExplainer;
import arcade.help.SharedSentence;
import arcade.help.names.NameIndex;
import arcade.help.source.JavacError;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/**
 * How a game is compiled, by the JDK's javac or by the one in a page.
 *
 * @param libraries finds the JDK's and Processing's classes
 * @param newer whether this javac knows a later Java, which it must refuse as Maven would
 */
public record GameCompiler(JavaCompiler javac, JavaFileManager libraries, boolean newer) {
  static final int RELEASE = 17;

  /** Compiles a whole game. The steps beside it are programs of their own. */
  public Compilation compileGame(Map<String, String> sources) {
    return compile(
        sources, sources.keySet().stream().filter(name -> !name.startsWith("steps/")).toList());
  }

  /** Compiles tests, beside classes that are named as in game/Alien.class. */
  public Compilation compileTests(Map<String, String> tests, Map<String, byte[]> classes) {
    return compile(tests, tests.keySet(), classes);
  }

  Compilation compile(Map<String, String> sources, Collection<String> wanted) {
    return compile(sources, wanted, Map.of());
  }

  private Compilation compile(
      Map<String, String> sources, Collection<String> wanted, Map<String, byte[]> classes) {
    Map<String, String> optional = new TreeMap<>(sources);
    List<MemoryFiles.Text> texts =
        wanted.stream().map(name -> new MemoryFiles.Text(name, optional.remove(name))).toList();
    MemoryFiles files = new MemoryFiles(libraries, optional, classes);
    CompilationExplainer explainer = new CompilationExplainer(this::parse);
    JavacTask task = task(files, explainer, options(), texts);
    explainer.watch(task);
    if (!task.call() && explainer.errors().isEmpty()) {
      throw new CompileException(SharedSentence.COMPILER_GAVE_UP.say("thousands"));
    }
    return new Compilation(files.classes, explainer.errors(), explainer.warnings());
  }

  Optional<Map<String, byte[]>> compileSome(
      Map<String, String> sources, Map<String, byte[]> others) {
    List<MemoryFiles.Text> texts =
        sources.keySet().stream().map(it -> new MemoryFiles.Text(it, sources.get(it))).toList();
    MemoryFiles files = new MemoryFiles(libraries, Map.of(), others);
    boolean good = task(files, problem -> {}, options(), texts).call();
    return good ? Optional.of(files.classes) : Optional.empty();
  }

  /** Works out what each name in the sources means, beside some other classes. */
  public NameIndex namesIn(Map<String, String> sources, Map<String, byte[]> others) {
    List<MemoryFiles.Text> texts =
        sources.keySet().stream().map(it -> new MemoryFiles.Text(it, sources.get(it))).toList();
    List<String> options = options();
    options.addAll(NameIndex.OPTIONS);
    MemoryFiles files = new MemoryFiles(libraries, Map.of(), others);
    return new NameIndex(sources, listener -> task(files, listener, options, texts));
  }

  /** On JDK 17, --release 17 would only cost time. */
  private List<String> options() {
    List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-Xlint:none"));
    options.addAll(CompilationExplainer.OPTIONS);
    options.addAll(newer ? List.of("--release", "" + RELEASE) : List.of());
    return options;
  }

  private List<JavacError> parse(String text) {
    List<JavacError> errors = new ArrayList<>();
    DiagnosticListener<JavaFileObject> listener =
        it -> {
          if (it.getKind() == Diagnostic.Kind.ERROR) {
            errors.add(JavacError.of(it));
          }
        };
    List<String> options =
        newer ? List.of("-proc:none", "-source", "" + RELEASE) : List.of("-proc:none");
    try {
      task(libraries, listener, options, List.of(new MemoryFiles.Text("Guess.java", text))).parse();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return errors;
  }

  private JavacTask task(
      JavaFileManager files,
      DiagnosticListener<JavaFileObject> listener,
      List<String> options,
      List<MemoryFiles.Text> texts) {
    return (JavacTask) javac.getTask(new StringWriter(), files, listener, options, null, texts);
  }
}
