package arcade.compiler.teavm;

import arcade.compiler.Answer;
import arcade.compiler.Bundle;
import arcade.compiler.Packed;
import arcade.help.CompilerMessage;
import arcade.web.translator.MissingFeatures;
import arcade.web.translator.Translator;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSExport;

/** The part that turns a game's classes into a script. */
public final class TeaVmPart {
  /** The folder of the classes that a game is linked to, as Library has changed them. */
  public static final String LIBRARY = "library/";

  /** The folder of the tables behind Character. */
  public static final String TABLES = "tables/";

  private static Translator translator;

  private TeaVmPart() {}

  @JSExport
  public static void load(Bundle packed) {
    Packed.open(packed);
    translator = new Translator(name -> Packed.file(LIBRARY + name));
  }

  /** Answers with the script, or else with what a page lacks. */
  @JSExport
  public static void translate(Bundle classes, Answer answer) {
    Map<String, byte[]> game = Bundle.readAll(classes, "");
    Translator.Script script = translator.ofGame(game, List.of("game.Sketch"));
    if (script.gaps().isEmpty()) {
      script.playable(game.values()).forEach(answer::set);
    } else {
      List<CompilerMessage> notes = script.gaps().stream().map(TeaVmPart::standingAlone).toList();
      Answer.tell(answer, "error", notes, MissingFeatures.report(script.gaps(), ""));
    }
  }

  /** Under its line in the editor, it lacks the report's heading. */
  private static CompilerMessage standingAlone(CompilerMessage gap) {
    String words = "This cannot run in a web page: it " + gap.words();
    return new CompilerMessage(gap.file(), gap.line(), words, gap.excerpt(), gap.help());
  }
}
