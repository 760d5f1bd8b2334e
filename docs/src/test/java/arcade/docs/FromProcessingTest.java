package arcade.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.exercises.Copy;
import arcade.help.CompilerMessage;
import arcade.help.SharedSentence;
import arcade.replay.ProgramLoader;
import arcade.replay.Replay;
import arcade.runner.Recording;
import arcade.runner.input.Input;
import arcade.track.Program;
import arcade.track.Sources;
import arcade.track.Track;
import arcade.track.compile.Compilation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Takes the steps of the page on bringing a sketch over, with the page's own code. */
class FromProcessingTest {
  private static final Track TRACK = Track.locate();
  private static final Program STARTER = TRACK.resolve("starter");
  private static final String PAGE =
      Sources.read(TRACK.root().resolve("docs/src/asciidoc/from-processing.adoc"));

  @Test
  void helpForThePastedSketchAndForItsFileNamesThePage() throws IOException {
    String title = '"' + PAGE.lines().findFirst().orElseThrow().substring("= ".length()) + '"';
    List<CompilerMessage> errors = starterWith(block("pde")).errors();
    assertTrue(errors.get(0).help().contains(title), errors.toString());
    assertTrue(SharedSentence.PROCESSING_SKETCH.say("a.pde").contains(title));
  }

  @Test
  void changedSketchPlaysInItsClass() throws IOException {
    String code = block("java") + block("sounds");
    Compilation made = starterWith(block("frame").replace("// Your sketch goes here.", code));
    assertEquals(List.of(), made.errors());
    assertEquals(List.of(), made.warnings());
    Recording click =
        new Recording(1, 200, List.of(new Recording.Event(2, new Input.Click(50, 20))));
    List<Integer> drawn = new ArrayList<>();
    Replay.run(
        ProgramLoader.of(STARTER, made.classes()),
        List.of(),
        click,
        (game, drawings) -> drawn.add(drawings.size()));
    assertEquals(drawn.get(0) + 1, drawn.get(199), "The click adds a ball.");
  }

  private static Compilation starterWith(String sketch) throws IOException {
    Map<String, String> files = new TreeMap<>(Copy.sourcesOf(STARTER));
    files.put("game/Sketch.java", sketch);
    return Compilation.of(files, List.copyOf(files.keySet()));
  }

  private static String block(String id) {
    Matcher found = Pattern.compile("(?s)\\[#" + id + "].*?----\\R(.*?)----").matcher(PAGE);
    assertTrue(found.find(), id);
    return found.group(1);
  }
}
