package arcade.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.help.ProblemReport;
import arcade.help.SharedSentence;
import arcade.runner.input.Input;
import arcade.session.SessionCommand;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.runtime.InputCodec;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.teavm.jso.JSProperty;

/** Holds the scripts to their Java sides, which no compiler does. */
class MessagesTest {
  private static final String MESSAGES = script("runtime/messages.js");

  @ParameterizedTest
  @CsvSource({
    "web.runtime.ScriptHost, runtime/host/game-host.js",
    "web.runtime.ScriptHost$Files, runtime/host/file-store.js",
    "web.runtime.ScriptHost$Sound, runtime/host/game-sound.js",
    "web.runtime.canvas.Canvas2d, runtime/canvas/canvas-2d.js",
    "web.runtime.canvas.Canvas2d$ShapePainter, runtime/canvas/shape-painter.js",
    "web.runtime.canvas.Canvas2d$ImagePainter, runtime/canvas/image-painter.js",
    "web.runtime.canvas.Canvas2d$TextPainter, runtime/canvas/text-painter.js",
    "workbench.session.GameScript, runtime/host/game-script.js",
    "workbench.session.GameScript$GameHost, runtime/host/game-host.js",
    "workbench.session.SessionWorker, workbench/game-worker/session-worker.js",
    "web.runtime.LinesHost, workbench/game-worker/lines-host.js",
    "workbench.session.LinesWorker$HostWithLines, workbench/game-worker/lines-host.js",
    "workbench.session.LinesWorker, workbench/game-worker/lines-worker.js"
  })
  void scriptHasAllThatJavaCalls(String type, String file) throws ClassNotFoundException {
    for (Method method : Class.forName("arcade." + type).getDeclaredMethods()) {
      String name = method.getName();
      String definition =
          method.isAnnotationPresent(JSProperty.class)
              ? "(?mi)^ +(this\\.)?" + name.substring("get".length()) + " = "
              : "(?m)^  " + name + "\\(";
      boolean isThere = Pattern.compile(definition).matcher(script(file)).find();
      assertTrue(isThere || !Modifier.isAbstract(method.getModifiers()), file + " lacks " + name);
    }
  }

  @Test
  void messagesNameJavasConstants() {
    assertEquals(namesOf(ProblemReport.Role.values()), choicesAfter("role: "));
    assertEquals(namesOf(SessionCommand.values()), choicesAfter("command: "));
  }

  @Test
  void pageSaysEachSharedSentenceAndNoOther() throws IOException {
    Set<String> said =
        Pattern.compile("\\bsay\\(\"([A-Z_]+)\"")
            .matcher(PageFiles.joined("web", ".js"))
            .results()
            .map(it -> it.group(1))
            .collect(Collectors.toSet());
    assertEquals(namesOf(SharedSentence.values()), said);
  }

  @Test
  void everyKindOfInputCrossesUnchanged() {
    List<Input> inputs =
        List.of(
            new Input.Down(65, 'a', 1, true),
            new Input.Up(65, 'A', 2),
            new Input.Type('é', 3),
            new Input.Mouse(1, 2, 3, 37, 4, 5),
            new Input.Click(6, 7),
            new Input.Focus(true),
            new Input.Roll(8, 0.25));
    List<String> kinds = new ArrayList<>();
    for (Input input : inputs) {
      InputCodec.send(input, (kind, values) -> assertEquals(input, InputCodec.of(kind, values)));
      InputCodec.send(input, (kind, values) -> kinds.add(kind));
    }
    InputCodec.send(
        new Input.Line(new byte[] {'a', -61, '\n'}, 9),
        (kind, values) -> {
          Input.Line line = (Input.Line) InputCodec.of(kind, values);
          assertEquals("[97, -61, 10] 9", Arrays.toString(line.bytes()) + " " + line.millis());
          kinds.add(kind);
        });
    assertEquals(Set.copyOf(kinds), choicesAfter("@typedef {"));
    assertEquals(Input.class.getPermittedSubclasses().length, kinds.size() + 1, "all but Resize");
  }

  private static Set<String> namesOf(Enum<?>[] constants) {
    return Stream.of(constants).map(Enum::name).collect(Collectors.toSet());
  }

  /** The texts in the first union of texts that follows these words. */
  private static Set<String> choicesAfter(String words) {
    Pattern union = Pattern.compile(Pattern.quote(words) + "\"((\\w|\" \\| \")+)\"");
    String choices = union.matcher(MESSAGES).results().findFirst().orElseThrow().group(1);
    return Set.of(choices.split("\" \\| \""));
  }

  private static String script(String name) {
    return new String(ClassFiles.resource("/web/" + name), StandardCharsets.UTF_8);
  }
}
