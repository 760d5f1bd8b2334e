package arcade.workbench;

import arcade.headless.Key;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.Runner;
import arcade.runner.drawing.DrawnArea;
import arcade.runner.input.Input;
import arcade.workbench.session.GameScript;
import arcade.workbench.session.PlayData;
import arcade.workbench.session.RemoteGameAdapter;
import arcade.workbench.session.RemoteGameCode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;

/** Does to a game all that a check may do, and says what it found, on a JVM and as a script. */
public final class GameProbe {
  private GameProbe() {}

  public static void main(String[] args) {
    answer(examine(new RemoteGameCode(script(), PlayData::noFiles), RemoteGameAdapter::callers));
  }

  static String examine(GameCode code, Supplier<String> callers) {
    List<String> found = new ArrayList<>();
    List<String> dice = new ArrayList<>();
    Runner runner = new Runner(code, new Recording(7, Recording.Setting.USUAL), List.of("word"));
    runner.withDrawings().withoutPictures();
    runner.withDice(
        () -> {
          dice.add(callers.get());
          found.add("die " + dice.indexOf(callers.get()));
          return dice.size() % 2 == 0 ? 0.25 : -1;
        });
    runner.start().send(new Input.Down(Key.SPACE));
    for (int frame = 1; frame <= 3; frame++) {
      runner.step();
      for (DrawnArea it : runner.game().drawnAreas()) {
        found.add(it.drawing() + " " + it.left() + " " + it.bottom() + " " + it.isSolid());
      }
    }
    runner.send(new Input.Click(3, 4));
    found.add("pixel " + runner.pixel(11, 11) + " of " + runner.game().width());
    runner.step();
    found.add(runner.game().fault().getMessage());
    found.add(runner.game().fault().getCause() + " " + runner.game().fault().frame());
    found.add("line " + runner.game().fault().getCause().getStackTrace()[0].getLineNumber());
    return String.join("\n", found);
  }

  @JSBody(script = "return arcadeHost;")
  private static native GameScript script();

  @JSBody(params = "text", script = "postMessage(text);")
  private static native void answer(String text);
}
