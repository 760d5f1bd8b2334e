package arcade.stage;

import arcade.web.runtime.RemoteGame;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** A game's script, with its pictures and sounds. GameScript in script.js implements this. */
public interface Script extends JSObject {
  boolean readsPixels();

  /** Makes its classes anew. The play's events are not looked at. */
  Home newLife(PlayData start);

  /** Where one life is kept. LifeHost in life.js implements this. */
  interface Home extends JSObject {
    @JSProperty
    RemoteGame getLife();

    void setOnAir(boolean onAir);

    void setCatchingUp(boolean catchingUp);

    void setRepeating(boolean repeating);

    void close();
  }
}
