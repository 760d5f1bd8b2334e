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
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** The part that turns sources into classes, or into errors with their help. */
public final class JavacPart {
  private static GameCompiler compiler;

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
  public static void compile(String[] names, String[] texts, FileMap classes, WorkerReply reply)
      throws IOException {
    lastNames = null;
    try {
      Compilation made = compiler.compileGame(sourcesOf(names, texts));
      if (!made.errors().isEmpty()) {
        WorkerReply.addNotes(reply, "error", made.errors(), CompilerReport.ofErrors(made.errors()));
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
