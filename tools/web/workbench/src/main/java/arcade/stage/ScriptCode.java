package arcade.stage;

import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.fault.LoopTimeout;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.JSObject;

/** A game's code, when that is a script of its own. */
public final class ScriptCode implements GameCode {
  private final Script script;
  private final Supplier<JSObject> files;

  /** Each life asks for the files that it begins with, as {@link PlayData#of} takes them. */
  public ScriptCode(Script script, Supplier<JSObject> files) {
    this.script = script;
    this.files = files;
  }

  @Override
  public Game newGame(Recording start, LoopTimeout loopTimeout, List<String> words) {
    PlayData blank = PlayData.of(new Recording(start.seed(), start.setting()), words, files.get());
    return new ScriptGame(this, script.newLife(blank), loopTimeout);
  }

  @Override
  public boolean readsPixels() {
    return script.readsPixels();
  }
}
