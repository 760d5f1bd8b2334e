package arcade.workbench.session;

import arcade.web.runtime.RemoteGame;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** A game's script, with its pictures and sounds. GameScript in game-script.js implements this. */
public interface GameScript extends JSObject {
  boolean readsPixels();

  String[] mains();

  /**
   * Runs the script again, for a game with new static fields. Only a console program reads the
   * play's events.
   */
  GameHost run(PlayData start);

  /** The host of one game, as a runner uses it. GameHost in game-host.js implements this. */
  interface GameHost extends JSObject {
    @JSProperty
    RemoteGame getGame();

    void setRealTime(boolean realTime);

    void setCatchingUp(boolean catchingUp);

    void setRepeating(boolean repeating);

    void close();
  }
}
