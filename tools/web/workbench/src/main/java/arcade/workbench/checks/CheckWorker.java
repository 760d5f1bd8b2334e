package arcade.workbench.checks;

import arcade.stage.PlayData;
import arcade.stage.Script;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** What a check finds in its worker. CheckDesk in examiner/desk.js implements this. */
public abstract class CheckWorker implements JSObject {
  /** Hears a text from the game's script. */
  @JSFunctor
  interface TextListener extends JSObject {
    void hear(String text);
  }

  @JSBody(script = "return arcadeHost;")
  static native CheckWorker get();

  @JSProperty
  abstract String getCheck();

  @JSProperty
  abstract Script getGame();

  abstract byte[] classFile(String name);

  /** The second hears where a frame that goes on and on has got to, as in Game.java:12. */
  abstract void listen(TextListener printed, TextListener busy);

  /** The check is not stuck. */
  abstract void pulse();

  /** Is it time to tell the page again how things stand? */
  abstract boolean isNewsDue();

  /** A verdict that is not final holds if nothing more is heard. The play may be null. */
  abstract void tell(
      boolean isFinal, String outcome, String reason, String[] printed, PlayData play);
}
