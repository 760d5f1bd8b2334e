package arcade.workbench.session;

import arcade.runner.Game;
import arcade.runner.GameCode;
import arcade.runner.Recording;
import arcade.runner.fault.LoopTimeout;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.JSObject;

/** A game's code, when that is a script of its own. */
public final class RemoteGameCode implements GameCode {
  private final GameScript script;
  private final Supplier<JSObject> files;

  /** Each game asks for the files that it begins with, as {@link PlayData#of} takes them. */
  public RemoteGameCode(GameScript script, Supplier<JSObject> files) {
    this.script = script;
    this.files = files;
  }

  @Override
  public Game newGame(Recording start, LoopTimeout loopTimeout, List<String> args) {
    // A game is sent its events frame by frame, but a console program takes its own.
    Recording given = mains().isEmpty() ? new Recording(start.seed(), start.setting()) : start;
    return new RemoteGameAdapter(
        this, script.run(PlayData.of(given, args, files.get())), loopTimeout);
  }

  @Override
  public List<String> mains() {
    return List.of(script.mains());
  }

  @Override
  public boolean readsPixels() {
    return script.readsPixels();
  }
}
