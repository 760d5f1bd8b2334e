package arcade.web.translator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import arcade.track.compile.Compilation;
import arcade.web.jdk.PageLibrary;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.translator.Translator.Script;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a translator keeps from one game to the next never shows. */
class TranslatorTest {
  private final Translator translator = new Translator(new PageLibrary()::fileOf);

  @Test
  void anEarlierGameChangesNeitherAScriptNorARefusal() throws IOException {
    String plain = "text(java.util.Comparator.comparing(String::length).toString(), 0, 0);";
    Script first = translate(plain);
    assertEquals(List.of(), first.missing());
    assertEquals(
        List.of(), translate("image(createGraphics(9, 9).get(), 0, 0); delay(1);").missing());
    Script refused = translate("new processing.data.IntList().save(null);");
    assertFalse(refused.missing().isEmpty());
    assertEquals(refused, translate("new processing.data.IntList().save(null);"));
    assertIterableEquals(piecesOf(first), piecesOf(translate(plain)));
  }

  /** The order of a script's classes, and so its short names, can differ from run to run. */
  private static List<String> piecesOf(Script script) {
    String bare =
        script.text().replace("let ", "").replaceAll("[\\w$]+", "_").replaceAll("\\s", "");
    return Stream.of(bare.split("[;{},\\[\\]]+")).sorted().toList();
  }

  private Script translate(String draw) throws IOException {
    Map<String, String> sources =
        Map.of(
            "game/Sketch.java",
            "package game; public class Sketch extends processing.core.PApplet { public void draw() { %s } }"
                .formatted(draw));
    Map<String, byte[]> classes = new TreeMap<>();
    Compilation.of(sources, sources.keySet())
        .classes()
        .forEach((name, file) -> classes.put(ClassFiles.nameOf(name), file));
    return translator.ofGame(classes, List.of("game.Sketch"), true);
  }
}
