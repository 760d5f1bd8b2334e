package arcade.checks;

import arcade.track.Sources;
import arcade.track.TrackException;
import arcade.track.compile.Javac;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** Reads a teacher's source for tests, and refuses one that JUnit would silently pass over. */
final class TestSource {
  private static final String TEST = "Test|ParameterizedTest|RepeatedTest|TestFactory";

  private final Path file;
  private boolean runsATest;

  private TestSource(Path file) {
    this.file = file;
  }

  /** Is it a check, and not a helper? */
  static boolean isCheck(Path file) throws IOException {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    List<JavaFileObject> text = List.of(Javac.source(file, Sources.read(file)));
    JavacTask task = (JavacTask) Javac.tool().getTask(null, null, found, null, null, text);
    CompilationUnitTree unit = task.parse().iterator().next();
    for (Diagnostic<? extends JavaFileObject> error : found.getDiagnostics()) {
      if (error.getKind() == Diagnostic.Kind.ERROR) {
        throw CheckCompiler.mistake(error);
      }
    }
    TestSource source = new TestSource(file);
    for (Tree type : unit.getTypeDecls()) {
      if (type instanceof ClassTree top) {
        boolean named = top.getSimpleName().contentEquals(CheckSuite.nameOf(file));
        source.read(top, named ? "" : "its class must have the name of its file");
      }
    }
    return source.runsATest;
  }

  private void read(ClassTree type, String obstacle) {
    for (Tree member : type.getMembers()) {
      if (member instanceof ClassTree inner) {
        boolean runs = has(inner.getModifiers(), "Nested") && isOrdinary(inner.getModifiers());
        read(inner, runs ? obstacle : "an inner class must be @Nested, and not private or static");
      } else if (member instanceof MethodTree method && has(method.getModifiers(), TEST)) {
        String fault = obstacle.isEmpty() ? faultOf(method) : obstacle;
        if (!fault.isEmpty()) {
          throw new TrackException(
              "The test %s in %s would never run: %s."
                  .formatted(method.getName(), file.getFileName(), fault));
        }
        runsATest = true;
      }
    }
  }

  private static String faultOf(MethodTree test) {
    if (!isOrdinary(test.getModifiers())) {
      return "a test must not be private or static";
    }
    boolean isVoid = String.valueOf(test.getReturnType()).equals("void");
    if (has(test.getModifiers(), "TestFactory")) {
      return isVoid ? "a @TestFactory must return its tests" : "";
    }
    return isVoid ? "" : "a test must be void";
  }

  private static boolean isOrdinary(ModifiersTree modifiers) {
    Set<Modifier> flags = modifiers.getFlags();
    return !flags.contains(Modifier.PRIVATE) && !flags.contains(Modifier.STATIC);
  }

  private static boolean has(ModifiersTree modifiers, String annotations) {
    return modifiers.getAnnotations().stream()
        .anyMatch(it -> it.getAnnotationType().toString().matches("(.*\\.)?(" + annotations + ")"));
  }
}
