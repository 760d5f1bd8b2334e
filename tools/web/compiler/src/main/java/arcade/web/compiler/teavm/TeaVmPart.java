package arcade.web.compiler.teavm;

import arcade.help.CompilerMessage;
import arcade.help.semantics.SemanticMistake;
import arcade.weaver.SketchClass;
import arcade.web.compiler.FileMap;
import arcade.web.compiler.PartFiles;
import arcade.web.compiler.WorkerReply;
import arcade.web.translator.MissingFeatures;
import arcade.web.translator.Translator;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSExport;

/** The part that turns a game's classes into a script. */
public final class TeaVmPart {
  /** The folder of the classes that a game is linked to, as PageLibrary has changed them. */
  public static final String LIBRARY = "library/";

  /** The folder of the tables behind Character. */
  public static final String TABLES = "tables/";

  private static Translator translator;

  private TeaVmPart() {}

  @JSExport
  public static void load(FileMap packed) {
    PartFiles.open(packed);
    translator = new Translator(name -> PartFiles.file(LIBRARY + name));
  }

  /** Answers with the script, or else with why the game cannot start or what a page lacks. */
  @JSExport
  public static void translate(FileMap classes, WorkerReply reply) {
    Map<String, byte[]> game = FileMap.readAll(classes, "");
    if (!SketchClass.canStart("game/Sketch", game::get)) {
      CompilerMessage error = SemanticMistake.noSketch("game/Sketch.java", "game.Sketch");
      WorkerReply.addNotes(reply, "error", List.of(error), error.report());
      return;
    }
    Translator.Script script = translator.ofGame(game, List.of("game.Sketch"), true);
    if (script.missing().isEmpty()) {
      script.playable(game.values()).forEach(reply::set);
    } else {
      List<CompilerMessage> notes = script.missing().stream().map(TeaVmPart::withHeading).toList();
      WorkerReply.addNotes(reply, "error", notes, MissingFeatures.report(script.missing(), ""));
    }
  }

  /** The editor shows each message at its line, without the heading of the whole report. */
  private static CompilerMessage withHeading(CompilerMessage missing) {
    String words = "This cannot run in a web page: it " + missing.words();
    return new CompilerMessage(
        missing.file(), missing.line(), words, missing.excerpt(), missing.help());
  }
}
