package arcade.workbench.checks;

import arcade.workbench.session.GameScript;
import arcade.workbench.session.PlayData;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/**
 * What a check can ask of the worker that runs it. The class of this name in check-worker/
 * implements it.
 */
public abstract class CheckWorker implements JSObject {
  /** Takes a text from the game's script. */
  @JSFunctor
  interface TextListener extends JSObject {
    void accept(String text);
  }

  @JSBody(script = "return arcadeHost;")
  static native CheckWorker get();

  @JSProperty
  abstract String getCheck();

  @JSProperty
  abstract GameScript getGame();

  @JSProperty
  abstract String getOutlines();

  abstract byte[] classFile(String name);

  /** A frame that takes long reports its place, as in Game.java:12, to the second listener. */
  abstract void listen(TextListener printed, TextListener busy);

  /** A frame or a test has ended, so the check is not stuck. */
  abstract void noteProgress();

  /** Is it time to report to the page again? */
  abstract boolean isReportDue();

  /** A verdict that is not final holds if nothing more is heard. The play may be null. */
  abstract void report(
      boolean isFinal,
      String outcome,
      String cause,
      String reason,
      String[] printed,
      PlayData play);
}
