package arcade.web.compiler.javac;

import arcade.help.CompilerReport;
import arcade.help.ProblemReport;
import arcade.track.compile.Compilation;
import arcade.track.compile.CompileException;
import arcade.track.compile.GameCompiler;
import arcade.web.compiler.FileMap;
import arcade.web.compiler.PartFiles;
import arcade.web.compiler.WorkerReply;
import com.sun.tools.javac.api.JavacTool;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** The part that turns sources into classes, or into errors with their help. */
public final class JavacPart {
  private static GameCompiler compiler;
  private static Map<String, byte[]> testSignatures;

  /** Kept until the next edit, since one question about names is seldom the last. */
  private static NameQuestions lastNames;

  private JavacPart() {}

  @JSExport
  public static void load(FileMap packed) {
    System.setProperty("java.specification.version", "17");
    PartFiles.open(packed);
    compiler =
        new GameCompiler(JavacTool.create(), new SignatureFileManager(packed.names()), false);
  }

  /** Fills the map of classes, by names such as game/Sketch, unless there is an error. */
  @JSExport
  public static void compile(String[] names, String[] texts, FileMap classes, WorkerReply reply) {
    lastNames = null;
    answer("The game", () -> compiler.compileGame(sourcesOf(names, texts)), classes, reply);
  }

  /** The same for tests, given the classes that they test, and those of JUnit and the kit. */
  @JSExport
  public static void compileTests(
      String[] names,
      String[] texts,
      FileMap tested,
      FileMap signatures,
      FileMap classes,
      WorkerReply reply) {
    Map<String, byte[]> known = new TreeMap<>(testSignatures(signatures));
    FileMap.readAll(tested, "").forEach((name, file) -> known.put(name + ".class", file));
    answer(
        "The tests", () -> compiler.compileTests(sourcesOf(names, texts), known), classes, reply);
  }

  /** They are the same each time, and copying them from the worker's script is slow. */
  private static Map<String, byte[]> testSignatures(FileMap signatures) {
    testSignatures = testSignatures == null ? FileMap.readAll(signatures, "") : testSignatures;
    return testSignatures;
  }

  private static void answer(
      String subject, Supplier<Compilation> job, FileMap classes, WorkerReply reply) {
    try {
      Compilation made = job.get();
      if (!made.errors().isEmpty()) {
        WorkerReply.addNotes(
            reply, "error", made.errors(), CompilerReport.ofErrors(subject, made.errors()));
        return;
      }
      WorkerReply.addNotes(
          reply,
          "warning",
          made.warnings(),
          ProblemReport.of(CompilerReport.ofWarnings(made.warnings())));
      made.classes()
          .forEach(
              (name, file) ->
                  classes.put(
                      name.replaceFirst("\\.class$", ""), Int8Array.copyFromJavaArray(file)));
    } catch (CompileException e) {
      WorkerReply.addNotes(reply, "error", List.of(e.first()), e.first().report());
    }
  }

  /**
   * Answers a NamesQuestion, as messages.js has it. The library has the classes that tests need.
   */
  @JSExport
  public static void names(
      String[] names,
      String[] texts,
      FileMap library,
      String question,
      String file,
      int position,
      String newName,
      NamesReply reply) {
    Map<String, String> sources = sourcesOf(names, texts);
    if (lastNames == null || !lastNames.sources.equals(sources)) {
      lastNames = new NameQuestions(compiler, sources, FileMap.readAll(library, ""));
    }
    lastNames.answer(question, file, position, newName, reply);
  }

  private static Map<String, String> sourcesOf(String[] names, String[] texts) {
    Map<String, String> sources = new TreeMap<>();
    for (int i = 0; i < names.length; i++) {
      sources.put(names[i], texts[i]);
    }
    return sources;
  }
}
