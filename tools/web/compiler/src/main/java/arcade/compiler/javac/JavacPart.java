package arcade.compiler.javac;

import arcade.compiler.Answer;
import arcade.compiler.Bundle;
import arcade.compiler.Packed;
import arcade.help.CompilerReport;
import arcade.help.ProblemReport;
import arcade.track.compile.Compilation;
import arcade.track.compile.CompileException;
import arcade.track.compile.GameCompiler;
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

  private JavacPart() {}

  @JSExport
  public static void load(Bundle packed) {
    System.setProperty("java.specification.version", "17");
    Packed.open(packed);
    compiler = new GameCompiler(JavacTool.create(), new Signatures(packed.names()), false);
  }

  /** Puts the classes into their bundle, by names such as game/Sketch, unless there is an error. */
  @JSExport
  public static void compile(String[] names, String[] texts, Bundle classes, Answer answer)
      throws IOException {
    Map<String, String> sources = new TreeMap<>();
    for (int i = 0; i < names.length; i++) {
      sources.put(names[i], texts[i]);
    }
    try {
      Compilation made = compiler.compileGame(sources);
      if (!made.errors().isEmpty()) {
        Answer.tell(answer, "error", made.errors(), CompilerReport.ofErrors(made.errors()));
        return;
      }
      Answer.tell(
          answer,
          "warning",
          made.warnings(),
          ProblemReport.of(CompilerReport.ofWarnings(made.warnings())));
      made.classes()
          .forEach(
              (name, file) ->
                  classes.put(
                      name.replaceFirst("\\.class$", ""), Int8Array.copyFromJavaArray(file)));
    } catch (CompileException e) {
      Answer.tell(answer, "error", List.of(e.first()), e.first().report());
    }
  }
}
